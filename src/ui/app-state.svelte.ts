import { createContext } from 'svelte';
import type { SkippedFile } from '../core/corpus/import-files.ts';
import type { Verdict } from '../core/evaluation/verdicts.ts';
import type { NamedBlob } from '../core/formats/decode.ts';
import { messageOf } from '../core/input-error.ts';
import type { Settings } from '../core/settings.ts';
import type { NewCorpus } from '../store/corpora.ts';
import type { Progress } from '../worker/context.ts';
import type { CorpusSummary } from '../worker/corpus-operations.ts';
import type { Query } from '../worker/open-corpus.ts';
import type { Study } from '../worker/study.ts';
import { loadPreferences, savePreferences } from './preferences.ts';
import { Route } from './route.svelte.ts';

/** What all screens share. Values that go to the worker are raw state, since proxies cannot be sent. */
export class AppState {
  readonly route = new Route();
  /** Absent until read from storage. */
  corpora = $state.raw<CorpusSummary[]>();
  private corpusId = $state(loadPreferences().corpusId);
  settings = $state.raw(loadPreferences().settings);
  readonly corpus = $derived(this.corpora?.find(({ id }) => id === this.corpusId));
  /** Goes up with each verdict, so that views which show verdicts ask again. */
  verdictRevision = $state(0);

  importing = $state(false);
  progress = $state.raw<Progress>();
  skipped = $state.raw<SkippedFile[]>([]);
  error = $state<string>();
  worksOffline = $state(false);
  /** Set when a newer version is waiting. */
  update = $state.raw<() => Promise<void>>();

  constructor(readonly study: Study) {}

  /** Absent while there is nothing to study. */
  readonly query: Query | undefined = $derived(
    this.corpus?.textCount ? { corpusId: this.corpus.id, settings: this.settings } : undefined,
  );

  readonly fail = (error: unknown): void => {
    this.error = messageOf(error);
  };

  async start(): Promise<void> {
    const corpora = await this.study.listCorpora().catch((error: unknown) => {
      this.fail(error);
      return [];
    });
    this.corpora = corpora;
    if (!this.corpus) this.select(corpora.at(-1)?.id);
  }

  /** With no id, the next texts start a new corpus. */
  select(corpusId?: number): void {
    this.corpusId = corpusId;
    this.skipped = [];
    this.change({});
  }

  change(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    savePreferences({ corpusId: this.corpusId, settings: this.settings });
  }

  /** Waits for a change to the stored corpora, and shows them as they then are. */
  async changeCorpora(change: Promise<void>): Promise<void> {
    await change.catch(this.fail);
    await this.start();
  }

  async addFiles(target: number | NewCorpus, files: NamedBlob[] | Promise<NamedBlob[]>): Promise<void> {
    if (this.importing) return;
    this.importing = true;
    this.error = undefined;
    this.skipped = [];
    try {
      const { corpusId, skipped } = await this.study.addFiles(target, await files);
      if (corpusId !== undefined) {
        this.corpora = await this.study.listCorpora();
        this.select(corpusId);
        this.route.go('candidates');
      }
      this.skipped = skipped;
    } catch (error) {
      this.fail(error);
    } finally {
      this.importing = false;
    }
  }

  /** Rejects if the verdict could not be saved. */
  async judge(expression: string, verdict?: Verdict): Promise<void> {
    await this.study.saveVerdict(this.settings.kind, expression, verdict);
    this.verdictRevision++;
  }
}

export const [getApp, setApp] = createContext<AppState>();
