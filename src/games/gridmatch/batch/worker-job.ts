import type { Task } from '../../../base/task.ts';
import { initialPosition, type Position, type RuleSet } from '../rules.ts';
import { AnytimeSearch, type SearchResources, type ThreadSlot } from '../solver/anytime-search.ts';
import { budgetFor, nodeBudget, timeBudget, WORK_PER_SECOND } from '../solver/budget.ts';
import { createKernelPool } from '../solver/kernel.ts';
import type { Solution } from '../solver/solution.ts';
import { type BoardQueue, boardAt, claimBoards, isProven, markProven } from './board-queue.ts';

/** One thread's part in a run. */
export interface WorkerJob {
  readonly pile: BoardQueue;
  readonly rules: RuleSet;
  /** With this, every thread works on every board. Without it, each board goes to one thread. */
  readonly seconds: number | undefined;
  readonly seat: ThreadSlot;
}

/** What a thread has found for a board. `last` says that it has moved on. */
export interface BoardResult {
  readonly index: number;
  readonly solution: Solution;
  readonly last: boolean;
}

/** What the beams of all threads may take together, when they share a board. */
const SHARED_BYTES = 640 * 2 ** 20;
/** Most boards are done sooner than this, and are reported only once. */
const SLICES_PER_REPORT = 8;

/** Works through the pile. Without a clock, a second is a fixed amount of work. */
export function* runJob(
  shift: WorkerJob,
  report: (report: BoardResult) => void,
  now?: () => number,
): Task<void> {
  const { pile, rules, seconds } = shift;
  const workshop = createKernelPool();
  for (const index of seconds === undefined ? claimBoards(pile) : pile.ends.keys()) {
    const position = initialPosition(boardAt(pile, index), rules);
    const attempt = new AnytimeSearch(position, {
      workshop,
      ...budgetForJob(shift, position, now),
    });
    const search = attempt.run();
    let told: Solution | undefined;
    for (let slices = 1; !isProven(pile, index); slices++) {
      const slice = search.next();
      if (slice.done) {
        if (slice.value.proven) markProven(pile, index);
        report({ index, solution: slice.value, last: true });
      } else if (slices % SLICES_PER_REPORT === 0 && attempt.solution !== told) {
        told = attempt.solution;
        if (told) report({ index, solution: told, last: false });
      }
      yield;
      if (slice.done) break;
    }
  }
}

function budgetForJob(
  { seconds, seat }: WorkerJob,
  position: Position,
  now: (() => number) | undefined,
): Omit<SearchResources, 'workshop'> {
  if (seconds === undefined) return { budget: budgetFor(position, 'full') };
  const budget = now ? timeBudget(seconds, now) : nodeBudget(seconds * WORK_PER_SECOND);
  return { budget, seat, bytes: SHARED_BYTES / Math.max(2, seat.of) };
}
