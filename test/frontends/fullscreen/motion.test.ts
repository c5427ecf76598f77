import { expect, test } from 'vitest';
import { boardFromRows } from '../../../src/board/board.ts';
import { initialPosition, play } from '../../../src/board/rules.ts';
import { blocksOf, motionOf } from '../../../src/games/gridmatch/scene/motion.ts';

test('squares fall, then slide, and come to rest where the rules put them', () => {
  const from = boardFromRows(['#+-', '##+', '##-']);
  const move = { row: 2, column: 0 };
  const motion = motionOf(from, move);
  const path = Array.from({ length: 41 }, (_, at) =>
    motion.blocksAt((motion.lasts * at) / 40).find(({ symbol }) => from.symbols[symbol] === '+'),
  );
  expect(path.some(({ row, column }) => row > 0 && row < 2 && column === 1)).toBe(true);
  expect(path.some(({ row, column }) => row === 2 && column > 0 && column < 1)).toBe(true);
  const after = play(initialPosition(from, 'standard'), move).value.board;
  expect(motion.blocksAt(motion.lasts)).toEqual(blocksOf(after, []));
});
