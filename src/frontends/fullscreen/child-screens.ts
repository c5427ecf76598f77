// The win and the question before leaving, for a player who cannot read.
import { type Box, boxAt, centred, inPixels, inset, rowOf, type Size } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawFrame, drawSprite, label, type Sprite } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import type { Colour } from '../../screen/text.ts';
import type { Round } from '../../session/round.ts';
import { starsOf } from '../../session/stars.ts';
import { drawConfetti, STAR } from './game-over.ts';
import { endButtons } from './shortcuts.ts';
import type { Control, Layer, LeaveDialog, RenderContext } from './ui-state.ts';
import { drawButton, drawWindow } from './widgets.ts';

const SMILE: Sprite = [
  '....#######....',
  '..###########..',
  '.#############.',
  '.###oo###oo###.',
  '####oo###oo####',
  '###############',
  '###############',
  '###o#######o###',
  '###oo#####oo###',
  '.###ooooooo###.',
  '.#####ooo#####.',
  '..###########..',
  '....#######....',
];

/** A button that is known by its colour and its sign. */
interface PictureButton {
  readonly colour: Colour;
  readonly sign: Sprite;
  readonly size: Size;
}

const PLAY: PictureButton = {
  colour: 'green',
  sign: [
    '##......',
    '####....',
    '######..',
    '########',
    '########',
    '######..',
    '####....',
    '##......',
  ],
  size: { width: 30, height: 8 },
};
const LEVEL_UP: PictureButton = {
  colour: 'blue',
  sign: ['...##...', '..####..', '.######.', '########', '...##...', '...##...'],
  size: { width: 14, height: 7 },
};

/** The win at its smallest: the picture, an empty row, and the large button. */
const PICTURE_ROWS = 8;
const WIN: Size = { width: 62, height: PICTURE_ROWS + 1 + PLAY.size.height };
const QUESTION: Size = { width: 40, height: PLAY.size.height + 4 };
const CLOSE = { kind: 'close' } as const;

/** A smile and the stars that were won, over a large button that deals again. Nothing hides it. */
export function winLayer(round: Round, room: Box, { session, pixels }: RenderContext): Layer {
  const scale = Math.max(1, Math.floor(Math.min(room.width / WIN.width, room.height / WIN.height)));
  const scaled = ({ width, height }: Size): Size => ({
    width: width * scale,
    height: height * scale,
  });
  const whole = centred(scaled(WIN), room);
  const { height } = scaled(PLAY.size);
  const lower = { ...rowOf(whole, -height), height };
  const large = centred(scaled(PLAY.size), lower);
  const beside = { ...lower, x: large.x + large.width, width: (lower.width - large.width) / 2 };
  const buttons = endButtons(session, round)
    .filter(({ command }) => command !== 'menu')
    .map(({ word, command }, at) => {
      const look = at === 0 ? PLAY : LEVEL_UP;
      const box = at === 0 ? large : centred(scaled(look.size), beside);
      return { id: word, act: command, box, look };
    });
  return {
    name: 'ending',
    controls: buttons,
    draw(canvas, pointed) {
      canvas.fill(room, 'night');
      if (pixels) {
        drawConfetti(canvas, rowOf(room, 0), round.seed);
        drawConfetti(canvas, rowOf(room, -1), `${round.seed} below`);
      }
      const picture = { ...whole, height: PICTURE_ROWS * scale };
      drawSmileAndStars(canvas, picture, starsOf(round), scale, pixels);
      for (const button of buttons)
        drawPictureButton(canvas, button, button.look, button.id === pointed, scale, pixels);
    },
  };
}

/** The cursor starts on the large button, which plays on. No letter answers, since it may be stray. */
export function leaveLayer(
  { word, command }: LeaveDialog,
  area: Box,
  { pixels }: RenderContext,
): Layer {
  // At the bottom, the button that leaves is below the board, where no click for the game can land.
  const box = { ...centred(QUESTION, area), y: area.height - QUESTION.height };
  const upper = { ...rowOf(box, 1), height: PLAY.size.height };
  const stay = { id: 'Play on', act: CLOSE, box: centred(PLAY.size, upper) };
  const leave = {
    id: word,
    act: command,
    box: centred({ width: word.length + 4, height: 1 }, rowOf(box, -2)),
  };
  return {
    name: 'leave',
    controls: [stay, leave],
    draw(canvas, pointed) {
      drawWindow(canvas, box, 'Leave this game?', 'dim');
      drawPictureButton(canvas, stay, PLAY, pointed === stay.id, 1, pixels);
      drawButton(canvas, leave.box, `▼ ${word}`, pointed === word ? HIGHLIGHT : {}, pixels);
    },
  };
}

/** A dialog that a click anywhere closes, except on its own controls and on the bar. */
export function closedByAnyClick(layer: Layer, { width, height }: Size): Layer {
  const anywhere = { id: 'anywhere', box: boxAt(0, 0, width, height - 1), act: CLOSE };
  return { ...layer, buttons: [...(layer.buttons ?? []), anywhere] };
}

/** Stars that were not won are left out, so that no win looks like less than a win. */
function drawSmileAndStars(
  canvas: Canvas,
  box: Box,
  stars: number,
  scale: number,
  pixels: boolean,
): void {
  const sprites = [SMILE, ...Array.from({ length: stars }, () => STAR)];
  const widths = sprites.map((sprite) => (widthOf(sprite) + 3) * scale);
  let { x } = centred({ width: widths.reduce((sum, more) => sum + more), height: 1 }, box);
  for (const [at, sprite] of sprites.entries()) {
    const width = widths[at] as number;
    drawCentred(canvas, { ...box, x, width }, sprite, 'yellow', scale, pixels);
    x += width;
  }
}

function drawPictureButton(
  canvas: Canvas,
  { id, box }: Control,
  { colour, sign }: PictureButton,
  isLit: boolean,
  scale: number,
  pixels: boolean,
): void {
  const face = inset(box, 1, 1);
  if (pixels) {
    canvas.fillPixels(inPixels(box), isLit ? 'white.light' : `${colour}.dark`);
    canvas.fillPixels(inset(inPixels(box), 1, 1), colour);
  } else drawFrame(canvas, box, isLit ? HIGHLIGHT : { foreground: colour });
  drawCentred(canvas, { ...face, height: face.height - 1 }, sign, 'text', scale, pixels);
  const pen = pixels ? ({ foreground: 'night', background: colour, bold: true } as const) : {};
  label(canvas, rowOf(face, -1), id, pen, 'centre');
}

/** Without graphics, each character stands for two pixels, one above the other. */
function drawCentred(
  canvas: Canvas,
  box: Box,
  sprite: Sprite,
  colour: Colour | 'text',
  scale: number,
  pixels: boolean,
): void {
  if (pixels) {
    const size = { width: widthOf(sprite) * scale, height: sprite.length * scale };
    drawSprite(canvas, centred(size, inPixels(box)), sprite, { '#': colour, o: 'night' }, scale);
    return;
  }
  const at = centred({ width: widthOf(sprite), height: Math.ceil(sprite.length / 2) }, box);
  for (let row = 0; row < at.height; row++) {
    const [upper = '', lower = ''] = sprite.slice(2 * row);
    const marks = [...upper].map(
      (top, x) => " .'#"[2 * Number(top === '#') + Number(lower[x] === '#')],
    );
    canvas.write(rowOf(at, row), marks.join(''), { foreground: colour });
  }
}

function widthOf(sprite: Sprite): number {
  return sprite[0]?.length ?? 0;
}
