// Tells a board's squares from the labels and titles around them. What could be either is refused.
import { lazyRegExp } from '../../base/lazy-regexp.ts';
import { err, ok } from '../../base/result.ts';
import { EMPTY, MAX_SYMBOLS } from '../../board/board.ts';
import { filledCells, isOneSymbol, type Row, withCells } from './cells.ts';
import type { BoardResult, Margin } from './errors.ts';

type Rows = readonly Row[];
type EdgeKind = 'labels' | 'squares' | 'ambiguous';

const KINDS = [lazyRegExp`\p{Nd}`, lazyRegExp`\p{Lu}`, lazyRegExp`\p{Ll}`, lazyRegExp`\p{Lo}`];
const COUNTERS: readonly ((at: number) => string)[] = [
  (at) => String(at),
  (at) => String(at + 1),
  (at) => String(at % 10),
  (at) => String((at + 1) % 10),
  (at) => String.fromCharCode(97 + at),
  (at) => String.fromCharCode(65 + at),
];
const RULE_OR_NUMBER = /^([-=*_~])\1{2,}$|^#?\d\d?[.:)]?$/;
/** Boards are often written in the first letters, or in colours' initials. Titles seldom are. */
const BOARD_LETTERS = /^([a-h.]+|[rgbyopcmwx.]+)$/i;
/** Limits on `chance`, for a file's first board and for the rest: among many, some are odd by luck. */
const UNLIKELY = 0.2;
const VERY_UNLIKELY = 0.005;

/** How some cells differ from a board's other squares. */
interface Difference {
  /** How many distinct symbols the cells have. */
  readonly symbols: number;
  /** Those of them that the other squares lack. */
  readonly unseen: readonly string[];
  /** Those that are digits, capitals or small letters, where the other squares have none. */
  readonly foreign: readonly string[];
  /** Roughly the probability that random squares would lack so many of the board's symbols. */
  readonly chance: number;
}

export function compare(cells: readonly string[], others: Rows): Difference {
  const squares = others.flatMap((row) => row.cells).filter(isSquare);
  const known = new Set(squares);
  const symbols = [...new Set(cells.filter(isSquare))];
  const unseen = symbols.filter((symbol) => !known.has(symbol));
  // Among our own symbols, 'o' is a shape like the rest.
  const alphabet = [...known].filter((symbol) => symbol !== 'o').join('');
  const foreign = unseen.filter(
    (symbol) =>
      squares.length >= 4 && KINDS.some((kind) => kind.test(symbol) && !kind.test(alphabet)),
  );
  const all = known.size + unseen.length;
  const choices = unseen.reduce((product, _, at) => (product * (all - at)) / (at + 1), 1);
  return {
    symbols: symbols.length,
    unseen,
    foreign,
    chance: choices * (known.size / all) ** squares.length,
  };
}

/** True if the other rows agree on whether to use a separator, and this one does not. */
export function isSpacedDifferently(row: Row, others: Rows): boolean {
  return others.length > 1 && others.every(({ spaced }) => spaced !== row.spaced);
}

/** True if a line reads as a word or a number beside these rows. A file's first board is judged more warily. */
export function isText(row: Row, others: Rows, isFirst = false): boolean {
  const { symbols, unseen, foreign, chance } = compare(row.cells, others);
  const letters = unseen.filter((symbol) => KINDS.some((kind) => kind.test(symbol)));
  if (isSpacedDifferently(row, others) && (letters.length > 0 || unseen.length === symbols))
    return symbols > 0;
  // The top rows of a board in mid-game are short, and often have rare symbols.
  if (row.cells.filter((cell) => !isSquare(cell)).length > 1 || others.length === 0) return false;
  const text = row.cells.join('');
  if (/^\d+$/.test(text)) return foreign.length >= 2;
  const isMostlyNew =
    row.cells.filter((cell) => letters.includes(cell)).length >= 0.6 * row.cells.length;
  if (isMostlyNew && foreign.length >= 3) return true;
  if (!isWord(row)) return false;
  if (isFirst) return letters.length >= 2 && (chance < UNLIKELY || letters.length >= 4);
  return isMostlyNew && letters.length >= 3 && chance < VERY_UNLIKELY;
}

/** True if a line with an empty line on each side is a title or a rule, not a board of one row. */
export function isHeading(row: Row, board: Rows): boolean {
  const text = row.cells.join('');
  const { unseen, foreign } = compare(row.cells, board);
  if (row.spaced || /^(\d)\1$/.test(text)) return foreign.length >= 3;
  const isShortTitle = foreign.length > 1 && !/(.)\1/u.test(text);
  return (
    RULE_OR_NUMBER.test(text) ||
    isShortTitle ||
    (isWord(row) && unseen.length > 0) ||
    isText(row, board)
  );
}

function isWord({ cells, spaced }: Row): boolean {
  const text = cells.join('');
  return (
    !spaced &&
    /^(?=.*[aeiou])[^.]{3,}[.:]?$/i.test(text) &&
    !/[@#+*]/.test(text) &&
    !BOARD_LETTERS.test(text)
  );
}

/** Takes off row labels, on either side, and column labels, above or below. */
export function withoutLabels(rows: Rows, isFirst: boolean): BoardResult<Rows> {
  // Column labels have no row label of their own, so they are shorter than the rows.
  const width = rows[rows.length >> 1]?.cells.length;
  const headings = edgesOf(rows).filter(
    (row) => filledCells(row).length !== width && counts(filledCells(row)),
  );
  const body = rows.filter((row) => !headings.includes(row));
  const unlabelled = withoutRowLabels(body, headings, isFirst);
  if (!unlabelled.ok) return unlabelled;
  if (unlabelled.value === body) return withoutColumnLabels(rows, isFirst);
  return headings.length > 0 ? unlabelled : withoutColumnLabels(unlabelled.value, isFirst);
}

function withoutRowLabels(rows: Rows, headings: Rows, isFirst: boolean): BoardResult<Rows> {
  const sides = [0, -1].filter((side) => {
    const labels = labelsAt(rows, side);
    return counts(labels) || counts(labels.toReversed());
  });
  // Labels on both sides are the same labels. Otherwise one side is squares that happen to count.
  if (sides.length === 2 && labelsAt(rows, 0).join() !== labelsAt(rows, -1).join()) sides.pop();
  const rest = sides.reduce(withoutSide, rows);
  const width = rest[0]?.cells.length;
  if (sides[0] === undefined || !width) return ok(rows);
  if (headings.some((row) => filledCells(row).length !== width)) return ok(rows);

  const cannotBeSquares =
    rows.length > MAX_SYMBOLS ||
    headings.some(({ cells }) => cells[0] !== '') ||
    rows.some(({ cells }) => !cells.every(isOneSymbol));
  const spaced = rows.every((row) => row.spaced);
  const labels = labelsAt(rows, sides[0]);
  const isUsual = sides[0] === 0 && labels.length > 3 && counts(labels);
  const verdict = cannotBeSquares ? 'labels' : judge(labels, rest, spaced, { isFirst, isUsual });
  if (verdict === 'labels') return ok(rest);
  // Under an empty corner cell, labels on two sides are too much to put down to chance.
  const doubtful = verdict === 'ambiguous' || (headings.length > 0 && width + rows.length > 5);
  return doubtful ? ambiguous('rowLabels', [...headings, ...rows], rows[0]) : ok(rows);
}

function withoutColumnLabels(rows: Rows, isFirst: boolean): BoardResult<Rows> {
  const edges = edgesOf(rows).filter(({ cells }) => counts(cells));
  const inner = rows.filter((row) => !edges.includes(row));
  let kept = rows;
  for (const row of edges.filter(({ cells }) => cells.length === inner[0]?.cells.length)) {
    const cannotBeSquares = row.cells.length > MAX_SYMBOLS || isSpacedDifferently(row, inner);
    const isUsual = row === rows[0] && row.cells.length > 2;
    const verdict = cannotBeSquares
      ? 'labels'
      : judge(row.cells, inner, row.spaced, { isFirst, isUsual });
    if (verdict === 'ambiguous') return ambiguous('columnLabels', rows, row);
    if (verdict === 'labels') kept = kept.filter((other) => other !== row);
  }
  return ok(kept);
}

/**
 * Cells that count are labels if they are of another kind than the squares, as digits by shapes.
 * `isUsual` says that they stand where a table's labels do: above the board, or down its left.
 */
function judge(
  cells: readonly string[],
  squares: Rows,
  spaced: boolean,
  { isFirst, isUsual }: { isFirst: boolean; isUsual: boolean },
): EdgeKind {
  const { foreign, chance } = compare(cells, squares);
  if (foreign.length === cells.length && (spaced || cells.length > 2)) return 'labels';
  if (isFirst && isUsual && (spaced || cells.length > 4)) return 'ambiguous';
  return cells.length > 2 && chance < (isFirst ? UNLIKELY : VERY_UNLIKELY)
    ? 'ambiguous'
    : 'squares';
}

/** True for 0 1 2, 1 2 3 or a b c. */
function counts(cells: readonly string[]): boolean {
  const plain = cells.map((cell) => cell.replace(/^0(?=\d)/, ''));
  return cells.length > 1 && COUNTERS.some((nth) => plain.every((cell, at) => cell === nth(at)));
}

function edgesOf(rows: Rows): Rows {
  return rows.filter((_, at) => rows.length > 1 && (at === 0 || at === rows.length - 1));
}

function labelsAt(rows: Rows, side: number): string[] {
  return rows.map(({ cells }) => (cells.at(side) ?? '').replace(/(?<=.)[:.)|]$/, ''));
}

/** Drops the first or last cell of each row, and a bar or colon that sets them all off. */
function withoutSide(rows: Rows, side: number): Rows {
  const drop = (cells: readonly string[]): string[] =>
    side === 0 ? cells.slice(1) : cells.slice(0, -1);
  const setOff = rows.every(({ cells }) => /^[|:)]$/.test(drop(cells).at(side) ?? ''));
  return rows.map((row) => withCells(row, setOff ? drop(drop(row.cells)) : drop(row.cells)));
}

function ambiguous(other: Margin, rows: Rows, at: Row | undefined): BoardResult<never> {
  const size = { rows: rows.length, columns: at?.cells.length ?? 0 };
  return err({ kind: 'ambiguous', other, ...size }, at?.line);
}

function isSquare(cell: string): boolean {
  return cell !== '' && cell !== EMPTY;
}
