/**
 * Pure work that may take long. It yields every few milliseconds of work, so that its caller
 * can attend to Ctrl-C or the screen. Where it pauses never changes its answer.
 */
export type Task<T> = Generator<undefined, T, void>;

/** A task whose answer is already known. */
export function* resolved<T>(value: T): Task<T> {
  yield;
  return value;
}

/** Runs a task to its end without pausing. */
export function runSync<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/**
 * Runs a task, letting signals and input in at each pause. Undefined if it is stopped.
 * @internal Left out of the published types, which would else need Node's.
 */
export async function runAsync<T>(task: Task<T>, stop: AbortSignal): Promise<T | undefined> {
  while (!stop.aborted) {
    const step = task.next();
    if (step.done) return step.value;
    await new Promise((resume) => setImmediate(resume));
  }
  return undefined;
}
