import { rgbOf } from '../../../src/frontends/fullscreen/palette.ts';
import { colourOf } from '../../../src/games/colourcode/tiles.ts';

const CELL = 7;
const SIDE = 11 * CELL;
const GAP = { across: 12, down: 24 };

/** Pictures with captions, `across` to a row, as SVG in the full screen's colours. */
export function contactSheet(entries, across) {
  const width = across * (SIDE + GAP.across) + GAP.across;
  const height = Math.ceil(entries.length / across) * (SIDE + GAP.down) + GAP.across;
  const drawn = entries.map(({ picture, caption }, at) => {
    const x = GAP.across + (at % across) * (SIDE + GAP.across);
    const y = GAP.across + Math.floor(at / across) * (SIDE + GAP.down);
    const cells = `<g transform="scale(${CELL})" shape-rendering="crispEdges">${pathsOf(picture)}</g>`;
    const text = `<text x="${SIDE / 2}" y="${SIDE + 13}">${caption}</text>`;
    return `<g transform="translate(${x} ${y})">${cells}${text}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="10" fill="${fillOf('night')}"/>`,
    `<g font-family="sans-serif" font-size="11" text-anchor="middle" fill="${fillOf('text')}">`,
    ...drawn,
    '</g></svg>\n',
  ].join('\n');
}

/** One path for each ink, and one for the see-through cells. */
function pathsOf(picture) {
  const paths = new Map();
  for (const [row, cells] of picture.entries()) {
    for (const { 0: run, 1: ink, index } of cells.matchAll(/(.)\1*/g)) {
      const bar = `M${index} ${row}h${run.length}v1h-${run.length}z`;
      paths.set(ink, (paths.get(ink) ?? '') + bar);
    }
  }
  return [...paths]
    .map(([ink, bars]) => `<path fill="${fillOf(colourOf(ink) ?? 'glass')}" d="${bars}"/>`)
    .join('');
}

function fillOf(colour) {
  return `rgb(${rgbOf(colour)})`;
}
