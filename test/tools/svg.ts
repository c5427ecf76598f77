const CELL = { width: 10, height: 20 };
const MARGIN = 12;
const FONT = "'DejaVu Sans Mono', Menlo, Consolas, monospace";
// biome-ignore format: the dim eight, then the bright eight
const BASIC = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
  0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/** An emulator's screen as a picture. Half blocks become rectangles, so no font can spoil them. */
export function svgOf(terminal) {
  const { cols, rows } = terminal.emulator;
  const grid = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => lookOf(terminal.cell({ x, y }))),
  );
  const [width, height] = [cols * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="10" fill="${grid[0][0].background}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" font-family="${FONT}" font-size="16.6">`,
    `<g shape-rendering="crispEdges">`,
    ...paperOf(grid),
    '</g>',
    ...grid.flatMap(lettersOf),
    '</g></svg>\n',
  ].join('\n');
}

function lookOf(cell) {
  const foreground = colourOf(
    cell.getFgColor(),
    cell.isFgRGB(),
    cell.isFgDefault() ? 7 : undefined,
  );
  const background = colourOf(
    cell.getBgColor(),
    cell.isBgRGB(),
    cell.isBgDefault() ? 0 : undefined,
  );
  const colours = cell.isInverse()
    ? { foreground: background, background: foreground }
    : { foreground, background };
  return { ...colours, text: cell.getChars(), bold: cell.isBold() !== 0 };
}

function colourOf(value, isRgb, usual) {
  return `#${(isRgb ? value : fromPalette(usual ?? value)).toString(16).padStart(6, '0')}`;
}

/** xterm's colour for each of the 256 numbers. */
export function fromPalette(index) {
  if (index < 16) return BASIC[index];
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (divisor) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / divisor) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

/** One path for each colour. */
function paperOf(grid) {
  const pixels = grid.flatMap((row) => [
    row.map(({ text, foreground, background }) => (text === '▀' ? foreground : background)),
    row.map(({ background }) => background),
  ]);
  const paths = new Map();
  const tall = CELL.height / 2;
  for (const [y, row] of pixels.entries()) {
    for (const { key, from, length } of runsOf(row)) {
      const wide = length * CELL.width;
      const bar = `M${from * CELL.width} ${y * tall}h${wide}v${tall}h-${wide}z`;
      paths.set(key, (paths.get(key) ?? '') + bar);
    }
  }
  return [...paths].map(([colour, bars]) => `<path fill="${colour}" d="${bars}"/>`);
}

/** Each word is placed by itself, so that a font of another width cannot drift far. */
function lettersOf(row, y) {
  const pens = row.map(({ text, foreground, bold }) =>
    /^[ ▀]?$/.test(text) ? '' : `fill="${foreground}"${bold ? ' font-weight="bold"' : ''}`,
  );
  return runsOf(pens)
    .filter(({ key }) => key !== '')
    .map(({ key, from, length }) => {
      const word = row.slice(from, from + length).map(({ text }) => text);
      const escaped = word.join('').replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      const place = `x="${from * CELL.width}" y="${y * CELL.height + 15}"`;
      return `<text ${place} textLength="${length * CELL.width}" ${key}>${escaped}</text>`;
    });
}

function runsOf(keys) {
  const runs = [];
  for (const [at, key] of keys.entries()) {
    if (runs.at(-1)?.key === key) runs.at(-1).length++;
    else runs.push({ key, from: at, length: 1 });
  }
  return runs;
}
