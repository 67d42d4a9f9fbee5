import { Candidates } from '../core/candidates/candidates.ts';
import { OccurrenceFinder, type Occurrence } from '../core/candidates/concordance.ts';
import type { PairTable } from '../core/candidates/pair-table.ts';
import { pairsOf, type Corpus } from '../core/corpus/corpus.ts';
import type { CountSettings, Settings } from '../core/settings.ts';
import type { CorpusRecord } from '../store/database.ts';
import { presentVersion } from './analysers.ts';
import type { StudyContext } from './context.ts';
import { Latest } from './latest.ts';
import { loadCorpus } from './load-corpus.ts';

/** A corpus, and how to look at it. */
export interface Query {
  corpusId: number;
  settings: Settings;
}

/** All that a corpus's analysis depends on. */
type Version = [corpusId: number, revision: number, analyser: string];

const countKey = ({ kind, gap, sample }: CountSettings) => [kind, gap, sample];

/** The corpus being studied. Each stage is worked out when first needed, and kept until what it depends on changes. */
export class OpenCorpus {
  private readonly corpus = new Latest<Corpus>();
  private readonly pairs = new Latest<PairTable>();
  private readonly filtered = new Latest<Candidates>();
  private readonly finder = new Latest<OccurrenceFinder>();
  private readonly found = new Latest<Occurrence[]>();

  constructor(private readonly context: StudyContext) {}

  /** Saves reading back what has just been stored. */
  remember({ id, revision }: CorpusRecord, analyser: string, corpus: Corpus): void {
    void this.corpus.get([id, revision, analyser], () => Promise.resolve(corpus));
  }

  async analysed(corpusId: number): Promise<Corpus> {
    return this.load(await this.versionOf(corpusId));
  }

  async candidates({ corpusId, settings }: Query): Promise<Candidates> {
    const version = await this.versionOf(corpusId);
    const key = [...version, ...countKey(settings)];
    return this.filtered.get([...key, settings.minFrequency], async () => {
      const pairs = await this.pairs.get(key, () => this.count(version, settings));
      return new Candidates(pairs, settings.minFrequency);
    });
  }

  async occurrences({ corpusId, settings }: Query, parts: [string, string]): Promise<Occurrence[]> {
    const version = await this.versionOf(corpusId);
    const key = [...version, ...countKey(settings)];
    return this.found.get([...key, parts], async () => {
      const finder = await this.finder.get(
        key,
        async () => new OccurrenceFinder((await this.load(version)).shards, settings),
      );
      return finder.find(parts);
    });
  }

  /** Read each time, since another tab may have changed the corpus. */
  private async versionOf(corpusId: number): Promise<Version> {
    const record = await this.context.db.corpora.get(corpusId);
    if (!record) throw new Error('This corpus has been deleted.');
    return [corpusId, record.revision, await presentVersion(this.context)];
  }

  private load(version: Version): Promise<Corpus> {
    return this.corpus.get(version, () => loadCorpus(this.context, version[0]));
  }

  private async count(version: Version, settings: CountSettings): Promise<PairTable> {
    const { db } = this.context;
    const [corpusId] = version;
    const key = [...version, ...countKey(settings)].join(' ');
    const cached = await db.pairCounts.get(corpusId);
    if (cached?.key === key) return cached.table;
    const table = pairsOf(await this.load(version), settings);
    db.pairCounts.put({ corpusId, key, table }).catch(console.warn);
    return table;
  }
}
