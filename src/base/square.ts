import { err, ok, type Result } from './result.ts';

/** A place on a grid, counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export type SquareError =
  | { kind: 'noColumn' | 'noRow' | 'notASquare'; typed: string }
  | { kind: 'offBoard'; square: Square; rows: number; columns: number };

const LETTER_A = 97;

export function rowLetter(row: number): string {
  return String.fromCharCode(LETTER_A + row);
}

export function formatSquare({ row, column }: Square): string {
  return `${rowLetter(row)}${column}`;
}

/** The first of some squares in reading order, by which a group is named. */
export function topLeftmost(squares: readonly Square[]): Square {
  return squares.reduce((a, b) => ((a.row - b.row || a.column - b.column) < 0 ? a : b));
}

/** Reads `c5`, `5c`, `c 5` or `5 c`, and says what is missing from a near miss. */
export function parseSquare(
  words: readonly string[],
): Result<{ move: Square; used: number }, SquareError> | undefined {
  const [first = '', second = ''] = words;
  const whole = squareIn(first);
  if (whole) return ok({ move: whole, used: 1 });

  const isLetter = (word: string): boolean => /^[a-z]$/.test(word);
  const isNumber = (word: string): boolean => /^\d+$/.test(word);
  const split = isLetter(first) !== isLetter(second) && squareIn(first + second);
  if (split && isNumber(first) !== isNumber(second)) return ok({ move: split, used: 2 });

  if (isLetter(first)) return err({ kind: 'noColumn', typed: first });
  if (isNumber(first)) return err({ kind: 'noRow', typed: first });
  return /^[a-z]?[^a-z]*\d/.test(first) ? err({ kind: 'notASquare', typed: first }) : undefined;
}

/** Refuses a square that lies outside a grid of this size. */
export function checkInBounds(
  square: Square,
  rows: number,
  columns: number,
): Result<Square, SquareError> {
  if (square.row < rows && square.column < columns) return ok(square);
  return err({ kind: 'offBoard', square, rows, columns });
}

function squareIn(word: string): Square | undefined {
  const found = /^([a-z])(\d{1,6})$/.exec(word) ?? /^(?=\d{1,6}([a-z])$)(\d+)/.exec(word);
  if (!found?.[1]) return undefined;
  return { row: found[1].charCodeAt(0) - LETTER_A, column: Number(found[2]) };
}
