// Writes random boards in the forms that docs/workbench/boards.md lists.
export const OWN_SYMBOLS = '@#-+o%=&';

const SEPARATORS = [' ', ',', ', ', '\t', ';', ':', '|', ' | '];
const COUNTERS = [
  (at) => String(at),
  (at) => String(at + 1),
  (at) => String.fromCharCode(97 + at),
  (at) => String.fromCharCode(65 + at),
];
const parted = (grid, separator) => grid.map((cells) => cells.join(separator));
const each = (wrap, separator) => (grid) => parted(grid, separator).map(wrap);
const rule = (grid) => grid[0].map(() => '---');
const table = each((row) => `| ${row} |`, ' | ');
const numbers = (grid) =>
  grid.map((cells) => cells.map((cell) => (cell === '.' ? -1 : /\d/.test(cell) ? +cell : cell)));

/** Forms that hold labels in cells of their own. */
const TABLES = {
  ...Object.fromEntries(
    SEPARATORS.map((mark) => [`parted by '${mark}'`, (grid) => parted(grid, mark)]),
  ),
  'quoted cells': each((row) => `"${row}"`, '","'),
  'a fence': (grid) => ['```', ...parted(grid, ' '), '```'],
  'a box with spaces': (grid) => {
    const edge = `+${'-'.repeat(grid[0].length * 2 + 1)}+`;
    return [edge, ...each((row) => `| ${row} |`, ' ')(grid), edge];
  },
  Markdown: ([top, ...rows]) => table([top, rule(rows), ...rows]),
  'Markdown with no outer bars': ([top, ...rows]) => parted([top, rule(rows), ...rows], ' | '),
};

/** Forms for the squares alone. */
const BARE = {
  packed: (grid) => parted(grid, ''),
  'a box': (grid) => {
    const edge = `+${'-'.repeat(grid[0].length)}+`;
    return [edge, ...each((row) => `|${row}|`, '')(grid), edge];
  },
  'Markdown with an empty heading': (grid) => table([grid[0].map(() => ''), rule(grid), ...grid]),
  quotes: each((row) => `"${row}",`, ''),
  brackets: each((row) => `[${row}]`, ', '),
  'a comma after': each((row) => `${row},`, ''),
  'a semicolon after': each((row) => `${row};`, ''),
  '-1 for empty': (grid) => parted(numbers(grid), ' '),
  'JSON cells': (grid) => [JSON.stringify(numbers(grid))],
  'JSON rows': (grid) => [JSON.stringify(parted(grid, ''))],
};

/** A board of at least 3x3, as rows of cells. One in four is in mid-game. */
export function randomGrid(random, alphabet) {
  const side = () => 3 + random.below(random.pick([1, 3, 10]));
  const [height, width] = [side(), side()];
  const symbols = [...alphabet].slice(0, 2 + random.below(alphabet.length - 1));
  const isPlayed = random.below(4) === 0;
  const tops = Array.from({ length: width }, () => (isPlayed ? random.below(height) : 0));
  return Array.from({ length: height }, (_, row) =>
    tops.map((top) => (row < top ? '.' : random.pick(symbols))),
  );
}

/** A way to write boards: `write` gives the lines, and `edges` says where it puts labels. */
export function randomForm(random) {
  const name = random.pick(Object.keys({ ...TABLES, ...BARE }));
  const hasLabels = (name in TABLES || name === 'packed') && random.below(3) > 0;
  const ends = hasLabels ? random.pick([[], ['above'], ['below'], ['above', 'below']]) : [];
  const sides = hasLabels ? random.pick([[], ['left'], ['right'], ['left', 'right']]) : [];
  const [column, row] = [random.pick(COUNTERS), random.pick(COUNTERS)];
  const isUpward = random.below(2) === 0;
  const isPacked = name === 'packed';
  const withSides = (cells, label) => [
    ...(sides.includes('left') ? [label] : []),
    ...cells,
    ...(sides.includes('right') ? [label] : []),
  ];
  function write(grid) {
    // With no separator, a label is one character: its last digit.
    const short = (label) => (isPacked ? label.slice(-1) : label);
    const heading = withSides(
      grid[0].map((_, at) => short(column(at))),
      '',
    );
    const rows = grid.map((cells, at) =>
      withSides(cells, short(row(isUpward ? grid.length - 1 - at : at))),
    );
    const at = (end) => (ends.includes(end) ? [heading] : []);
    return (TABLES[name] ?? BARE[name])([...at('above'), ...rows, ...at('below')]);
  }
  return { name, edges: [...ends, ...sides], write };
}
