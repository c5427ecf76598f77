import type { Task } from '../../../base/task.ts';
import { initialPosition, type RuleSet } from '../rules.ts';
import type { ThreadSlot } from '../solver/anytime-search.ts';
import { BoardSearch } from '../solver/board-search.ts';
import { createKernelPool } from '../solver/kernel.ts';
import type { Solution } from '../solver/solution.ts';
import { type BoardQueue, boardAt, claimBoards, isProven, markProven } from './board-queue.ts';

/** How each board is to be searched. */
export interface SearchSettings {
  readonly rules: RuleSet;
  /** With this, every thread works on every board. Without it, each board goes to one thread. */
  readonly seconds?: number;
  /** A budget in positions, in place of the default. */
  readonly work?: number;
  readonly seed?: string;
}

/** One thread's part in a run. */
export interface WorkerJob extends SearchSettings {
  readonly queue: BoardQueue;
  readonly slot: ThreadSlot;
}

/** What a thread has found for a board. `last` says that it has moved on. */
export interface BoardResult {
  readonly index: number;
  readonly solution: Solution;
  readonly last: boolean;
}

/** How a thread talks to the rest of the run. */
export interface Channel {
  report(result: BoardResult): void;
  /** The best line that any thread has reported for a board. */
  bestOf(index: number): Solution | undefined;
}

/** What the beams of all threads may take together, when they share a board. */
const SHARED_BYTES = 640 * 2 ** 20;
/** Most boards are done sooner than this, and are reported only once. */
const SLICES_PER_REPORT = 8;

/** Works through the queue. Without a clock, a second is a fixed amount of work. */
export function* runJob(job: WorkerJob, channel: Channel, now?: () => number): Task<void> {
  const { queue, slot, rules, seconds, work, seed } = job;
  const options = { kernels: createKernelPool(), seconds, work, seed, now };
  const together = seconds !== undefined;
  for (const index of together ? queue.ends.keys() : claimBoards(queue)) {
    const { board, known } = boardAt(queue, index);
    const sharing = together && {
      slot,
      bytes: SHARED_BYTES / Math.max(2, slot.of),
      shared: () => channel.bestOf(index),
    };
    const search = new BoardSearch(initialPosition(board, rules), {
      ...options,
      ...sharing,
      known,
    });
    const task = search.run();
    let reported = known;
    if (known) channel.report({ index, solution: known, last: false });
    for (let slices = 1; !isProven(queue, index); slices++) {
      const slice = task.next();
      if (slice.done) {
        if (slice.value.proven) markProven(queue, index);
        channel.report({ index, solution: slice.value, last: true });
      } else if (slices % SLICES_PER_REPORT === 0 && search.solution !== reported) {
        reported = search.solution;
        if (reported) channel.report({ index, solution: reported, last: false });
      }
      yield;
      if (slice.done) break;
    }
  }
}
