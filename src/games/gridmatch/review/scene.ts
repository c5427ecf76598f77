import { formatSquare, type Square } from '../../../base/square.ts';
import { type Box, boxAt, fits } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { label } from '../../../screen/draw.ts';
import type { Scene, SceneOptions } from '../../../screen/scene.ts';
import { type Marks, playedSign, SIGNS } from '../../reviewer.ts';
import type { Removed, State } from '../rules.ts';
import { drawBlocks, drawSign, type Grid } from '../scene/blocks.ts';
import { type Block, blocksOf, motionOf } from '../scene/motion.ts';
import { drawTray, gridFor, scene } from '../scene/scene.ts';
import { isDrawn, type Marked, markAfter, markBefore, partnerLabel, reasonLabel } from './marks.ts';

/**
 * The board with a sign on every marked square. A review dims the other squares. Where the coach's
 * reason has a stray, the board after the move stands beside it, if both fit.
 */
export function markedScene(
  state: State,
  marks: Marks<Square>,
  options: SceneOptions<State, Removed>,
): Scene {
  if (marks.strays) return sceneWithStrays(state, marks.strays, options);
  const { board } = state;
  const { before, events, room } = options;
  const plain = scene(state, options);
  const marked = markBefore(state, marks);
  const caption = () => describeSigns(marked, marks);
  const after = marks.turnedDown && markAfter(state, marks);
  const half = boxAt(room.x, room.y + 1, Math.floor(room.width / 2), room.height - 1);

  if (after && marks.played && fits(plain.minSize, half)) {
    const move = formatSquare(marks.played);
    const drawHalf = (canvas: Canvas, shown: Marked, title: string, box: Box): void => {
      const grid = gridFor(board, { ...options, room: box });
      const { x, y } = grid.origin;
      label(canvas, boxAt(x, y - 2, box.x + box.width - x), title, { bold: true });
      drawTray(canvas, grid, board, undefined);
      drawMarked(canvas, grid, shown, marks);
    };
    return {
      ...plain,
      caption,
      draw(canvas) {
        drawHalf(canvas, marked, `Before ${move}`, half);
        drawHalf(canvas, after, `After ${move}`, { ...half, x: half.x + half.width });
      },
    };
  }

  const grid = gridFor(board, options);
  const motion = before && events[0] && motionOf(before.board, events[0].square);
  const dim = (block: Block): Block => ({ ...block, dimmed: marks.played !== undefined });
  return {
    ...plain,
    caption,
    draw(canvas, _pointed, age) {
      drawTray(canvas, grid, board, undefined);
      if (motion && age < motion.lasts)
        drawBlocks(canvas, grid, board, motion.blocksAt(age).map(dim));
      else drawMarked(canvas, grid, marked, marks);
    },
  };
}

function drawMarked(
  canvas: Canvas,
  grid: Grid,
  { position: { board }, kinds }: Marked,
  { played, verdict }: Marks<Square>,
): void {
  const blocks = blocksOf(board, []).map((block) => {
    const kind = kinds.get(formatSquare(block));
    // A reason is about a square's symbol, so its signs keep the symbol visible.
    const symbol = kind === 'reason' || kind === 'partner' ? board.symbols[block.symbol] : '';
    const sign = kind && `${symbol}${(kind === 'played' ? playedSign(verdict) : SIGNS[kind]).text}`;
    return { ...block, sign, lit: kind === 'better', dimmed: !kind && played !== undefined };
  });
  drawBlocks(canvas, grid, board, blocks);
  for (const { sign, ...block } of blocks) if (sign) drawSign(canvas, grid, block, sign);
}

/** The board as in play, with a sign on each stray once the squares have landed. */
function sceneWithStrays(
  state: State,
  strays: readonly Square[],
  options: SceneOptions<State, Removed>,
): Scene {
  const { board } = state;
  const plain = scene(state, options);
  const grid = gridFor(board, options);
  const { text } = SIGNS.reason;
  return {
    ...plain,
    draw(canvas, pointed, age) {
      plain.draw(canvas, pointed, age);
      if (age < (plain.durationMs ?? 0)) return;
      for (const block of blocksOf(board, strays).filter(({ lit }) => lit)) {
        // The sign covers the cursor, so it takes the cursor's brackets where they fit.
        const hasCursor = formatSquare(block) === pointed && grid.pitch.width > 2;
        const sign = hasCursor ? `[${text}]` : `${board.symbols[block.symbol]}${text}`;
        drawSign(canvas, grid, { ...block, lit: hasCursor }, sign);
      }
    },
  };
}

/** Lists only the signs that are drawn. */
function describeSigns(marked: Marked, marks: Marks<Square>): string {
  const signs = [
    `${SIGNS.losing.text} tried`,
    isDrawn('reason', [marked]) && `${SIGNS.reason.text} ${reasonLabel(marked.position, marks)}`,
    isDrawn('partner', [marked]) && `${SIGNS.partner.text} ${partnerLabel(marked, marks)}`,
  ];
  return `${signs.filter(Boolean).join(', ')}.`;
}
