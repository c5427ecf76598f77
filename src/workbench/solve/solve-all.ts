import type { Worker } from 'node:worker_threads';
import { runAsync, type Task } from '../../base/task.ts';
import type { Board } from '../../board/board.ts';
import { EXIT_CODE, runtimeError } from '../../io/exit-code.ts';
import type { World } from '../../io/world.ts';
import type { BestFile } from './best-file.ts';
import { OrderedResults } from './ordered-results.ts';
import { SolveOutput } from './output.ts';
import {
  type BoardResult,
  createBoardQueue,
  runJob,
  type SearchSettings,
  type WorkerJob,
} from './worker-job.ts';

export interface SolveRequest extends SearchSettings {
  readonly boards: readonly Board[];
  /** All cores, unless given. */
  readonly threads?: number;
  readonly json: boolean;
  readonly showsProgress: boolean;
  readonly best?: BestFile;
}

const SAVE_INTERVAL_MS = 1000;

/** `matchbox solve`. The main thread takes a job like any worker, and prints between slices. */
export async function runSolve(request: SolveRequest, world: World): Promise<number> {
  const { boards, rules, seconds, work, seed, best } = request;
  const threads = threadsFor(request, world);
  const workers = await startWorkers(threads - 1, world);
  const queue = createBoardQueue(boards.map((board, at) => ({ board, known: best?.known[at] })));
  const jobAt = (number: number): WorkerJob => {
    return { queue, rules, seconds, work, seed, slot: { number, of: threads } };
  };

  const results = new OrderedResults(rules, seconds === undefined ? 1 : threads);
  const output = new SolveOutput({ ...request, boards: boards.length }, world);
  const showProgress = (): void => output.progress(results.bestOf(results.given));
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const ended = new Promise((resolve) => ending.signal.addEventListener('abort', resolve));
  let failure: unknown;

  function report(result: BoardResult): void {
    if (ending.signal.aborted) return;
    results.add(result);
    best?.offer(result.index, result.plan);
    if (seconds !== undefined && results.bestOf(result.index) === result.plan)
      for (const worker of workers) worker.postMessage(result);
    for (const answer of results.take('final')) output.answer(answer);
    if (results.given === boards.length) end();
    else showProgress();
  }

  for (const [at, worker] of workers.entries()) {
    worker.on('message', report);
    worker.on('error', (error) => {
      failure = error;
      end();
    });
    worker.postMessage(jobAt(at + 1));
  }
  world.stop.addEventListener('abort', end);
  if (world.stop.aborted || boards.length === 0) end();
  // If the best file cannot be saved, stop searching. The final save then reports the cause.
  const timer = setInterval(
    () => (best?.save().ok === false ? end() : showProgress()),
    SAVE_INTERVAL_MS,
  );

  let status: number = EXIT_CODE.ok;
  try {
    const channel = { report, bestOf: (index: number) => results.bestOf(index) };
    const mainJob = runJob(jobAt(0), channel, world.threads && (() => world.clock.now()));
    await runAsync(withProgress(mainJob, showProgress), ending.signal);
    await ended;
    for (const answer of results.take('so far')) output.answer(answer);
  } finally {
    end();
    clearInterval(timer);
    output.close();
    const saved = best?.save();
    if (saved && !saved.ok) status = runtimeError(world, saved.reason);
    else if (results.given < boards.length && !world.stop.aborted) status = EXIT_CODE.failed;
    world.stop.removeEventListener('abort', end);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  if (failure !== undefined) throw failure;
  return status;
}

function threadsFor({ boards, seconds, threads }: SolveRequest, world: World): number {
  if (!world.threads) return 1;
  const wanted = threads ?? world.threads.cores;
  return seconds === undefined ? Math.min(wanted, boards.length) : wanted;
}

async function startWorkers(count: number, { threads }: World): Promise<Worker[]> {
  return threads ? Promise.all(Array.from({ length: count }, () => threads.start())) : [];
}

function* withProgress(task: Task<void>, showProgress: () => void): Task<void> {
  do {
    showProgress();
    yield;
  } while (!task.next().done);
}
