import type { Square } from '../../../base/square.ts';
import type { Board } from '../../../board/board.ts';
import { type Box, boxAt, inPixels, type Point, rowOf, type Size } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { label } from '../../../screen/draw.ts';
import type { ThemeColour } from '../../../screen/paint.ts';
import { widthOf } from '../../../screen/width.ts';
import { colourOf } from '../view.ts';
import type { Block } from './motion.ts';

/** Where the squares go on the screen. */
export interface Grid {
  readonly origin: Point;
  /** The cells that one square takes, with the gap to its right and below. */
  readonly pitch: Size;
  readonly pixels: boolean;
}

/** A part of a square. Its last row is a gap, unless it runs on into the square below. */
interface Strip extends Box {
  readonly runsOn: boolean;
}

/** The row of a square on which its symbol stands. */
export function symbolRow(grid: Grid, square: Square): Box {
  const body = bodyOf(grid, square);
  return rowOf(body, Math.floor((body.height - 1) / 2));
}

/** Draws the squares, with no gap between neighbours of one symbol, so that groups stand out. */
export function drawBlocks(
  canvas: Canvas,
  grid: Grid,
  board: Board,
  blocks: readonly Block[],
): void {
  const { pitch, pixels } = grid;
  const placed = blocks.map((block) => ({ block, body: bodyOf(grid, block) }));
  const symbols = new Map(placed.map(({ block, body }) => [`${body.x},${body.y}`, block.symbol]));

  for (const { block, body } of placed) {
    const joins = (across: number, down: number): boolean =>
      symbols.get(`${body.x + across * pitch.width},${body.y + down * pitch.height}`) ===
      block.symbol;
    const symbol = board.symbols[block.symbol] ?? '?';
    const strips = pitch.height === 1 ? [] : stripsOf(body, joins);
    for (const strip of strips) {
      if (pixels) drawSlab(canvas, strip, block);
      else drawPatch(canvas, strip, block, symbol);
    }
    if (strips.length > 0 && !pixels) continue;
    const face = symbolRow(grid, block);
    const onPaper = pixels || block.lit;
    if (onPaper) canvas.fill(face, paintOf(block));
    label(
      canvas,
      face,
      symbol,
      { foreground: inkOf(block, pixels), bold: !block.dimmed },
      'centre',
    );
  }
}

/** Draws a review's sign in place of a square's symbol, in reverse video if there are no pixels. */
export function drawSign(canvas: Canvas, grid: Grid, block: Block, sign: string): void {
  const face = symbolRow(grid, block);
  canvas.fill(face, grid.pixels ? paintOf(block) : 'white.light');
  label(canvas, face, sign, { foreground: 'night', bold: true }, 'centre');
}

/** A square's box without the gap to its right. Squares that are one row high have no gaps. */
function bodyOf({ origin, pitch }: Grid, { row, column }: Square): Box {
  const x = origin.x + Math.round(column * pitch.width);
  const y = origin.y + Math.round(row * pitch.height);
  return boxAt(x, y, pitch.width - (pitch.height > 1 ? 1 : 0), pitch.height);
}

/** The strips of a square, with the gap to its right if its group continues there. */
function stripsOf(body: Box, joins: (across: number, down: number) => boolean): Strip[] {
  const gap = { ...body, x: body.x + body.width, width: 1, runsOn: joins(0, 1) && joins(1, 1) };
  return [{ ...body, runsOn: joins(0, 1) }, ...(joins(1, 0) ? [gap] : [])];
}

/** Solid colour, with a shadow along its foot. */
function drawSlab(canvas: Canvas, strip: Strip, block: Block): void {
  const colour = colourOf(block.symbol);
  canvas.fill(solidOf(strip), paintOf(block));
  if (strip.runsOn) return;
  const foot = { ...inPixels(rowOf(strip, -1)), height: 1 };
  canvas.fillPixels(foot, block.lit ? colour : `${colour}.${block.dimmed ? 'faint' : 'dark'}`);
}

/** In ASCII mode, fills the square with its symbol. */
function drawPatch(canvas: Canvas, strip: Strip, block: Block, symbol: string): void {
  const solid = solidOf(strip);
  if (block.lit) canvas.fill(solid, paintOf(block));
  const text = symbol.repeat(Math.floor(solid.width / widthOf(symbol)));
  for (let row = 0; row < solid.height; row++) {
    canvas.write(rowOf(solid, row), text, { foreground: inkOf(block, false) });
  }
}

function solidOf(strip: Strip): Box {
  return strip.runsOn ? strip : { ...strip, height: strip.height - 1 };
}

function inkOf({ symbol, lit, dimmed }: Block, pixels: boolean): ThemeColour {
  return lit || (pixels && !dimmed) ? 'night' : colourOf(symbol);
}

function paintOf({ symbol, lit, dimmed }: Block): ThemeColour {
  return lit ? 'white.light' : dimmed ? `${colourOf(symbol)}.faint` : colourOf(symbol);
}
