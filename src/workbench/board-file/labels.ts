// Lists the ways to read a grid: as it stands, and without each edge that could be labels.
import { filledCells, isOneSymbol, type Row, withCells } from './cells.ts';
import type { Margin } from './errors.ts';
import { counts } from './label-runs.ts';
import { isLetterOrDigit, isSpacedDifferently, ofAnotherKind } from './symbols.ts';

type Rows = readonly Row[];
type Side = 'left' | 'right';

export interface Reading {
  /** The board's squares. */
  readonly rows: Rows;
  /** What this reading passes over. */
  readonly margins: readonly Margin[];
  /** Those margins that look unlike the squares, so that only a size can make squares of them. */
  readonly distinct: readonly Margin[];
}

interface Labels {
  readonly margin: Margin;
  readonly cells: readonly string[];
  /** True if spacing or a mark sets the labels off from the squares. */
  readonly isSetOff: boolean;
}

const ENDS = [[], ['above'], ['below'], ['above', 'below']] as const;
const SIDES = [[], ['left'], ['right'], ['left', 'right']] as const;

/** Every reading of these rows. The first takes them as they stand. */
export function readingsOf(rows: Rows): Reading[] {
  const edges = { above: rows[0], below: rows.at(-1) };
  const readings: Reading[] = [{ rows, margins: [], distinct: [] }];
  if (rows.length < 2 || edges.above?.isJson) return readings;
  for (const ends of ENDS) {
    if (!ends.every((end) => hasRun(edges[end]))) continue;
    const grid = ends.length > 0 ? withoutSpareColumns(rows) : rows;
    const body = grid.slice(ends[0] === 'above' ? 1 : 0, ends.at(-1) === 'below' ? -1 : undefined);
    const labelled = (['left', 'right'] as const).filter((side) => countsAt(body, side));
    for (const sides of SIDES) {
      if (ends.length + sides.length === 0 || !sides.every((side) => labelled.includes(side)))
        continue;
      const squares = sides.reduce(withoutSide, body);
      const headings = ends.map((end) =>
        columnLabels(end, grid.at(end === 'above' ? 0 : -1) as Row, sides, squares),
      );
      if (!squares[0]?.cells.length || !headings.every((labels) => labels !== undefined)) continue;
      readings.push(readingOf(squares, [...headings, ...sides.map((at) => rowLabels(body, at))]));
    }
  }
  return readings;
}

/** Drops each reading that takes another's distinct labels for squares. */
export function withoutLabelsAsSquares(readings: readonly Reading[]): Reading[] {
  return readings.filter(
    ({ margins }) =>
      !readings.some(({ distinct }) => distinct.some((margin) => !margins.includes(margin))),
  );
}

function readingOf(rows: Rows, labels: readonly Labels[]): Reading {
  const isDistinct = ({ cells, isSetOff }: Labels): boolean =>
    isSetOff || ofAnotherKind(cells.slice(0, 1), rows).length > 0;
  return {
    rows,
    margins: labels.map(({ margin }) => margin),
    distinct: labels.filter(isDistinct).map(({ margin }) => margin),
  };
}

/** True if a line begins to count, in its first cell or after a corner. */
function hasRun(row: Row | undefined): boolean {
  const cells = row ? filledCells(row) : [];
  return counts(cells.slice(0, 2)) || counts(cells.slice(1, 3));
}

/** Drops empty columns on the right. They have no column label, so they are not the board's. */
function withoutSpareColumns(rows: Rows): Rows {
  const used = ({ cells }: Row): number => cells.findLastIndex((cell) => cell !== '') + 1;
  const width = Math.max(...rows.map(used));
  return rows.map((row) => ({ ...row, cells: row.cells.slice(0, width) }));
}

function columnLabels(
  margin: Margin,
  row: Row,
  sides: readonly Side[],
  squares: Rows,
): Labels | undefined {
  const width = squares.at(-1)?.cells.length;
  const filled = sides.length === 0 ? [...row.cells] : filledCells(row);
  // Over row labels there is nothing, a mark or a word, or the 0 before 1 2 3.
  const isCorner = (cell = ''): boolean => !isOneSymbol(cell) || !isLetterOrDigit(cell);
  const startsAtZero = filled[0] === '0' && filled[1] === '1' && filled.length !== width;
  if (sides.includes('left') && filled.length !== width && (isCorner(filled[0]) || startsAtZero))
    filled.shift();
  if (sides.includes('right') && filled.length !== width && isCorner(filled.at(-1))) filled.pop();
  if (filled.length !== width || !counts(filled)) return undefined;
  return { margin, cells: filled, isSetOff: isSpacedDifferently(row, squares) };
}

function rowLabels(rows: Rows, side: Side): Labels {
  return { margin: side, cells: labelsAt(rows, side), isSetOff: hasMark(rows, side) };
}

function countsAt(rows: Rows, side: Side): boolean {
  const labels = labelsAt(rows, side);
  return counts(labels) || counts(labels.toReversed());
}

function labelsAt(rows: Rows, side: Side): string[] {
  return rows.map(({ cells }) => {
    const cell = cells.at(side === 'left' ? 0 : -1) ?? '';
    return cell.length > 1 ? cell.replace(/[:.)|]$/, '') : cell;
  });
}

/** True if a bar, a colon or a bracket stands between every label and its row. */
function hasMark(rows: Rows, side: Side): boolean {
  return rows.every(({ cells }) => /^[|:)]$/.test(cells.at(side === 'left' ? 1 : -2) ?? ''));
}

function withoutSide(rows: Rows, side: Side): Rows {
  const count = hasMark(rows, side) ? 2 : 1;
  const isClosed = count === 2 && rows.every(({ cells }) => cells.at(-1) === '|');
  const [start, end] = side === 'left' ? [count, isClosed ? -1 : undefined] : [0, -count];
  return rows.map((row) => withCells(row, row.cells.slice(start, end)));
}
