import type { Worker } from 'node:worker_threads';
import { runAsync, type Task } from '../../base/task.ts';
import { createBoardQueue } from '../../games/gridmatch/batch/board-queue.ts';
import { OrderedResults } from '../../games/gridmatch/batch/ordered-results.ts';
import {
  type BoardResult,
  runJob,
  type WorkerJob,
} from '../../games/gridmatch/batch/worker-job.ts';
import type { World } from '../../io/world.ts';
import { SolveOutput } from './printer.ts';
import type { SolveRequest } from './request.ts';

/** `matchbox solve`. The main thread takes a shift like any worker, and prints between slices. */
export async function runSolve(request: SolveRequest, world: World): Promise<number> {
  const { boards, rules, seconds } = request;
  const threads = threadsFor(request, world);
  const workers = await startWorkers(threads - 1, world);
  const pile = createBoardQueue(boards);
  const shiftAt = (number: number): WorkerJob => ({
    pile,
    rules,
    seconds,
    seat: { number, of: threads },
  });

  const results = new OrderedResults(rules, seconds === undefined ? 1 : threads);
  const printer = new SolveOutput(request, world);
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const ended = new Promise((resolve) => ending.signal.addEventListener('abort', resolve));
  let failure: unknown;

  function receive(report: BoardResult): void {
    if (ending.signal.aborted) return;
    results.add(report);
    for (const answer of results.take('final')) printer.answer(answer);
    if (results.given === boards.length) end();
    else printer.progress();
  }

  for (const [at, worker] of workers.entries()) {
    worker.on('message', receive);
    worker.on('error', (error) => {
      failure = error;
      end();
    });
    worker.postMessage(shiftAt(at + 1));
  }
  world.stop.addEventListener('abort', end);
  if (world.stop.aborted || boards.length === 0) end();

  try {
    const own = runJob(shiftAt(0), receive, world.threads && (() => world.clock.now()));
    await runAsync(withProgress(own, printer), ending.signal);
    await ended;
    for (const answer of results.take('so far')) printer.answer(answer);
  } finally {
    printer.close();
    world.stop.removeEventListener('abort', end);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  if (failure !== undefined) throw failure;
  return 0;
}

function threadsFor({ boards, seconds, threads }: SolveRequest, world: World): number {
  if (!world.threads) return 1;
  const wanted = threads ?? world.threads.cores;
  return seconds === undefined ? Math.min(wanted, boards.length) : wanted;
}

async function startWorkers(count: number, { threads }: World): Promise<Worker[]> {
  return threads ? Promise.all(Array.from({ length: count }, () => threads.start())) : [];
}

function* withProgress(search: Task<void>, printer: SolveOutput): Task<void> {
  do {
    printer.progress();
    yield;
  } while (!search.next().done);
}
