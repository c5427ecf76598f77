import type { Task } from '../../base/task.ts';
import type { Board } from '../../board/board.ts';
import { initialPosition, type RuleSet } from '../../board/rules.ts';
import type { ThreadSlot } from '../../solver/anytime-search.ts';
import { BoardSearch } from '../../solver/board-search.ts';
import { createKernelPool } from '../../solver/kernel.ts';
import type { Plan } from '../../solver/plan.ts';

interface QueuedBoard {
  readonly board: Board;
  /** A line to start from. */
  readonly known?: Plan;
}

/** The boards to be solved, in memory that every thread shares, so that none needs a copy. */
interface BoardQueue {
  /** The boards as JSON, end to end, and where each one ends. */
  readonly text: Uint8Array;
  readonly ends: Int32Array;
  /** One counter: how many boards have been claimed. */
  readonly claimed: Int32Array;
  /** For each board, 1 once some thread has proven its answer. */
  readonly proven: Int32Array;
}

export function createBoardQueue(boards: readonly QueuedBoard[]): BoardQueue {
  const texts = boards.map((board) => JSON.stringify(board));
  const bytes = texts.reduce((total, text) => total + Buffer.byteLength(text), 0);
  const text = Buffer.from(new SharedArrayBuffer(bytes));
  const ends = sharedNumbers(boards.length);
  for (const [index, json] of texts.entries()) {
    const start = ends[index - 1] ?? 0;
    ends[index] = start + text.write(json, start);
  }
  return { text, ends, claimed: sharedNumbers(1), proven: sharedNumbers(boards.length) };
}

function boardAt({ text, ends }: BoardQueue, index: number): QueuedBoard {
  const json = Buffer.from(text.subarray(ends[index - 1] ?? 0, ends[index]));
  return JSON.parse(json.toString()) as QueuedBoard;
}

/** The numbers of the boards that no other thread has claimed, one each time it is asked. */
function* claimBoards({ claimed, ends }: BoardQueue): Generator<number> {
  for (let at = Atomics.add(claimed, 0, 1); at < ends.length; at = Atomics.add(claimed, 0, 1))
    yield at;
}

function sharedNumbers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}

/** How each board is to be searched. */
export interface SearchSettings {
  readonly rules: RuleSet;
  /** With `seconds`, every thread works on every board. Otherwise each board goes to one thread. */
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

/** What a thread has found for a board. `last` is true once it has finished with the board. */
export interface BoardResult {
  readonly index: number;
  readonly plan: Plan;
  readonly last: boolean;
}

/** How a thread talks to the rest of the run. */
export interface Channel {
  report(result: BoardResult): void;
  /** The best line that any thread has reported for a board. */
  bestOf(index: number): Plan | undefined;
}

/** The memory that all threads' beams may use together, when they share a board. */
const SHARED_BYTES = 640 * 2 ** 20;
/** Most boards take fewer slices than this, and so are reported only once. */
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
    if (known) channel.report({ index, plan: known, last: false });
    for (let slices = 1; !Atomics.load(queue.proven, index); slices++) {
      const slice = task.next();
      if (slice.done) {
        if (slice.value.proven) Atomics.store(queue.proven, index, 1);
        channel.report({ index, plan: slice.value, last: true });
      } else if (slices % SLICES_PER_REPORT === 0 && search.plan !== reported) {
        reported = search.plan;
        if (reported) channel.report({ index, plan: reported, last: false });
      }
      yield;
      if (slice.done) break;
    }
  }
}
