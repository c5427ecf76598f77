import { accept, type Result } from '../base/result.ts';
import type { Search } from '../base/search.ts';
import type { Files } from '../io/files.ts';
import { readRecords } from './read.ts';
import { emptyTally, type ScaleOf, type Tally } from './tally.ts';

export const RECORDS_FILE = 'records.txt';

export interface Book {
  readonly tally: Tally;
  readonly warnings: readonly string[];
}

/** The totals of a records file. It is a search, so that Ctrl-C can end the reading of a large one. */
export function* openBook(files: Files, path: string, scaleOf: ScaleOf): Search<Result<Book>> {
  const tally = emptyTally(scaleOf);
  const batches = readRecords(files, path);
  for (;;) {
    const batch = batches.next();
    if (batch.done)
      return batch.value.ok ? accept({ tally, warnings: batch.value.value }) : batch.value;
    for (const entry of batch.value) tally.add(entry);
    yield;
  }
}
