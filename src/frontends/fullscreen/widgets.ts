import { type Box, boxAt, inset } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawFrame, label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import type { CellStyle, ThemeColour } from '../../screen/paint.ts';
import { lineWidth } from '../../screen/text.ts';

/** A framed box that hides what is under it, with a title in its top edge. */
export function drawWindow(
  canvas: Canvas,
  box: Box,
  title: string,
  foreground: ThemeColour = 'line',
): void {
  canvas.fill(box, 'panel');
  drawFrame(canvas, box, { foreground });
  if (title !== '')
    label(canvas, inset(box, 2, 0), ` ${title} `, { foreground: 'accent', bold: true });
}

/** Boxes for buttons side by side, from the left of a row. */
export function buttonBoxes(words: readonly string[], row: Box): Box[] {
  let { x } = row;
  return words.map((word) => {
    const box = boxAt(x, row.y, lineWidth(word) + 2);
    x += box.width + 1;
    return box;
  });
}

/** Without `pixels` there may be no background to show where a button ends, so it has brackets. */
export function drawButton(
  canvas: Canvas,
  box: Box,
  word: string,
  pen: CellStyle,
  pixels: boolean,
): void {
  canvas.write(box, pixels ? ` ${word} ` : `[${word}]`, { background: 'glass', ...pen });
}

/** Wraps text to a box. Text that does not fit is joined to the last row, which `label` cuts. */
export function wrapToBox(text: string, { width, height }: Box): string[] {
  const rows = wrap(text, width);
  if (rows.length <= height) return rows;
  return [...rows.slice(0, height - 1), rows.slice(height - 1).join(' ')];
}
