import { expect, it } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { runSync } from '../../src/base/task.ts';
import { boardFromRows } from '../../src/board/board.ts';
import { initialPosition } from '../../src/board/rules.ts';
import { Beam } from '../../src/solver/beam.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { NO_SEQUENCE, planOf } from '../../src/solver/plan.ts';
import { traceLine } from '../../src/solver/portfolio.ts';
import { learnedConfig, loadNetwork, weightedConfig } from '../../src/solver/random-config.ts';
import { playOut, randomStart, squareNamed } from '../support/solver/boards.ts';

const kernel = createKernelPool().beam();
const network = loadNetwork();
const starts = Array.from({ length: 8 }, (_, seed) => randomStart(seed, 'samegame', 15, 15, 5));
const totalOf = (solutions) => solutions.reduce((sum, { score }) => sum + score, 0);

function search(start, config, width, guide?) {
  const beam = new Beam(kernel, start, config, width);
  if (guide) beam.favour(guide.boards, 250);
  let best = NO_SEQUENCE;
  while (beam.size > 0) {
    best = runSync(beam.expand(best.value)) ?? best;
    runSync(beam.narrow(width));
  }
  const plan = planOf(start, best, false);
  expect(playOut(start, plan.moves).score).toBe(best.value);
  return { ...plan, exhaustive: beam.exhaustive };
}

it('a beam with the network outscores one three times as wide without it', () => {
  const random = createRandom('beams');
  const learned = starts.map((start) => search(start, learnedConfig(start, random, network), 60));
  const weighted = starts.map((start) => search(start, weightedConfig(start, random), 180));
  expect(totalOf(learned)).toBeGreaterThan(totalOf(weighted));
  expect(learned.some(({ exhaustive }) => exhaustive)).toBe(false);
});

it.each([false, true])(
  'a narrow beam does better when guided by a line (mirrored: %s)',
  (mirrored) => {
    const random = createRandom('guides');
    const runs = starts.slice(0, 3).map((start) => {
      const config = { ...learnedConfig(start, random, network), mirrored };
      const line = traceLine(start, search(start, config, 300));
      return { plain: search(start, config, 12), guided: search(start, config, 12, line) };
    });
    const gain = totalOf(runs.map((run) => run.guided)) - totalOf(runs.map((run) => run.plain));
    expect(gain).toBeGreaterThan(1000);
  },
);

it('a line has the board before each move, and saves the symbol of its largest group', () => {
  const start = initialPosition(boardFromRows(['@###', '@#--']), 'samegame');
  const { boards, saved } = traceLine(start, { moves: ['a0', 'a0', 'b0'].map(squareNamed) });
  expect(boards.map(({ columns }) => columns.flat().length)).toEqual([8, 6, 2]);
  expect(start.board.symbols[saved]).toBe('#');
});
