import { formatSquare, type Square } from '../../../base/square.ts';
import { groupAt } from '../../../board/groups.ts';
import type { Scene, SceneOptions } from '../../../screen/scene.ts';
import { type Marks, playedSign, SIGNS, type Sign, type Why } from '../../reviewer.ts';
import type { Removed, State } from '../rules.ts';
import { drawBlocks, drawSign } from '../scene/blocks.ts';
import { type Block, blocksOf, motionOf } from '../scene/motion.ts';
import { drawTray, gridFor, scene } from '../scene/scene.ts';
import { labelOf, markedSquares } from './marks.ts';

/** The board with a sign on every square of the marked groups. A review dims the other squares. */
export function markedScene(
  state: State,
  { played, better, verdict, strays }: Marks<Square>,
  options: SceneOptions<State, Removed>,
): Scene {
  if (strays) return sceneWithStrays(state, strays, options);
  const { board } = state;
  const { before, events } = options;
  const grid = gridFor(board, options);
  const motion = before && events[0] && motionOf(before.board, events[0].square);
  const signed = (squares: readonly Square[] | undefined, sign: Sign): [string, Sign][] =>
    (squares ?? []).map((square) => [formatSquare(square), sign]);
  const why = verdict?.why;
  const moves = new Map([
    ...signed(better && groupAt(board, better), SIGNS.better),
    ...signed(played && groupAt(board, played), playedSign(verdict)),
  ]);
  const reasons = new Map([
    ...signed(why && markedSquares(why), SIGNS.reason),
    ...signed(why?.stray?.partners, SIGNS.partner),
  ]);
  const dim = (block: Block): Block => ({ ...block, dimmed: played !== undefined });
  const blocks = blocksOf(board, []).map((block) => {
    const [move, reason] = [moves.get(formatSquare(block)), reasons.get(formatSquare(block))];
    // A reason is about a square's symbol, so keep the symbol visible where no move hides it.
    const sign = reason ? `${move?.text ?? board.symbols[block.symbol]}${reason.text}` : move?.text;
    return { ...(sign ? block : dim(block)), sign, lit: move === SIGNS.better };
  });
  return {
    ...scene(state, options),
    caption: () => describeSigns(why, state),
    draw(canvas, _pointed, age) {
      drawTray(canvas, grid, board, undefined);
      if (motion && age < motion.lasts) {
        drawBlocks(canvas, grid, board, motion.blocksAt(age).map(dim));
        return;
      }
      drawBlocks(canvas, grid, board, blocks);
      for (const { sign, ...block } of blocks) if (sign) drawSign(canvas, grid, block, sign);
    },
  };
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

function describeSigns(why: Why | undefined, state: State): string {
  const [move, reason, partner] = [SIGNS.losing.text, SIGNS.reason.text, SIGNS.partner.text];
  if (why?.stray)
    return `${move} the move, ${reason} ${labelOf(why, state)}, ${partner} its partners.`;
  const isMarked = why && markedSquares(why).length > 0;
  return `${move} is the move${isMarked ? `; ${reason} marks what it leaves` : ''}.`;
}
