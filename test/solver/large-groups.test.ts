import { expect, it } from 'vitest';
import { groupAt } from '../../src/board/groups.ts';
import { legalMoves, points } from '../../src/board/rules.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { FEATURES } from '../../src/solver/weights.ts';
import { randomStart } from '../support/solver/boards.ts';

const WEIGHTS = [0, 3, 5, 7, 11, 13, 17, 19];

function isLarge(group) {
  const touching = (a, among) =>
    among.filter((b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1).length;
  const hubs = group.filter((square) => touching(square, group) >= 2);
  return group.some((square) => touching(square, hubs) >= 2);
}

it.each([
  [16, 16, 2],
  [15, 15, 3],
  [15, 15, 5],
  [6, 9, 3],
  [16, 16, 8],
])('values the large groups of %ix%i boards with %i symbols as the plain rules do', (...size) => {
  const kernel = createKernelPool().beam();
  let total = 0;
  for (let seed = 0; seed < 20; seed++) {
    const position = randomStart(seed, 'samegame', ...size);
    const { columns, height } = position.board;
    const beam = kernel.newBeam(2, 2, true, 1, 1, 0);
    columns.forEach((stack, column) => {
      for (const [level, symbol] of stack.entries())
        kernel.placeInBeam(beam, column, level, symbol);
    });
    for (let feature = 0; feature < FEATURES.length; feature++) kernel.setWeight(beam, feature, 0);
    for (const [symbol, weight] of WEIGHTS.entries()) kernel.setGroupWeight(beam, symbol, weight);

    const expected = legalMoves(position).reduce((sum, { row, column }) => {
      const group = groupAt(position.board, { row, column });
      const weight = WEIGHTS[columns[column][height - 1 - row]];
      return sum + (isLarge(group) ? points(group.length) * weight : 0);
    }, 0);
    expect(kernel.parentValue(beam, 0)).toBe(expected);
    total += expected;
  }
  expect(total).toBeGreaterThan(0);
});
