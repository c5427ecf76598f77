import { describe, expect, it } from 'vitest';
import { runSync } from '../../src/base/task.ts';
import { BoardSearch } from '../../src/solver/board-search.ts';
import { createKernelPool } from '../../src/solver/kernel.ts';
import { solve } from '../../src/solver/solve.ts';
import { playOut, randomStart } from '../support/solver/boards.ts';

const kernels = createKernelPool();
const start = randomStart(1, 'samegame', 15, 15, 5);

function search(position, options) {
  const found = runSync(new BoardSearch(position, { kernels, ...options }).run());
  expect(playOut(position, found.moves)).toEqual({ left: found.left, score: found.score });
  return found;
}

describe('a SameGame search', () => {
  it.each([
    [15, 15, 5],
    [16, 8, 8],
    [7, 20, 4],
  ])('with the least work scores as much as a hint, on %ix%i with %i symbols', (...size) => {
    const position = randomStart(2, 'samegame', ...size);
    const hint = runSync(solve(position, 'play'));
    expect(search(position, { work: 1 }).score).toBeGreaterThanOrEqual(hint.score);
  });

  // A second thread leaves the hint's line to the first, which keeps these quick.
  const second = { slot: { number: 1, of: 2 }, work: 600_000 };

  it('repeats for a seed, and differs for another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) => search(start, { ...second, seed }));
    expect(again).toEqual(first);
    expect(other.moves).not.toEqual(first.moves);
  });

  it('gains from run to run when each starts from the last', () => {
    const scores = [];
    let known: ReturnType<typeof search> | undefined;
    for (const seed of 'abcd') {
      known = search(start, { ...second, seed, known });
      scores.push(known.score);
    }
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(scores[3]).toBeGreaterThan(scores[0]);
  });

  it("takes up another thread's better line", () => {
    const better = runSync(solve(start, 'play'));
    expect(search(start, second).score).toBeLessThan(better.score);
    const helped = search(start, { ...second, shared: () => better });
    expect(helped.score).toBeGreaterThanOrEqual(better.score);
  });

  it('ends on time, even in the middle of the search for a hint', () => {
    let time = 0;
    search(start, { seconds: 0.005, now: () => time++ });
    expect(time).toBeLessThan(12);
  });
});

it('under the standard rules, the least work leaves no more squares than a hint', () => {
  const position = randomStart(2, 'standard', 12, 12, 5);
  const hint = runSync(solve(position, 'play'));
  expect(search(position, { work: 1 }).left).toBeLessThanOrEqual(hint.left);
});
