type Cell = string | number | null;

/** Far more than the largest board takes. */
const LONGEST_LINE = 20_000;

/** The rows of a board that is one line of JSON, as `[[1,1,2],[1,2,2]]` or `["RRG","RGG"]`. */
export function jsonRows(text: string): (string | string[])[] | undefined {
  if (text.length > LONGEST_LINE || !/^\s*\[\s*["[].*\][\s,]*$/.test(text)) return undefined;
  let rows: unknown[];
  try {
    rows = JSON.parse(text.replace(/[\s,]*$/, ''));
  } catch {
    return undefined;
  }
  if (rows.every(isCells)) return rows.map((cells) => cells.map((cell) => `${cell ?? ''}`.trim()));
  // `["R","R","G"]` is one row, in brackets.
  const isRow = (row: unknown): row is string =>
    typeof row === 'string' && [...row].length > 1 && row !== '-1';
  return rows.length > 1 && rows.every(isRow) ? rows : undefined;
}

function isCells(row: unknown): row is Cell[] {
  const isCell = (cell: unknown): boolean =>
    cell === null || typeof cell === 'string' || typeof cell === 'number';
  return Array.isArray(row) && row.length > 0 && row.every(isCell);
}
