import { type Box, boxAt, type Size } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import type { ThemeColour } from '../../../screen/paint.ts';
import { halves, MARK } from '../draw.ts';
import { cellAt, type Picture, SIZE } from '../picture.ts';
import { colourOf } from '../tiles.ts';

export interface PictureOptions {
  readonly pixels: boolean;
  /** For a tile that has left the hand. */
  readonly faded?: boolean;
  /** Cells that differ from this picture are marked. */
  readonly against?: Picture;
}

/** The box of a picture whose cells are `scale` pixels square. A row of the screen is two pixels. */
export function pictureSize(scale: number): Size {
  return { width: SIZE * scale, height: Math.ceil((SIZE * scale) / 2) };
}

/** A picture with a symbol in every cell. The box is a `pictureSize` of scale 2 or more. */
export function drawLarge(canvas: Canvas, box: Box, picture: Picture, look: PictureOptions): void {
  const scale = box.width / SIZE;
  for (const [row, cells] of picture.entries()) {
    for (const [column, cell] of [...cells].entries()) {
      const place = boxAt(box.x + scale * column, 2 * box.y + scale * row, scale, scale);
      // The symbol goes on a row of the screen that lies wholly inside the cell.
      const middle = {
        x: place.x + Math.floor((scale - 1) / 2),
        y: Math.floor((place.y + Math.floor(scale / 2)) / 2),
      };
      const colour = colourOf(cell);
      const wrong = look.against && cell !== cellAt(look.against, row, column);
      if (look.pixels)
        canvas.fillPixels(place, wrong && colour ? `${colour}.faint` : paintOf(cell, look));
      if (wrong) {
        const pen = look.pixels
          ? { foreground: colour }
          : ({ foreground: 'night', background: 'white.light' } as const);
        canvas.write(middle, look.pixels ? '><' : MARK, { ...pen, bold: true });
      } else if (look.pixels) {
        if (colour)
          canvas.write(middle, cell, { foreground: look.faded ? 'panel' : `${colour}.faint` });
      } else {
        canvas.write(middle, cell, { foreground: look.faded ? 'grey' : (colour ?? 'grey') });
      }
    }
  }
}

/** A tile at scale 1. Without pixels, one character stands for two cells: see `halves`. */
export function drawSmall(canvas: Canvas, box: Box, tile: Picture, look: PictureOptions): void {
  for (let row = 0; row < SIZE; row += 2) {
    for (let column = 0; column < SIZE; column++) {
      const at = { x: box.x + column, y: box.y + row / 2 };
      const [upper, lower] = [cellAt(tile, row, column), cellAt(tile, row + 1, column)];
      const colour = look.faded ? undefined : (colourOf(upper) ?? colourOf(lower));
      if (!look.pixels) {
        canvas.write(at, halves(upper, lower), { foreground: colour ?? 'grey' });
        continue;
      }
      canvas.fillPixels(boxAt(at.x, 2 * at.y, 1), paintOf(upper, look));
      if (row + 1 < SIZE) canvas.fillPixels(boxAt(at.x, 2 * at.y + 1, 1), paintOf(lower, look));
      const stamped = colour && upper === lower && column % 2 === 1;
      if (stamped) canvas.write(at, upper, { foreground: `${colour}.faint` });
    }
  }
}

function paintOf(cell: string, { faded }: PictureOptions): ThemeColour {
  const colour = colourOf(cell);
  if (faded) return colour ? 'line' : 'panel';
  return colour ?? 'glass';
}
