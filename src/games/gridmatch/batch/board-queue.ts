import type { Board } from '../board.ts';
import type { Solution } from '../solver/solution.ts';

export interface QueuedBoard {
  readonly board: Board;
  /** A line to start from. */
  readonly known?: Solution;
}

/** The boards to be solved, in memory that every thread shares, so that none needs a copy. */
export interface BoardQueue {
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

export function boardAt({ text, ends }: BoardQueue, index: number): QueuedBoard {
  const json = Buffer.from(text.subarray(ends[index - 1] ?? 0, ends[index]));
  return JSON.parse(json.toString()) as QueuedBoard;
}

/** The numbers of the boards that no other thread has claimed, one each time it is asked. */
export function* claimBoards({ claimed, ends }: BoardQueue): Generator<number> {
  for (let at = Atomics.add(claimed, 0, 1); at < ends.length; at = Atomics.add(claimed, 0, 1))
    yield at;
}

export function markProven(queue: BoardQueue, index: number): void {
  Atomics.store(queue.proven, index, 1);
}

export function isProven(queue: BoardQueue, index: number): boolean {
  return Atomics.load(queue.proven, index) === 1;
}

function sharedNumbers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}
