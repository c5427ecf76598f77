import { err, ok } from '../../../base/result.ts';
import { MAX_SYMBOLS } from '../board.ts';
import { filledCells, isOneSymbol, type Row, withCells } from './cells.ts';
import type { BoardResult, Margin } from './error.ts';
import { compare, isSpacedDifferently } from './likeness.ts';

type Verdict = 'labels' | 'squares' | 'ambiguous';
type Rows = readonly Row[];

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const COUNTERS: readonly ((at: number) => string | undefined)[] = [
  (at) => String(at),
  (at) => String(at + 1),
  (at) => String(at % 10),
  (at) => String((at + 1) % 10),
  (at) => ALPHABET[at],
  (at) => ALPHABET[at]?.toUpperCase(),
];

/** Takes off row labels, on either side, and column labels, above or below. */
export function withoutLabels(rows: Rows): BoardResult<Rows> {
  // Column labels have no row label of their own, so they are shorter than the rows.
  const width = rows[rows.length >> 1]?.cells.length;
  const headings = edgesOf(rows).filter(
    (row) => filledCells(row).length !== width && counts(filledCells(row)),
  );
  const body = rows.filter((row) => !headings.includes(row));
  const unlabelled = withoutRowLabels(body, headings);
  if (!unlabelled.ok) return unlabelled;
  if (unlabelled.value === body) return withoutColumnLabels(rows);
  return headings.length > 0 ? unlabelled : withoutColumnLabels(unlabelled.value);
}

function withoutRowLabels(rows: Rows, headings: Rows): BoardResult<Rows> {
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
  const verdict = cannotBeSquares ? 'labels' : judge(labelsAt(rows, sides[0]), rest, spaced);
  if (verdict === 'labels') return ok(rest);
  // Under an empty corner cell, labels on two sides are too much to put down to chance.
  const doubtful = verdict === 'ambiguous' || (headings.length > 0 && width + rows.length > 5);
  return doubtful ? ambiguous('rowLabels', [...headings, ...rows], rows[0]) : ok(rows);
}

function withoutColumnLabels(rows: Rows): BoardResult<Rows> {
  const edges = edgesOf(rows).filter(({ cells }) => counts(cells));
  const inner = rows.filter((row) => !edges.includes(row));
  let kept = rows;
  for (const row of edges.filter(({ cells }) => cells.length === inner[0]?.cells.length)) {
    const cannotBeSquares = row.cells.length > MAX_SYMBOLS || isSpacedDifferently(row, inner);
    const verdict = cannotBeSquares ? 'labels' : judge(row.cells, inner, row.spaced);
    if (verdict === 'ambiguous') return ambiguous('columnLabels', rows, row);
    if (verdict === 'labels') kept = kept.filter((other) => other !== row);
  }
  return ok(kept);
}

/** Cells that count are labels if they are of another kind than the squares, as digits by shapes. */
function judge(cells: readonly string[], squares: Rows, spaced: boolean): Verdict {
  const { unseen, foreign, wellSampled } = compare(cells, squares);
  if (foreign.length === cells.length && (spaced || cells.length > 2)) return 'labels';
  const surprising = wellSampled ? unseen.length > 0 : spaced && unseen.length > 1;
  return surprising && cells.length > (wellSampled ? 2 : 3) ? 'ambiguous' : 'squares';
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
