import type { Scene, SceneOptions } from '../../../screen/scene.ts';
import { type Marks, playedSign, SIGNS } from '../../reviewer.ts';
import { formatSquare, type Square } from '../../square.ts';
import { groupAt, type Removed, type State } from '../rules.ts';
import { drawBlocks, drawSign } from '../scene/blocks.ts';
import { blocksOf } from '../scene/motion.ts';
import { gridFor, scene } from '../scene/scene.ts';

/** The board with a sign on every square of the marked groups, and the other squares dimmed. */
export function markedScene(
  state: State,
  { played, better, verdict }: Marks<Square>,
  options: SceneOptions<State, Removed>,
): Scene {
  const { board } = state;
  const plain = scene(state, options);
  const grid = gridFor(board, options);
  const signs = new Map(
    [
      { move: better, sign: SIGNS.better },
      { move: played, sign: playedSign(verdict) },
    ].flatMap(({ move, sign }) =>
      (move ? groupAt(board, move) : []).map((square) => [formatSquare(square), sign] as const),
    ),
  );
  const blocks = blocksOf(board, []).map((block) => {
    const sign = signs.get(formatSquare(block));
    return { ...block, sign, lit: sign === SIGNS.better, dimmed: !sign };
  });
  return {
    ...plain,
    draw(canvas, _pointed, age) {
      plain.draw(canvas, undefined, age);
      if (signs.size === 0 || age < (plain.durationMs ?? 0)) return;
      drawBlocks(canvas, grid, board, blocks);
      for (const { sign, ...block } of blocks) if (sign) drawSign(canvas, grid, block, sign.text);
    },
  };
}
