import { type Box, boxAt, type Point, rowOf } from './box.ts';
import { type Canvas, graphemes } from './canvas.ts';
import type { CellStyle, ThemeColour } from './paint.ts';
import { escapeControlCodes, lineWidth, type StyledLine, spansOf } from './text.ts';
import { widthOf } from './width.ts';

/** Rows of pixels, a character each. A character that is given no colour is transparent. */
export type Sprite = readonly string[];

/** Text cut to a width, with a mark where it was cut. */
export function clip(text: string, width: number): string {
  const whole = escapeControlCodes(text);
  if (widthOf(whole) <= width) return whole;
  let kept = '';
  for (const character of graphemes(whole)) {
    if (widthOf(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Text on the top row of a box, cut to fit. */
export function label(
  canvas: Canvas,
  box: Box,
  text: string,
  style: CellStyle = {},
  side: 'left' | 'centre' | 'right' = 'left',
): void {
  const shown = clip(text, box.width);
  const spare = box.width - lineWidth(shown);
  const indent = { left: 0, centre: Math.floor(spare / 2), right: spare }[side];
  canvas.write({ x: box.x + indent, y: box.y }, shown, style);
}

/** A line of line mode, in its own colours, on the top row of a box. */
export function drawLine(canvas: Canvas, box: Box, line: StyledLine): void {
  let { x } = box;
  for (const { text, colour, bold } of spansOf(line)) {
    const left = box.x + box.width - x;
    if (left > 0) x = canvas.write({ x, y: box.y }, clip(text, left), { foreground: colour, bold });
  }
}

/** A border on the outermost cells of a box. */
export function drawFrame(canvas: Canvas, box: Box, style: CellStyle): void {
  const edge = '─'.repeat(Math.max(0, box.width - 2));
  canvas.write(box, `╭${edge}╮`, style);
  canvas.write(rowOf(box, -1), `╰${edge}╯`, style);
  for (let y = box.y + 1; y < box.y + box.height - 1; y++) {
    for (const x of [box.x, box.x + box.width - 1]) canvas.write({ x, y }, '│', style);
  }
}

/** Draws a sprite. `at` is in pixels. */
export function drawSprite(
  canvas: Canvas,
  at: Point,
  sprite: Sprite,
  colours: Readonly<Record<string, ThemeColour>>,
  scale = 1,
): void {
  for (const [y, row] of sprite.entries()) {
    for (const [x, character] of [...row].entries()) {
      const colour = colours[character];
      if (colour)
        canvas.fillPixels(boxAt(at.x + x * scale, at.y + y * scale, scale, scale), colour);
    }
  }
}
