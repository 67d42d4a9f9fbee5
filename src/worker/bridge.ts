import { expose, wrap, type Remote } from 'comlink';
import { MOST_ANALYSERS } from '../core/corpus/analyse-passages.ts';
import modelUrl from '../data/bengali.model?url';
import checkTextUrl from '../data/check-text.conllu?url';
import detectorUrl from '../data/detector.model?url';
import verdictsUrl from '../data/verdicts.tsv?url';
// Inline workers start from a blob, and so inherit the page's content security policy.
import AnalyserWorker from './analyser.worker.ts?worker&inline';
import type { Progress } from './context.ts';
import { fetchAsset } from './fetch-asset.ts';
import type { Study } from './study.ts';
import StudyWorker from './study.worker.ts?worker&inline';

/** What the study asks of the page. */
export interface PageServices {
  model(): Promise<Uint8Array>;
  detector(): Promise<Uint8Array>;
  checkText(): Promise<Blob>;
  verdicts(): Promise<Blob>;
  showProgress(progress?: Progress): void;
}

const fetchBytes = async (url: string) => new Uint8Array(await (await fetchAsset(url)).arrayBuffer());

/** Starts the study's worker, and one more analyser for each further core. */
export function startStudy(showProgress: PageServices['showProgress'], onCrash: () => void): Remote<Study> {
  const started = (worker: Worker) => {
    worker.addEventListener('error', onCrash);
    return worker;
  };
  const model = fetchBytes(modelUrl);
  const services = new MessageChannel();
  expose(
    {
      model: () => model,
      detector: () => fetchBytes(detectorUrl),
      checkText: () => fetchAsset(checkTextUrl),
      verdicts: () => fetchAsset(verdictsUrl),
      showProgress,
    } satisfies PageServices,
    services.port1,
  );

  const analyserPorts = Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_ANALYSERS) - 1 }, () => {
    const worker = started(new AnalyserWorker());
    const { port1, port2 } = new MessageChannel();
    model.then((bytes) => {
      worker.postMessage(bytes, [port1]);
    }, onCrash);
    return port2;
  });

  const worker = started(new StudyWorker());
  worker.postMessage(undefined, [services.port2, ...analyserPorts]);
  return wrap<Study>(worker);
}
