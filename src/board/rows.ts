// Checks that rows of symbols are a board.
import { lazyRegExp } from '../base/lazy-regexp.ts';
import { err, ok, type Result } from '../base/result.ts';
import { type Board, boardFromRows, EMPTY, MAX_COLUMNS, MAX_ROWS, MAX_SYMBOLS } from './board.ts';

/** Why rows are not a board. The refusal that carries it has the line number. */
export type RowsError =
  | { readonly kind: 'tooLarge' | 'tooManySymbols' }
  | { readonly kind: 'unprintable'; readonly text: string }
  | { readonly kind: 'floating' | 'emptyColumn'; readonly column: number }
  | {
      readonly kind: 'ragged';
      readonly squares: number;
      readonly expected: number;
      readonly neighbour: 'above' | 'below';
    };

/** A line of a board file, or the squares read from it, and its line number. */
export interface Line {
  readonly text: string;
  readonly line: number;
}

const INVISIBLE = lazyRegExp`[\p{C}\p{M}\p{Z}]`;

/** The board that these rows of squares make, if it is one that play could reach. */
export function checkedBoard(rows: readonly Line[]): Result<Board, RowsError> {
  const symbols = new Set<string>();
  let above: string[] = [];
  for (const [at, { text, line }] of rows.entries()) {
    const row = [...text];
    if (at >= MAX_ROWS || row.length > MAX_COLUMNS) return err({ kind: 'tooLarge' }, line);
    if (at > 0 && row.length !== above.length) {
      const widths = { squares: row.length, expected: above.length };
      return err({ kind: 'ragged', ...widths, neighbour: 'above' }, line);
    }
    const unseen = INVISIBLE.exec(text);
    if (unseen) return err({ kind: 'unprintable', text: unseen[0] }, line);
    for (const symbol of row) if (symbol !== EMPTY) symbols.add(symbol);
    if (symbols.size > MAX_SYMBOLS) return err({ kind: 'tooManySymbols' }, line);
    const column = above.findIndex((symbol, at) => symbol !== EMPTY && row[at] === EMPTY);
    if (column >= 0) return err({ kind: 'floating', column }, rows[at - 1]?.line);
    above = row;
  }
  const column = above.findIndex(
    (symbol, at) => symbol === EMPTY && (above[at + 1] ?? EMPTY) !== EMPTY,
  );
  if (column >= 0) return err({ kind: 'emptyColumn', column }, rows.at(-1)?.line);
  return ok(boardFromRows(rows.map(({ text }) => text)));
}

/** A board from bare rows of symbols, top row first. Every row is taken as it stands. */
export function parseRows(rows: readonly string[]): Result<Board, RowsError> {
  return checkedBoard(rows.map((text, at) => ({ text, line: at + 1 })));
}
