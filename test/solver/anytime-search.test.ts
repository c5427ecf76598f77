import { describe, expect, it } from 'vitest';
import { runSync } from '../../src/base/task.ts';
import { RULES } from '../../src/board/rules.ts';
import { AnytimeSearch } from '../../src/solver/anytime-search.ts';
import { nodeBudget, timeBudget } from '../../src/solver/budget.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { playOut, randomStart } from '../support/solver/boards.ts';
import { valueOfResult } from '../support/solver/reference.ts';

const SECOND_SLOT = { number: 1, of: 2 };
const kernels = createKernelPool();
const attempt = (position, resources) =>
  runSync(new AnytimeSearch(position, { kernels, ...resources }).run());

describe('an attempt', () => {
  // The second slot tries no proof, and looks at the board in a mirror.
  it('comes to the same par by beams alone as by the proof', () => {
    for (let seed = 0; seed < 60; seed++) {
      const position = randomStart(seed, 'standard', 5, 11, 4);
      const byProof = attempt(position, { budget: nodeBudget(1e8) });
      const byBeams = attempt(position, { budget: nodeBudget(1e8), slot: SECOND_SLOT });
      expect(byBeams).toMatchObject({ left: byProof.left, proven: true });
      expect(playOut(position, byBeams.moves).left).toBe(byProof.left);
    }
  });

  it.each(RULES)('short of work or memory, claims no false proof under %s rules', (rules) => {
    const size = rules === 'samegame' ? [5, 6, 4] : [7, 9, 4];
    let beaten = 0;
    for (let seed = 0; seed < 15; seed++) {
      const position = randomStart(seed, rules, ...size);
      const best = attempt(position, { budget: nodeBudget(1e8) });
      expect(best.proven).toBe(true);
      for (const resources of [{ budget: nodeBudget(1) }, { budget: nodeBudget(3000), bytes: 1 }]) {
        const { moves, proven, ...result } = attempt(position, resources);
        expect(playOut(position, moves)).toEqual(result);
        if (valueOfResult(rules, result) === valueOfResult(rules, best)) continue;
        expect(proven).toBe(false);
        beaten++;
      }
    }
    expect(beaten).toBeGreaterThan(5);
  });

  it('keeps to its memory, and spends the rest on other settings', () => {
    const own = createKernelPool();
    const position = randomStart(1, 'samegame', 15, 15, 5);
    const [once, often] = [100_000, 1_500_000].map((work) =>
      attempt(position, { kernels: own, budget: nodeBudget(work), bytes: 100_000 }),
    );
    expect(often.score).toBeGreaterThan(once.score);
    expect(own.beam().memory.buffer.byteLength).toBeLessThanOrEqual(2 ** 19);
  });

  it('uses most of its time, and ends within it', () => {
    let work = 0;
    const clock = () => work / 1000;
    const untilTime = timeBudget(0.8, clock);
    const budget = (spent) => {
      work = spent;
      return untilTime(spent);
    };
    attempt(randomStart(2, 'samegame', 15, 15, 5), { budget });
    expect(clock()).toBeGreaterThan(600);
    expect(clock()).toBeLessThan(810);
  });

  it('scores well at SameGame with little work', () => {
    const scores = [1, 2, 3, 4, 5, 6].map(
      (seed) =>
        attempt(randomStart(seed, 'samegame', 15, 15, 5), { budget: nodeBudget(400_000) }).score,
    );
    expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(2400);
  });
});
