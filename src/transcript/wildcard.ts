import { distance } from 'fastest-levenshtein';

/** A `...` line: any number of output lines, or none. */
export const ANY_LINES = null;

/** The output expected of one step. */
export type Pattern = readonly (string | typeof ANY_LINES)[];

/** Pairing lines takes a table of pattern lines by output lines. Larger tables are not tried. */
const MAX_TABLE_CELLS = 100_000;
const COMPARED_CHARACTERS = 200;
/** Dropping a pattern line costs 1. Adding costs less, so that the author's lines are kept. */
const ADDED_LINE_COST = 0.1;

/** Whether the output fits the pattern, in time linear in the two. */
export function matches(pattern: Pattern, output: readonly string[]): boolean {
  const blocks: string[][] = [[]];
  for (const line of pattern) {
    if (line === ANY_LINES) blocks.push([]);
    else blocks.at(-1)?.push(line);
  }
  const standsAt = (block: string[], start: number): boolean =>
    block.every((line, at) => line === output[start + at]);
  const [first = [], last] = [blocks.shift(), blocks.pop()];
  if (!last) return first.length === output.length && standsAt(first, 0);
  // The earliest place for a block leaves the most room for the rest, so no choice is taken back.
  const reached = blocks.reduce((from, block) => findEnd(block, output, from), first.length);
  const lastStart = output.length - last.length;
  return reached <= lastStart && standsAt(first, 0) && standsAt(last, lastStart);
}

/** Where the block's first occurrence ends, or Infinity. This is Knuth-Morris-Pratt search. */
function findEnd(block: readonly string[], output: readonly string[], from: number): number {
  const fallback = [0, 0];
  const advance = (matched: number, line: string | undefined): number => {
    let length = matched;
    while (length > 0 && block[length] !== line) length = fallback[length] ?? 0;
    return block[length] === line ? length + 1 : 0;
  };
  for (const line of block.slice(1)) fallback.push(advance(fallback.at(-1) ?? 0, line));
  let at = from;
  for (let matched = 0; matched < block.length; matched = advance(matched, output[at++])) {
    if (at >= output.length) return Infinity;
  }
  return at;
}

/** Edits the pattern as little as possible to fit the output. A matching pattern is returned as is. */
export function refit(pattern: Pattern, output: readonly string[]): Pattern {
  if (matches(pattern, output)) return pattern;
  if (!pattern.includes(ANY_LINES)) return output;
  const parts: Pattern[] = [];
  let [row, column] = [0, 0];
  for (const [i, j] of [...pairLines(pattern, output), [pattern.length, output.length] as const]) {
    parts.push(refitGap(pattern.slice(row, i), output.slice(column, j)), output.slice(j, j + 1));
    [row, column] = [i + 1, j + 1];
  }
  return parts.flat();
}

/**
 * Lines above or below a `...` are replaced by as many new lines. A line between two `...` has no
 * fixed position, so the output is written in full: otherwise the test would assert nothing.
 */
function refitGap(pattern: Pattern, output: readonly string[]): Pattern {
  const [above, end] = [pattern.indexOf(ANY_LINES), pattern.lastIndexOf(ANY_LINES) + 1];
  const wildcards = pattern.slice(above, end);
  const rest = output.length - (pattern.length - end);
  if (above < 0 || rest < above || wildcards.some((line) => line !== ANY_LINES)) return output;
  return [...output.slice(0, above), ...wildcards, ...output.slice(rest)];
}

/** The indexes of pattern and output lines that are equal or alike, by least edit distance. */
function pairLines(pattern: Pattern, output: readonly string[]): (readonly [number, number])[] {
  const [rows, columns] = [pattern.length, output.length];
  if (rows * columns > MAX_TABLE_CELLS) return [];
  const table = new Float64Array((rows + 1) * (columns + 1));
  const cell = (i: number, j: number): number => i * (columns + 1) + j;
  const cost = (i: number, j: number): number =>
    i > rows || j > columns ? Infinity : (table[cell(i, j)] ?? 0);
  const choices = (i: number, j: number): [pair: number, drop: number, add: number] => [
    changeCost(pattern[i], output[j]) + cost(i + 1, j + 1),
    (pattern[i] === ANY_LINES ? 0 : 1) + cost(i + 1, j),
    (pattern[i] === ANY_LINES ? 0 : ADDED_LINE_COST) + cost(i, j + 1),
  ];
  for (let i = rows; i >= 0; i--) {
    for (let j = i === rows ? columns - 1 : columns; j >= 0; j--)
      table[cell(i, j)] = Math.min(...choices(i, j));
  }

  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < rows && j < columns; ) {
    const [pair, drop] = choices(i, j);
    if (pair === cost(i, j)) pairs.push([i++, j++]);
    else if (drop === cost(i, j)) i++;
    else j++;
  }
  return pairs;
}

/** The share of a line that has changed. Past a half, Infinity: the lines count as unrelated. */
function changeCost(before: string | null | undefined, after: string | undefined): number {
  if (typeof before !== 'string' || after === undefined) return Infinity;
  if (before === after) return 0;
  const [a, b] = [before.slice(0, COMPARED_CHARACTERS), after.slice(0, COMPARED_CHARACTERS)];
  const share = Math.max(1, distance(a, b)) / Math.max(a.length, b.length);
  return share <= 0.5 ? share : Infinity;
}
