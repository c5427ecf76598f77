import { type Box, boxAt, inPixels } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import type { Paint } from '../../screen/paint.ts';
import { MARK } from './draw.ts';
import { CLEAR, cellAt, type Picture, SIZE } from './picture.ts';
import { colourOf } from './tiles.ts';

export interface Look {
  readonly pixels: boolean;
  /** For a tile that has left the hand. */
  readonly faded?: boolean;
  /** Cells that differ from this picture are marked. */
  readonly against?: Picture;
}

/** A picture with a symbol in every cell. The box is a whole number of times 22 by 11. */
export function drawLarge(canvas: Canvas, box: Box, picture: Picture, look: Look): void {
  const scale = box.height / SIZE;
  for (const [row, cells] of picture.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      const place = boxAt(box.x + 2 * scale * column, box.y + scale * row, 2 * scale, scale);
      const middle = { x: place.x + scale - 1, y: place.y + Math.floor((scale - 1) / 2) };
      const colour = colourOf(cell);
      if (look.pixels) canvas.fill(place, paintOf(cell, look));
      if (look.against && cell !== cellAt(look.against, row, column)) {
        const paper = look.pixels ? undefined : 'white.light';
        const ink = look.pixels && !colour ? 'text' : 'night';
        canvas.write(middle, look.pixels ? '><' : MARK, { ink, paper, bold: true });
      } else if (look.pixels) {
        if (colour) canvas.write(middle, cell, { ink: look.faded ? 'panel' : `${colour}.faint` });
      } else {
        canvas.write(middle, cell, { ink: look.faded ? 'grey' : (colour ?? 'grey') });
      }
    }
  }
}

/** A tile at two of its rows to one of the screen's. It has one ink, so characters can do that too. */
export function drawSmall(canvas: Canvas, box: Box, tile: Picture, look: Look): void {
  const { x, y } = inPixels(box);
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) {
      const cell = cellAt(tile, row, column);
      if (look.pixels) canvas.fillPixels(boxAt(x + column, y + row, 1), paintOf(cell, look));
      else if (row % 2 === 0) {
        const below = cellAt(tile, row + 1, column);
        const ink = look.faded ? undefined : (colourOf(cell) ?? colourOf(below));
        canvas.write({ x: x + column, y: box.y + row / 2 }, halves(cell, below), {
          ink: ink ?? 'grey',
        });
      }
    }
  }
}

function paintOf(cell: string, { faded }: Look): Paint {
  const colour = colourOf(cell);
  if (faded) return colour ? 'line' : 'panel';
  return colour ?? 'glass';
}

function halves(upper: string, lower: string): string {
  if (upper === lower) return upper;
  return upper === CLEAR ? '_' : '"';
}
