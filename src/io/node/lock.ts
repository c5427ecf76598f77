import { mkdirSync, rmdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A lock unchanged for this many milliseconds is taken to be left by a killed process. */
const STALE_AFTER = 10_000;
const PAUSE = 10;

/** Runs `action` while holding the lock on a file: an empty folder beside it, made atomically. */
export function withLock<T>(path: string, action: () => T, staleAfter = STALE_AFTER): T {
  const lock = join(dirname(path), `.${basename(path)}.lock`);
  let holder: number | undefined;
  for (let since = performance.now(); !succeeds(() => mkdirSync(lock), 'EEXIST'); sleep(PAUSE)) {
    const made = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
    if (made !== holder) [holder, since] = [made, performance.now()];
    else if (performance.now() - since > staleAfter) succeeds(() => rmdirSync(lock), 'ENOENT');
  }
  try {
    return action();
  } finally {
    succeeds(() => rmdirSync(lock), 'ENOENT');
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** False if the call fails with the expected code. Any other error is thrown. */
function succeeds(call: () => void, expected: string): boolean {
  try {
    call();
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === expected) return false;
    throw error;
  }
}
