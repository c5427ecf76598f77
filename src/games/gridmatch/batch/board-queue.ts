import type { Board } from '../board.ts';

/** The boards to be solved, in memory that every thread shares, so that none needs a copy. */
export interface BoardQueue {
  /** The boards as JSON, end to end, and where each one ends. */
  readonly text: Uint8Array;
  readonly ends: Int32Array;
  /** One counter: how many boards have been drawn. */
  readonly drawn: Int32Array;
  /** For each board, 1 once some thread has proven its answer. */
  readonly proven: Int32Array;
}

export function createBoardQueue(boards: readonly Board[]): BoardQueue {
  const texts = boards.map((board) => JSON.stringify(board));
  const bytes = texts.reduce((total, text) => total + Buffer.byteLength(text), 0);
  const text = Buffer.from(new SharedArrayBuffer(bytes));
  const ends = sharedNumbers(boards.length);
  for (const [index, json] of texts.entries()) {
    const start = ends[index - 1] ?? 0;
    ends[index] = start + text.write(json, start);
  }
  return { text, ends, drawn: sharedNumbers(1), proven: sharedNumbers(boards.length) };
}

export function boardAt({ text, ends }: BoardQueue, index: number): Board {
  const json = Buffer.from(text.subarray(ends[index - 1] ?? 0, ends[index]));
  return JSON.parse(json.toString()) as Board;
}

/** The numbers of the boards that no other thread has drawn, one each time it is asked. */
export function* claimBoards({ drawn, ends }: BoardQueue): Generator<number> {
  for (let at = Atomics.add(drawn, 0, 1); at < ends.length; at = Atomics.add(drawn, 0, 1)) yield at;
}

export function markProven(pile: BoardQueue, index: number): void {
  Atomics.store(pile.proven, index, 1);
}

export function isProven(pile: BoardQueue, index: number): boolean {
  return Atomics.load(pile.proven, index) === 1;
}

function sharedNumbers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}
