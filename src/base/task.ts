/**
 * Pure work that may take long. It yields every few milliseconds of work, so that its caller
 * can attend to Ctrl-C or the screen. Where it pauses never changes its answer.
 */
export type Task<T> = Generator<undefined, T, void>;

/** A search whose answer is already known. */
export function* resolved<T>(value: T): Task<T> {
  yield;
  return value;
}

/** Runs a search to its end without pausing. */
export function runSync<T>(search: Task<T>): T {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}

/**
 * Runs a search, letting signals and input in between slices. Undefined if it is stopped.
 * @internal Left out of the published types, which would else need Node's.
 */
export async function runAsync<T>(search: Task<T>, stop: AbortSignal): Promise<T | undefined> {
  while (!stop.aborted) {
    const slice = search.next();
    if (slice.done) return slice.value;
    await new Promise((resume) => setImmediate(resume));
  }
  return undefined;
}
