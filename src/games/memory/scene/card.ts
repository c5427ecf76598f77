import {
  type Box,
  boxAt,
  centred,
  inPixels,
  inset,
  type Point,
  rowOf,
} from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { drawFrame, drawSprite, label } from '../../../screen/draw.ts';
import { type CellStyle, HIGHLIGHT } from '../../../screen/paint.ts';
import { DRAWINGS } from '../ascii-shapes.ts';
import type { Card } from '../deal.ts';
import type { CardStatus } from '../state.ts';
import { type Tag, wordsToFit } from '../view.ts';
import { spriteOf } from './sprites.ts';

export interface CardStyle {
  readonly name: string;
  readonly card: Card;
  readonly side: CardStatus;
  /** How much of the card's width shows, from 0 (edge on) to 1 (flat). */
  readonly breadth: number;
  readonly lit: boolean;
  readonly pixels: boolean;
  readonly tag?: Tag;
}

/** The top of the box is the gap between this card and the one above. */
export function drawCard(canvas: Canvas, box: Box, look: CardStyle): void {
  if (look.pixels) drawInPixels(canvas, box, look);
  else drawInCharacters(canvas, boxAt(box.x, box.y + 1, box.width, box.height - 1), look);
  if (look.tag) drawTag(canvas, rowOf(box, -1), look.tag);
}

function drawTag(canvas: Canvas, band: Box, tag: Tag): void {
  canvas.fill(band, `${tag.sign.colour}.light`);
  const text = `${tag.sign.text} ${wordsToFit(tag, band.width - 2)}`;
  label(canvas, band, text, { foreground: 'night', bold: true }, 'centre');
}

function drawInPixels(canvas: Canvas, box: Box, look: CardStyle): void {
  const { x, y, width, height } = inPixels(box);
  const body = boxAt(x, y + 1, width, height - 1);
  if (look.breadth < 1) {
    const edge = Math.floor((width * (1 - look.breadth)) / 2);
    canvas.fillPixels(inset(body, edge, 0), look.side === 'down' ? 'card' : look.card.colour);
  } else if (look.side === 'down') {
    drawBack(canvas, body, look);
  } else {
    drawFace(canvas, body, rowOf(box, -1), look);
  }
}

function drawBack(canvas: Canvas, body: Box, { name, lit }: CardStyle): void {
  const field = inset(body, 1, 1);
  canvas.fillPixels(body, lit ? 'white.light' : 'card');
  canvas.fillPixels(field, 'card');
  const [middle, centre] = [(field.height - 1) / 2, (field.width - 1) / 2];
  for (let y = 0; y < field.height; y++) {
    for (let x = 0; x < field.width; x++) {
      const ring = Math.abs(x - centre) + Math.abs(y - middle);
      if (ring > 2 && ring % 3 === 1)
        canvas.fillPixels(boxAt(field.x + x, field.y + y, 1), 'weave');
    }
  }
  const row = boxAt(body.x, Math.floor((body.y + body.height / 2) / 2), body.width);
  label(canvas, row, ` ${name}  `, { background: 'card', bold: true }, 'centre');
}

/** A card in play is tinted and has a solid band. A matched one is dimmed. */
function drawFace(canvas: Canvas, body: Box, band: Box, look: CardStyle): void {
  const { colour, shape } = look.card;
  const matched = look.side === 'matched';
  canvas.fillPixels(body, matched ? 'panel' : `${colour}.faint`);

  const field = { ...body, height: body.height - 2 };
  const { sprite, scale } = spriteOf(shape, Math.min(field.width, field.height));
  const size = { width: (sprite[0]?.length ?? 0) * scale, height: sprite.length * scale };
  const paints = { '#': colour, o: `${colour}.light`, '=': `${colour}.dark` } as const;
  // Put an odd spare pixel above the sprite, since the band leaves a margin below.
  drawSprite(canvas, centred(size, { ...field, height: field.height + 1 }), sprite, paints, scale);

  const background = look.lit ? 'white.light' : matched ? 'panel' : colour;
  canvas.fill(band, background);
  const foreground = background === 'panel' ? colour : 'night';
  const corner = { x: band.x, y: Math.ceil(body.y / 2) };
  drawWords(canvas, band, corner, look, { foreground, bold: !matched });
}

function drawInCharacters(canvas: Canvas, body: Box, look: CardStyle): void {
  const { name, card, side, lit } = look;
  if (side === 'down') {
    if (lit) canvas.fill(body, 'accent');
    drawFrame(canvas, body, lit ? HIGHLIGHT : { foreground: 'grey' });
    label(
      canvas,
      rowOf(body, Math.floor((body.height - 1) / 2)),
      name,
      lit ? HIGHLIGHT : {},
      'centre',
    );
    return;
  }
  const pen = { foreground: card.colour, bold: side !== 'matched' };
  const isFramed = body.height >= 6 && body.width >= 11;
  if (isFramed) drawFrame(canvas, body, pen);
  const face = centred({ width: body.width, height: 4 }, body);
  for (const [row, text] of DRAWINGS[card.shape].entries()) {
    label(canvas, rowOf(face, row), text, pen, 'centre');
  }
  drawWords(canvas, inset(rowOf(face, -1), isFramed ? 1 : 0, 0), body, look, lit ? HIGHLIGHT : pen);
}

/** The colour, the shape if it fits, and a mark for how the card lies, which may move to the corner. */
function drawWords(
  canvas: Canvas,
  band: Box,
  corner: Point,
  { card, side }: CardStyle,
  pen: CellStyle,
): void {
  const mark = side === 'matched' ? '✓' : side === 'open' ? '▶' : '✗';
  const both = `${card.colour} ${card.shape}`;
  const words = both.length <= band.width ? both : card.colour;
  const markFits = words.length + 2 <= band.width;
  label(canvas, band, markFits ? `${mark} ${words}` : words, pen, 'centre');
  if (!markFits) canvas.write(corner, mark, { foreground: card.colour, bold: true });
}
