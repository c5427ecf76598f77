import { type Box, boxAt, inPixels, type Point, rowOf, type Size } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import type { Paint } from '../../screen/paint.ts';
import { widthOf } from '../../screen/width.ts';
import type { Square } from '../square.ts';
import type { Board } from './board.ts';
import type { Block } from './scene-motion.ts';
import { colourOf } from './view.ts';

/** Where the squares go on the screen. */
export interface Grid {
  readonly origin: Point;
  /** The cells that one square takes, with the gap to its right and below. */
  readonly pitch: Size;
  readonly pixels: boolean;
}

/** The row of a square on which its symbol stands. */
export function faceOf(grid: Grid, square: Square): Box {
  const body = bodyOf(grid, square);
  return rowOf(body, Math.floor((body.height - 1) / 2));
}

export function drawBlocks(
  canvas: Canvas,
  grid: Grid,
  board: Board,
  blocks: readonly Block[],
): void {
  if (grid.pixels) drawSlabs(canvas, grid, blocks);
  for (const block of blocks) {
    const symbol = board.symbols[block.symbol] ?? '?';
    if (grid.pixels)
      label(canvas, faceOf(grid, block), symbol, { ink: 'night', bold: true }, 'centre');
    else drawInSymbols(canvas, bodyOf(grid, block), symbol, block);
  }
}

/** A square less its gap. One that is a single row high has no room for a gap. */
function bodyOf({ origin, pitch }: Grid, { row, column }: Square): Box {
  const x = origin.x + Math.round(column * pitch.width);
  const y = origin.y + Math.round(row * pitch.height);
  return boxAt(x, y, pitch.width - (pitch.height > 1 ? 1 : 0), pitch.height);
}

/** Neighbours of one symbol run together, so that a group is one slab with a shadow under it. */
function drawSlabs(canvas: Canvas, grid: Grid, blocks: readonly Block[]): void {
  const { pitch } = grid;
  const placed = blocks.map((block) => ({ block, body: bodyOf(grid, block) }));
  const symbols = new Map(placed.map(({ block, body }) => [`${body.x},${body.y}`, block.symbol]));

  for (const { block, body } of placed) {
    const colour = colourOf(block.symbol);
    const paint: Paint = block.lit ? `${colour}.light` : colour;
    if (pitch.height === 1) {
      canvas.fill(body, paint);
      continue;
    }
    const joins = (across: number, down: number): boolean =>
      symbols.get(`${body.x + across * pitch.width},${body.y + down * pitch.height}`) ===
      block.symbol;
    const strip = ({ x, y, width, height }: Box, runsOn: boolean): void => {
      canvas.fillPixels(boxAt(x, y, width, runsOn ? height : height - 2), paint);
      if (!runsOn)
        canvas.fillPixels(boxAt(x, y + height - 2, width), block.lit ? colour : `${colour}.dark`);
    };
    const slab = inPixels(body);
    strip(slab, joins(0, 1));
    if (joins(1, 0))
      strip({ ...slab, x: slab.x + slab.width, width: 1 }, joins(0, 1) && joins(1, 1));
  }
}

/** With no pixels a square is a patch of its symbol, so that groups show by their texture. */
function drawInSymbols(canvas: Canvas, body: Box, symbol: string, block: Block): void {
  const colour = colourOf(block.symbol);
  const pen = block.lit ? ({ ink: 'night', paper: `${colour}.light` } as const) : { ink: colour };
  const across = body.height > 1 ? Math.floor(body.width / widthOf(symbol)) : 1;
  if (block.lit) canvas.fill(body, `${colour}.light`);
  for (let row = 0; row < body.height; row++) {
    label(canvas, rowOf(body, row), symbol.repeat(across), pen, 'centre');
  }
}
