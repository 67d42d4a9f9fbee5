import { expose } from 'comlink';
import { decodeModel } from '../core/bengali/model.ts';
import { ShardMaker } from '../core/corpus/shard-maker.ts';

// The port queues messages until it has a listener, so none is lost while the model loads.
addEventListener('message', ({ data, ports }: MessageEvent<Blob>) => {
  decodeModel(data).then((model) => {
    expose(new ShardMaker(model), ports[0]);
  }, reportError);
});
