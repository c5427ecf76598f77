import { formatSquare, type Square } from '../../../base/square.ts';
import { groupAt } from '../../../board/groups.ts';
import type { Scene, SceneOptions } from '../../../screen/scene.ts';
import { type Marks, playedSign, SIGNS, type Sign } from '../../reviewer.ts';
import type { Removed, State } from '../rules.ts';
import { drawBlocks, drawSign } from '../scene/blocks.ts';
import { type Block, blocksOf, motionOf } from '../scene/motion.ts';
import { drawTray, gridFor, scene } from '../scene/scene.ts';

/** The board with a sign on every square of the marked groups. A review dims the other squares. */
export function markedScene(
  state: State,
  { played, better, verdict }: Marks<Square>,
  options: SceneOptions<State, Removed>,
): Scene {
  const { board } = state;
  const { before, events } = options;
  const grid = gridFor(board, options);
  const motion = before && events[0] && motionOf(before.board, events[0].square);
  const signed = (move: Square | undefined, sign: Sign): [string, Sign][] =>
    (move ? groupAt(board, move) : []).map((square) => [formatSquare(square), sign]);
  const signs = new Map([
    ...signed(better, SIGNS.better),
    ...signed(played, playedSign(verdict)),
    ...(verdict?.why?.squares ?? []).map((square) => [formatSquare(square), SIGNS.reason] as const),
  ]);
  const dim = (block: Block): Block => ({ ...block, dimmed: played !== undefined });
  const blocks = blocksOf(board, []).map((block) => {
    const sign = signs.get(formatSquare(block));
    return { ...(sign ? block : dim(block)), sign, lit: sign === SIGNS.better };
  });
  return {
    ...scene(state, options),
    caption: () => `${SIGNS.losing.text} is the move; ${SIGNS.reason.text} marks what it leaves.`,
    draw(canvas, _pointed, age) {
      drawTray(canvas, grid, board, undefined);
      if (motion && age < motion.lasts) {
        drawBlocks(canvas, grid, board, motion.blocksAt(age).map(dim));
        return;
      }
      drawBlocks(canvas, grid, board, blocks);
      for (const { sign, ...block } of blocks) {
        // A reason is about a square's symbol, so keep the symbol visible.
        const symbol = sign === SIGNS.reason ? board.symbols[block.symbol] : '';
        if (sign) drawSign(canvas, grid, block, `${symbol}${sign.text}`);
      }
    },
  };
}
