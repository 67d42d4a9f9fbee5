import { expose, wrap } from 'comlink';
import { decodeModel } from '../core/bengali/model.ts';
import type { Analyser } from '../core/corpus/analyse-passages.ts';
import { ShardMaker } from '../core/corpus/shard-maker.ts';
import { decodeDetectorModel } from '../core/detection/detector-model.ts';
import { readWhole } from '../core/formats/decode.ts';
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
    const model = page.model().then(decodeModel);
    let lastReport = 0;
    reportStorageErrors();
    expose(
      createStudy({
        db: new Database(),
        analyserVersion: __ANALYSER_VERSION__,
        model,
        analysers: model.then((builtIn) => [
          new ShardMaker(builtIn),
          ...analyserPorts.map((port) => wrap<Analyser>(port)),
        ]),
        checkText: () => page.checkText(),
        builtInVerdicts: page
          .verdicts()
          .then((blob) => readWhole({ name: 'The built-in verdicts', blob }, readVerdictList)),
        detector: page.detector().then(decodeDetectorModel),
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
