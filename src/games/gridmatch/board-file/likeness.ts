import { lazyRegExp } from '../../../base/lazy-regexp.ts';
import { EMPTY } from '../board.ts';
import type { Row } from './cells.ts';

const CAPITALISED_WORD = lazyRegExp`^\p{Lu}\p{Ll}{3}`;

/** How some cells differ from a board's other squares. */
export interface Difference {
  /** How many distinct symbols the cells have. */
  readonly symbols: number;
  /** Those of them that the other squares lack. */
  readonly unseen: readonly string[];
  /** Those that are digits, capitals or small letters, where the other squares have none. */
  readonly foreign: readonly string[];
  /** True if there are so many other squares that an unseen symbol is a surprise. */
  readonly wellSampled: boolean;
}

const KINDS = [lazyRegExp`\p{Nd}`, lazyRegExp`\p{Lu}`, lazyRegExp`\p{Ll}`, lazyRegExp`\p{Lo}`];
const LETTER_OR_DIGIT = lazyRegExp`[\p{L}\p{Nd}]`;

export function compare(cells: readonly string[], others: readonly Row[]): Difference {
  const known = new Set<string>();
  let squares = 0;
  for (const row of others) {
    for (const cell of row.cells.filter(isSquare)) {
      known.add(cell);
      squares++;
    }
  }
  const symbols = [...new Set(cells.filter(isSquare))];
  const unseen = symbols.filter((symbol) => !known.has(symbol));
  // Among our own symbols, 'o' is a shape like the rest.
  const alphabet = [...known].filter((symbol) => symbol !== 'o').join('');
  const foreign = unseen.filter(
    (symbol) => squares >= 4 && KINDS.some((kind) => kind.test(symbol) && !kind.test(alphabet)),
  );
  const wellSampled = squares >= Math.max(12, 4 * known.size);
  return { symbols: symbols.length, unseen, foreign, wellSampled };
}

/** True if the other rows agree on whether to use a separator, and this one does not. */
export function isSpacedDifferently(row: Row, others: readonly Row[]): boolean {
  return others.length > 1 && others.every(({ spaced }) => spaced !== row.spaced);
}

/**
 * True if a line reads as text beside these rows. A rare symbol or two never makes it so:
 * small boards, and the top rows of boards in mid-game, often have them.
 */
export function isUnlike(row: Row, others: readonly Row[]): boolean {
  const { symbols, unseen, foreign, wellSampled } = compare(row.cells, others);
  const letters = unseen.filter((symbol) => LETTER_OR_DIGIT.test(symbol));
  if (isSpacedDifferently(row, others) && (letters.length > 0 || unseen.length === symbols))
    return symbols > 0;
  if (row.cells.filter((cell) => !isSquare(cell)).length > 1 || others.length === 0) return false;
  const text = row.cells.join('');
  const isCodeFence = /^```[a-z]*$/.test(text);
  if (isCodeFence && others.every(({ cells }) => !cells.includes('`') || cells.join('') === '```'))
    return true;
  if (/^\d+$/.test(text) && foreign.length >= 2) return true;
  const strange = row.cells.filter((cell) => letters.includes(cell)).length;
  if (letters.length < 3 || strange < 0.6 * row.cells.length) return false;
  const isWord = !row.spaced && text.length >= 4 && /[aeiou]/i.test(text);
  return foreign.length >= 3 || (isWord && (wellSampled || CAPITALISED_WORD.test(text)));
}

/** True if a line with an empty line on each side is a title or a rule, not a board of one row. */
export function isHeading(row: Row, board: readonly Row[]): boolean {
  const text = row.cells.join('');
  if (!row.spaced && /^([-=*_~])\1{2,}$|^#?\d\d?[.:)]?$/.test(text) && !/^(\d)\1$/.test(text))
    return true;
  const isShortTitle =
    !row.spaced && !/(.)\1/u.test(text) && compare(row.cells, board).foreign.length > 1;
  return isShortTitle || isUnlike({ ...row, spaced: board[0]?.spaced ?? false }, board);
}

function isSquare(cell: string): boolean {
  return cell !== '' && cell !== EMPTY;
}
