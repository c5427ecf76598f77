import { type Box, boxAt, centred, inPixels } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawSprite, label, type Sprite } from '../../screen/draw.ts';
import type { ThemeColour } from '../../screen/paint.ts';

/** A lit match and the name. Each letter of the sprite stands for a colour in `INKS`. */
const LOGO: Sprite = [
  '..r......................................................',
  '.rro.....r...r..ooo..yyyyy..gggg.c...c.bbbb...ppp..r...r.',
  'royor....rr.rr.o...o...y...g.....c...c.b...b.p...p..r.r..',
  'oywyo....r.r.r.ooooo...y...g.....ccccc.bbbb..p...p...r...',
  '.oRo.....r...r.o...o...y...g.....c...c.b...b.p...p..r.r..',
  '..s......r...r.o...o...y....gggg.c...c.bbbb...ppp..r...r.',
  '..s......................................................',
  '..s......................................................',
];

const INKS: Readonly<Record<string, ThemeColour>> = {
  r: 'red',
  R: 'red.dark',
  o: 'orange',
  y: 'yellow',
  g: 'green',
  c: 'cyan',
  b: 'blue',
  p: 'purple',
  w: 'white',
  s: 'yellow.dark',
};

export const LOGO_ROWS = LOGO.length / 2;

/** The name, as large as fits a box. */
export function drawLogo(canvas: Canvas, box: Box, pixels: boolean): void {
  if (!pixels) {
    const row = boxAt(box.x, box.y + Math.floor((box.height - 1) / 2), box.width);
    label(canvas, row, '(o====  M A T C H B O X', { foreground: 'accent', bold: true }, 'centre');
    return;
  }
  const width = LOGO[0]?.length ?? 0;
  const scale = Math.floor(Math.min(box.width / width, box.height / LOGO_ROWS));
  const at = centred({ width: width * scale, height: LOGO.length * scale }, inPixels(box));
  drawSprite(canvas, at, LOGO, INKS, scale);
}
