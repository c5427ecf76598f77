import { accept, type Result } from '../base/result.ts';
import type { Search } from '../base/search.ts';
import type { Files } from '../io/files.ts';
import { readRecords } from './read.ts';
import { emptyTally, type ScaleOf, type Tally } from './tally.ts';

export const RECORDS_FILE = 'records.txt';

const BATCHES_PER_SLICE = 32;

export interface Book {
  readonly tally: Tally;
  readonly warnings: readonly string[];
}

/** The totals of a records file. It is a search, so that Ctrl-C can end the reading of a large one. */
export function* openBook(files: Files, path: string, scaleOf?: ScaleOf): Search<Result<Book>> {
  const tally = emptyTally(scaleOf);
  const batches = readRecords(files, path);
  for (let read = 1; ; read++) {
    const batch = batches.next();
    if (batch.done)
      return batch.value.ok ? accept({ tally, warnings: batch.value.value }) : batch.value;
    batch.value.forEach(tally.add);
    if (read % BATCHES_PER_SLICE === 0) yield;
  }
}
