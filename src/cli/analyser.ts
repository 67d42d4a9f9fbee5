import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { ShardMaker } from '../core/corpus/shard-maker.ts';
import { loadModel } from './files.ts';

// The port queues messages until it has a listener, so none is lost while the model loads.
if (parentPort) expose(new ShardMaker(await loadModel()), nodeEndpoint(parentPort));
