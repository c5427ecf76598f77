// Compares the cells at a board's edge with its other squares.
import { lazyRegExp } from '../../base/lazy-regexp.ts';
import { EMPTY } from '../../board/board.ts';
import type { Row } from './cells.ts';

const KINDS = [lazyRegExp`\p{Nd}`, lazyRegExp`\p{Lu}`, lazyRegExp`\p{Ll}`, lazyRegExp`\p{Lo}`];

export function symbolsIn(rows: readonly Row[]): Set<string> {
  const symbols = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) symbols.add(cell);
  symbols.delete('');
  symbols.delete(EMPTY);
  return symbols;
}

export function isLetterOrDigit(cell: string): boolean {
  return KINDS.some((kind) => kind.test(cell));
}

/** The distinct digits, capitals or small letters in `cells`, of a kind that no square is. */
export function ofAnotherKind(cells: readonly string[], rows: readonly Row[]): string[] {
  const symbols = [...symbolsIn(rows)].join('');
  if (symbols === '') return [];
  // Among our own symbols, 'o' is a shape like the rest.
  const others = symbols.replace('o', '');
  const kinds = KINDS.filter((kind) => !kind.test(others));
  return [...new Set(cells)].filter(
    (cell) => !(cell === 'o' && others !== symbols) && kinds.some((kind) => kind.test(cell)),
  );
}

/** True if all the rows use a separator and this one does not, or the reverse. */
export function isSpacedDifferently(row: Row, rows: readonly Row[]): boolean {
  return rows.length > 0 && rows.every(({ spaced }) => spaced !== row.spaced);
}
