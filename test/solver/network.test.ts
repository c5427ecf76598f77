import { describe, expect, it } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { countsOf, squaresLeft } from '../../src/board/board.ts';
import { legalMoves, play } from '../../src/board/rules.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { loadNetwork, suitsNetwork } from '../../src/solver/random-config.ts';
import { randomStart } from '../support/solver/boards.ts';

const CHANNELS = 32;
const FIRST_TOTAL_ROW = 8 * 3 * 512;
const FIRST_HIDDEN_ROW = FIRST_TOTAL_ROW + 5 * 128;
const bytes = loadNetwork();
const weights = new Int16Array(new Uint8Array(bytes).buffer);

const range = (length) => Array.from({ length }, (_, at) => at);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const sumOfRows = (rows) => range(CHANNELS).map((at) => sum(rows.map((row) => row[at])));
const rowAt = (row) => weights.subarray(row * CHANNELS, (row + 1) * CHANNELS);

/** The rows of kernel/patterns.ts for one square, worked out square by square. */
function patternRows(columns, column, level, [saved, second]) {
  const [left = [], own, right = []] = [-1, 0, 1].map((step) => columns[column + step]);
  const symbol = own[level];
  const pattern = (test) => sum(range(9).map((bit) => (test(level + bit - 4) ? 1 << bit : 0)));
  const holds = (stack, wanted) => (at) => stack[at] === wanted;
  const pairsWithin = (fall) => (at) =>
    own[at] !== undefined &&
    [left, right, own].some((stack) =>
      stack.some((other, height) => {
        const gap = Math.abs(height - at);
        return other === own[at] && (stack === own ? gap > 0 && gap <= fall + 1 : gap <= fall);
      }),
    );
  const top = ({ length }) => (length === 0 ? 0 : Math.min(12, Math.max(1, length - level + 6)));
  const under = own.slice(0, level).filter((other) => other === saved).length;
  const role = symbol === saved ? 0 : symbol === second ? 1 : 2;
  return [
    [0, pattern(holds(left, symbol))],
    [0, pattern(holds(right, symbol))],
    [1, pattern(holds(own, symbol))],
    [2, pattern(holds(own, symbol === saved ? second : saved))],
    [3, pattern(pairsWithin(0))],
    [4, pattern(pairsWithin(1))],
    [5, pattern(pairsWithin(3))],
    [6, level * 32 + Math.min(7, under) * 4 + Math.min(3, own.length - 1 - level)],
    [7, top(left) * 16 + top(right)],
  ].map(([table, index]) => rowAt((table * 3 + role) * 512 + index));
}

/** The network's estimate plus the saved symbol as one group, in 64ths of a point. */
function plainValue(board) {
  const { columns } = board;
  const counts = countsOf(board);
  const early = counts[0] >= 25;
  const rank = (symbol) => (early && symbol === 0 ? 1000 : counts[symbol]);
  const roles = range(counts.length).sort((a, b) => rank(b) - rank(a));
  const inputs = sumOfRows(
    columns.flatMap((stack, column) =>
      stack.map((_, level) =>
        sumOfRows(patternRows(columns, column, level, roles)).map((part) => Math.max(0, part)),
      ),
    ),
  ).map((input) => Math.min(input, 2 ** 15 - 1));
  const single = Math.min(3, counts.filter((count) => count === 1).length);
  const totals = [
    ...roles.slice(0, 3).map((symbol) => counts[symbol]),
    Math.min(127, squaresLeft(board) >> 1),
    (early ? 64 : 0) + single * 16 + columns.length - 1,
  ];
  const offsets = sumOfRows(totals.map((value, at) => rowAt(FIRST_TOTAL_ROW + at * 128 + value)));
  const layer = weights.subarray(FIRST_HIDDEN_ROW * CHANNELS);
  const hidden = offsets.map((offset, unit) => {
    const weightOf = (input) => layer[(input & ~1) * CHANNELS + unit * 2 + (input & 1)];
    return Math.max(0, offset + (sum(inputs.map((value, input) => value * weightOf(input))) >> 11));
  });
  const output = rowAt(FIRST_HIDDEN_ROW + CHANNELS);
  const estimate = sum(hidden.map((value, unit) => value * output[unit])) >> 5;
  return estimate + 64 * Math.max(0, counts[roles[0]] - 2) ** 2;
}

function kernelValue(kernel, { columns }) {
  const beam = kernel.newBeam(2, 2, true, 1, 1, 0);
  columns.forEach((stack, column) => {
    for (const [level, symbol] of stack.entries()) kernel.placeInBeam(beam, column, level, symbol);
  });
  const address = kernel.useNetwork(beam, 64, 0, 0);
  new Uint8Array(kernel.memory.buffer, address).set(bytes);
  return kernel.parentValue(beam, 0);
}

describe('the network', () => {
  it.each([
    [15, 15],
    [16, 16],
    [12, 16],
  ])('gives what plain arithmetic does, all through a game of %ix%i', (rows, columns) => {
    const kernel = createKernelPool().beam();
    const random = createRandom('network', rows);
    let position = randomStart(rows, 'samegame', rows, columns, 5);
    let turn = 0;
    for (let moves = legalMoves(position); moves.length > 0; moves = legalMoves(position)) {
      if (turn++ % 4 === 0)
        expect(kernelValue(kernel, position.board)).toBe(plainValue(position.board));
      position = play(position, random.pick(moves)).value;
    }
    expect(turn).toBeGreaterThan(30);
  });

  it.each([
    [15, 15, 5, true],
    [14, 14, 5, true],
    [10, 10, 5, false],
    [15, 15, 4, false],
    [15, 15, 6, false],
  ])('is used on %ix%i with %i symbols: %s', (rows, columns, symbols, used) => {
    expect(suitsNetwork(randomStart(1, 'samegame', rows, columns, symbols).board)).toBe(used);
  });
});
