import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runSync } from '../../src/base/task.ts';
import { boardFromRows } from '../../src/board/board.ts';
import { initialPosition, legalMoves, play, RULES } from '../../src/board/rules.ts';
import { solve } from '../../src/solver/solve.ts';
import { playOut, randomStart, readBoards } from '../support/solver/boards.ts';
import { bruteForce, valueOfResult } from '../support/solver/reference.ts';

const PAR_BOARDS = new URL('../../fixtures/boards/par-boards.txt', import.meta.url);

/** Plays up to so many moves, to give a ragged board and a score. */
function playOn(position, picks) {
  return picks.reduce((at, pick) => {
    const moves = [...legalMoves(at)];
    return moves.length === 0 ? at : play(at, moves[pick % moves.length]).value;
  }, position);
}

/** Blocks of [rows, columns], each of its own two symbols, side by side on one floor. */
function skyline(seed, blocks) {
  const columns = blocks.flatMap(([rows, width], at) =>
    randomStart(`${seed} ${at}`, 'standard', rows, width, 2).board.columns.map((stack) =>
      stack.map((symbol) => (symbol + at * 3) % 8),
    ),
  );
  const height = Math.max(...columns.map((stack) => stack.length));
  return { height, width: columns.length, symbols: [...'abcdefgh'], columns };
}

function expectBest(position) {
  const found = runSync(solve(position, 'play'));
  expect(playOut(position, found.moves)).toEqual({ left: found.left, score: found.score });
  expect(found.proven).toBe(true);
  expect(valueOfResult(position.rules, found)).toBe(bruteForce(position));
}

describe.each(RULES)('under %s rules', (rules) => {
  const picks = fc.array(fc.nat(), { maxLength: 2 });
  const sizes = {
    standard: [
      [4, 7, 3],
      [3, 10, 3],
      [8, 3, 3],
      [2, 16, 2],
      [6, 6, 5],
      [8, 8, 8],
      [1, 30, 2],
      [2, 19, 3],
      [16, 2, 3],
      [9, 3, 3],
      [17, 2, 3],
      [26, 1, 2],
    ],
    samegame: [
      [4, 4, 2],
      [4, 5, 3],
      [8, 2, 3],
      [5, 5, 8],
      [2, 10, 3],
      [1, 30, 5],
      [16, 1, 2],
      [9, 2, 3],
      [26, 1, 4],
      [1, 2, 2],
    ],
  }[rules];

  it.each(sizes)('agrees with brute force on %ix%i with %i symbols', (...size) => {
    const agrees = fc.property(fc.nat(), picks, (seed, moves) =>
      expectBest(playOn(randomStart(seed, rules, ...size), moves)),
    );
    fc.assert(agrees, { seed: 1, numRuns: 8 });
  });

  // One tall column makes every lane wide, so groups cross from one vector to the next.
  it.each([
    {
      blocks: [
        [1, 6],
        [2, 4],
        [9, 1],
      ],
    },
    {
      blocks: [
        [1, 3],
        [2, 3],
        [17, 1],
        [1, 3],
      ],
    },
  ])('agrees with brute force across the chunks of $blocks', ({ blocks }) => {
    const agrees = fc.property(fc.nat(), (seed) =>
      expectBest(initialPosition(skyline(seed, blocks), rules)),
    );
    fc.assert(agrees, { seed: 2, numRuns: 5 });
  });

  it('has nothing to add to a finished game', () => {
    const position = initialPosition(boardFromRows(['ab', 'ba', 'ab']), rules);
    const score = rules === 'samegame' ? -2 : 0;
    expect(runSync(solve(position, 'full'))).toEqual({ left: 6, score, proven: true, moves: [] });
  });

  it('proves that one symbol clears the largest board', () => {
    const position = initialPosition(boardFromRows(new Array(26).fill('a'.repeat(30))), rules);
    const score = rules === 'samegame' ? 778 ** 2 + 1000 : 0;
    const moves = [{ row: 0, column: 0 }];
    expect(runSync(solve(position, 'play'))).toEqual({ left: 0, score, proven: true, moves });
  });

  it('pauses often on the largest board, and claims no proof', () => {
    const position = randomStart(3, rules, 26, 30, 6);
    const search = solve(position, 'play');
    let pauses = 0;
    let slice = search.next();
    for (; !slice.done; slice = search.next()) pauses++;
    const { moves, proven, ...result } = slice.value;
    expect(playOut(position, moves)).toEqual(result);
    expect(proven).toBe(false);
    expect(pauses).toBeGreaterThan(20);
  });
});

describe('on default boards', () => {
  const boards = readBoards(PAR_BOARDS);

  it('proves the listed par of every tenth', () => {
    for (const { board, par } of boards.filter((_, at) => at % 10 === 0)) {
      const position = initialPosition(board, 'standard');
      const found = runSync(solve(position, 'play'));
      expect(found).toMatchObject({ left: par, proven: true });
      expect(playOut(position, found.moves).left).toBe(par);
    }
  });

  it('gives the same answers when searches take turns', () => {
    const positions = [randomStart(1, 'standard', 8, 12, 4), randomStart(1, 'samegame', 7, 8, 4)];
    const alone = positions.map((position) => runSync(solve(position, 'play')));
    const searches = positions.map((position) => solve(position, 'play'));
    const answers = searches.map((search) => search.next());
    expect(answers.map(({ done }) => done)).toEqual([false, false]);
    while (answers.some(({ done }) => !done)) {
      for (const at of answers.keys()) if (!answers[at].done) answers[at] = searches[at].next();
    }
    expect(answers.map(({ value }) => value)).toEqual(alone);
  });
});
