import { ok } from '../../base/result.ts';
import type { Board } from './board.ts';
import { checkedBoard } from './board-file/check.ts';
import type { BoardResult } from './board-file/error.ts';
import { createBoardReader } from './board-file/reader.ts';
import { isFramed } from './board-file/screen.ts';

/** Every board in a file: plain rows, our own screen pasted, or games of Tatham's Same Game. */
export function parseBoards(lines: readonly string[]): BoardResult<[Board, ...Board[]]> {
  const reader = createBoardReader();
  const boards: Board[] = [];
  for (const text of [...lines, undefined]) {
    for (const found of text === undefined ? reader.end() : reader.push(text)) {
      if (!found.ok) return found;
      boards.push(found.value.board);
    }
  }
  // The reader refuses a file that has no board.
  return ok(boards as [Board, ...Board[]]);
}

/** The board to play: a file's first, but of a pasted screen the last, where its game stands. */
export function parseBoard(lines: readonly string[]): BoardResult<Board> {
  const boards = parseBoards(lines);
  const pasted = lines.some((text) => isFramed({ text }));
  return boards.ok ? ok(boards.value.at(pasted ? -1 : 0) as Board) : boards;
}

/** A board from bare rows of symbols, top row first. Every row is taken as it stands. */
export function parseRows(rows: readonly string[]): BoardResult<Board> {
  return checkedBoard(rows.map((text, at) => ({ text, line: at + 1 })));
}
