import type { Result } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';

export const RECORDS_FILE = 'records.txt';

const BATCHES_PER_SLICE = 32;

/**
 * Adds up what `readRecords` reads, and ends as it does. It is a search, so that Ctrl-C can end
 * the reading of a large file.
 */
export function* foldRecords<T>(
  batches: Generator<T[], Result<string[]>>,
  totals: { add(entry: T): void },
): Task<Result<string[]>> {
  for (let read = 1; ; read++) {
    const batch = batches.next();
    if (batch.done) return batch.value;
    batch.value.forEach(totals.add);
    if (read % BATCHES_PER_SLICE === 0) yield;
  }
}
