import { expose, wrap } from 'comlink';
import { decodeModel } from '../core/bengali/model.ts';
import type { Analyser } from '../core/corpus/analyse-passages.ts';
import { ShardMaker } from '../core/corpus/shard-maker.ts';
import { readText } from '../core/formats/decode.ts';
import { readVerdictList } from '../core/formats/verdict-list.ts';
import { Database } from '../store/database.ts';
import type { PageServices } from './bridge.ts';
import { reportStorageErrors } from './errors.ts';
import { createStudy } from './study.ts';

const PROGRESS_INTERVAL_MS = 50;

addEventListener(
  'message',
  ({ ports: [pagePort, ...analyserPorts] }: MessageEvent) => {
    const page = wrap<PageServices>(pagePort);
    let lastReport = 0;
    reportStorageErrors();
    expose(
      createStudy({
        db: new Database(),
        analyserVersion: __ANALYSER_VERSION__,
        analysers: page
          .model()
          .then(decodeModel)
          .then((model) => [new ShardMaker(model), ...analyserPorts.map((port) => wrap<Analyser>(port))]),
        builtInVerdicts: page
          .verdicts()
          .then(readText)
          .then((text) => readVerdictList(text).verdicts),
        exclusively: (task) => navigator.locks.request('juti-texts', task),
        report(progress) {
          if (progress && progress.share < 1 && performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
          lastReport = performance.now();
          void page.showProgress(progress);
        },
      }),
    );
  },
  { once: true },
);
