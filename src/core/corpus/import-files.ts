import type { CountColumns } from '../candidates/count-columns.ts';
import { readCountTable } from '../formats/count-table.ts';
import { joinText, type NamedBlob } from '../formats/decode.ts';
import { InputError } from '../input-error.ts';
import { analysePassages, type AnalysisOptions } from './analyse-passages.ts';
import type { Corpus } from './corpus.ts';
import { openFile, type FileFormat } from './open-file.ts';
import type { Passage } from './passage.ts';
import { restrictTo } from './shard.ts';

export interface ImportedText {
  id: number;
  name: string;
  format: FileFormat;
  bytes: number;
  words: number;
  fingerprint: string;
}

export interface SkippedFile {
  name: string;
  reason: string;
}

/** Its tables are in the order of its texts. */
export interface Import extends Corpus {
  texts: ImportedText[];
  skipped: SkippedFile[];
}

export interface ImportOptions extends AnalysisOptions {
  /** The id of the first file; the others follow in order. */
  firstId?: number;
  /** What the corpus already holds. */
  existing?: readonly ImportedText[];
  /** Reading runs only a little ahead of the analysis, so the share of bytes read measures both. */
  onProgress?: (share: number, fileName: string) => void;
}

/** Reads and analyses files. One that cannot be used is skipped whole, with the reason, and the rest go on. */
export async function importFiles(files: readonly NamedBlob[], options: ImportOptions): Promise<Import> {
  const { firstId = 1, existing = [] } = options;
  const allBytes = files.reduce((sum, { blob }) => sum + blob.size, 0);
  let bytesRead = 0;
  const read: ImportedText[] = [];
  const skipped: SkippedFile[] = [];
  const tables = new Map<number, CountColumns>();
  const namesByFingerprint = new Map(existing.map(({ fingerprint, name }) => [fingerprint, name]));

  async function* passagesOf(file: NamedBlob, id: number): AsyncGenerator<Passage> {
    const onRead = (bytes: number) => {
      bytesRead += bytes;
      options.onProgress?.(bytesRead / (allBytes || 1), file.name);
    };
    const opened = await openFile(file, { onRead });
    const { format } = opened;
    let index = 0;
    if (format === 'counts') {
      tables.set(id, readCountTable(await joinText(opened.passages)));
    } else {
      for await (const content of opened.passages) yield { textId: id, index: index++, format, content };
    }
    const fingerprint = await opened.fingerprint();
    const twin = namesByFingerprint.get(fingerprint);
    if (twin !== undefined) throw new InputError(`The same as ${twin}, which is already counted.`);
    namesByFingerprint.set(fingerprint, file.name);
    read.push({ id, name: file.name, format, bytes: file.blob.size, words: 0, fingerprint });
  }

  async function* allPassages(): AsyncGenerator<Passage> {
    for (const [position, file] of files.entries()) {
      options.signal?.throwIfAborted();
      try {
        yield* passagesOf(file, firstId + position);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        skipped.push({ name: file.name, reason: error.message });
      }
    }
  }

  const shards = await analysePassages(allPassages(), options);
  const texts = new Map(ofOneSort(read, existing, skipped).map((text) => [text.id, text]));
  for (const { textId, words } of shards.flatMap(({ passages }) => passages)) {
    const text = texts.get(textId);
    if (text) text.words += words;
  }
  return {
    texts: [...texts.values()],
    skipped,
    shards: restrictTo(new Set(texts.keys()), shards),
    tables: [...texts.keys()].flatMap((id) => tables.get(id) ?? []),
  };
}

/** A table may count the very texts beside it, or another sample, so a corpus never mixes the two. */
function ofOneSort(read: ImportedText[], existing: readonly ImportedText[], skipped: SkippedFile[]): ImportedText[] {
  const isTable = ({ format }: ImportedText) => format === 'counts';
  const ofTables = (existing.length > 0 ? existing : read).every(isTable);
  const reason = 'A corpus holds either texts or count tables. Put this file in a corpus of its own.';
  for (const text of read) if (isTable(text) !== ofTables) skipped.push({ name: text.name, reason });
  return read.filter((text) => isTable(text) === ofTables);
}
