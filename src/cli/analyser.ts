import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parentPort } from 'node:worker_threads';
import { ShardMaker } from '../core/corpus/shard-maker.ts';
import { builtInModel } from './files.ts';

if (parentPort) expose(new ShardMaker(builtInModel()), nodeEndpoint(parentPort));
