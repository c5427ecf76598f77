import { plural } from '../../../base/format.ts';
import { formatSquare, rowLetter, type Square } from '../../../base/square.ts';
import { type Board, symbolAt } from '../../../board/board.ts';
import { groupAt } from '../../../board/groups.ts';
import { type BoardState, isOver, MIN_GROUP, points } from '../../../board/rules.ts';
import { type Box, boxAt, centred, fits, type Size } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { label } from '../../../screen/draw.ts';
import type { Detail, Scene, SceneOptions } from '../../../screen/scene.ts';
import { widthOf } from '../../../screen/width.ts';
import type { Removed, State } from '../rules.ts';
import { symbolCounts } from '../view.ts';
import { drawBlocks, type Grid, symbolRow } from './blocks.ts';
import { blocksOf, motionOf } from './motion.ts';

/** The cells that a square may take, the smallest first. */
const PITCHES: readonly [Size, ...Size[]] = [
  { width: 2, height: 1 },
  { width: 3, height: 1 },
  { width: 4, height: 2 },
  { width: 6, height: 3 },
  { width: 8, height: 4 },
  { width: 10, height: 5 },
  { width: 12, height: 6 },
];

export function scene(position: State, options: SceneOptions<BoardState, Removed>): Scene {
  const { board } = position;
  const { before, events } = options;
  const grid = gridFor(board, options);
  const motion = before && events[0] && motionOf(before.board, events[0].square);

  const squares = Array.from({ length: board.height * board.width }, (_, at) => ({
    row: Math.floor(at / board.width),
    column: at % board.width,
  }));
  const named = (id: string | undefined): Square | undefined =>
    squares.find((square) => formatSquare(square) === id);

  return {
    minSize: sizeOf(board, PITCHES[0]),
    hotspots: squares.map((square) => ({
      id: formatSquare(square),
      box: boxOf(grid, square),
      act: symbolAt(board, square) === undefined ? undefined : formatSquare(square),
    })),
    staysInSight: blocksOf(board, []).map((square) => boxOf(grid, square)),
    durationMs: motion?.lasts,
    caption: (pointed) => captionOf(position, named(pointed)),
    details: (pointed) => detailsOf(position, named(pointed)),
    draw(canvas, pointed, age) {
      const square = named(pointed);
      drawTray(canvas, grid, board, square);
      if (motion && age < motion.lasts) {
        drawBlocks(canvas, grid, board, motion.blocksAt(age));
        return;
      }
      const group = square ? groupAt(board, square) : [];
      const removable = group.length >= MIN_GROUP[position.rules];
      drawBlocks(canvas, grid, board, blocksOf(board, removable ? group : []));
      if (square) drawCursor(canvas, grid, board, square, removable ? group.length : undefined);
    },
  };
}

/** The largest squares that fit, in the middle of the room. */
export function gridFor(board: Board, { room, pixels }: SceneOptions): Grid {
  const pitch = PITCHES.findLast((size) => fits(sizeOf(board, size), room)) ?? PITCHES[0];
  const whole = centred(sizeOf(board, pitch), room);
  return { origin: { x: whole.x + 3, y: whole.y + 1 }, pitch, pixels };
}

/** The board with its letters, numbers and margins. */
function sizeOf(board: Board, pitch: Size): Size {
  return { width: board.width * pitch.width + 4, height: board.height * pitch.height + 2 };
}

function boxOf({ origin, pitch }: Grid, { row, column }: Square): Box {
  return { x: origin.x + column * pitch.width, y: origin.y + row * pitch.height, ...pitch };
}

/** The board's background, row letters and column numbers. Those of the pointed square are lit. */
export function drawTray(
  canvas: Canvas,
  grid: Grid,
  board: Board,
  pointed: Square | undefined,
): void {
  const { origin, pitch, pixels } = grid;
  const width = board.width * pitch.width + (pitch.height > 1 ? 1 : 2);
  const height = board.height * pitch.height;
  if (pixels)
    canvas.fillPixels(boxAt(origin.x - 1, 2 * origin.y - 1, width, 2 * height + 1), 'panel');
  const pen = (lit: boolean) => ({ foreground: lit ? 'accent' : 'grey', bold: lit }) as const;
  for (let row = 0; row < board.height; row++) {
    const { y } = symbolRow(grid, { row, column: 0 });
    canvas.write({ x: origin.x - 3, y }, rowLetter(row).toUpperCase(), pen(row === pointed?.row));
  }
  for (let column = 0; column < board.width; column++) {
    const number = pitch.width > 2 ? column : column % 10;
    const under = { ...symbolRow(grid, { row: 0, column }), y: origin.y + height };
    label(canvas, under, `${number}`, pen(column === pointed?.column), 'centre');
  }
}

/** Brackets around the size of a group that can go, or else around the symbol. */
function drawCursor(canvas: Canvas, grid: Grid, board: Board, square: Square, size?: number): void {
  const face = symbolRow(grid, square);
  const inside = `${size ?? board.symbols[symbolAt(board, square) ?? -1] ?? ' '}`;
  const text = widthOf(inside) + 2 > face.width ? inside : `[${inside}]`;
  const box = centred({ width: widthOf(text), height: 1 }, face);
  canvas.write(box, text, { foreground: 'night', background: 'white.light', bold: true });
}

function captionOf(position: BoardState, square: Square | undefined): string {
  if (isOver(position)) return 'No group is left.';
  const { board, rules } = position;
  const size = square ? groupAt(board, square).length : 0;
  if (!square || size < MIN_GROUP[rules]) return '';
  const group = `${formatSquare(square)}: a group of ${size}`;
  return rules === 'samegame' ? `${group}, worth ${plural(points(size), 'point')}.` : `${group}.`;
}

/** How many of each symbol are left, and how many the group at this square would leave. */
function detailsOf(position: State, square: Square | undefined): Detail[] {
  const { board, rules } = position;
  const size = square ? groupAt(board, square).length : 0;
  const taken = square && size >= MIN_GROUP[rules] ? symbolAt(board, square) : undefined;
  return symbolCounts(position).map(({ symbol, count }) => [
    ['  ', symbol],
    symbol.text === board.symbols[taken ?? -1] ? `${count}, leaves ${count - size}` : `${count}`,
  ]);
}
