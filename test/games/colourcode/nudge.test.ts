import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runSync } from '../../../src/base/task.ts';
import { colourcode as game } from '../../../src/games/colourcode/game.ts';
import { INKS } from '../../../src/games/colourcode/tiles.ts';
import { colourcode, moveOf, played, puzzleFrom } from '../../support/colourcode/playing.ts';
import { peel } from '../../support/colourcode/reference.ts';
import { dealStep, stepAfter } from '../../support/game.ts';

const NUDGE =
  /^A tile with (\w+) ink \((.)\) can (?:go on top, where nothing covers it|lie just under tile (\d+))\.$/;
const hintAt = (step) => runSync(game.analysis.hint(step));
const nudgeAt = (step) => game.reviewer.nudge(hintAt(step), step.state);
const afterNudge = (step) => hintAt({ ...step, isNudged: true }).move;
const numberOf = (typed) => Number.parseInt(typed, 10);

/** Checks a nudge against a plain solver's right stacks. */
function expectTrue(step, right) {
  const { stack } = colourcode.observe(step.state);
  const nudge = nudgeAt(step);
  if (nudge.includes('must come out')) {
    expect(afterNudge(step).kind).toMatch(/^(lift|take)$/);
    return;
  }
  const [, colour, ink, above] = NUDGE.exec(nudge);
  expect(INKS[ink]).toBe(colour);
  const bearsOut = (one) => {
    const at = one.findLastIndex((typed) => !stack.includes(typed));
    return (
      `${one.filter((typed) => stack.includes(typed))}` === `${stack}` &&
      step.state.puzzle.hand[numberOf(one[at]) - 1].ink === ink &&
      (above ? numberOf(one[at + 1]) === Number(above) : at === one.length - 1)
    );
  };
  expect(right.some(bearsOut), `${nudge} ${stack}`).toBe(true);
}

test('a nudge is true of the highest missing tile, and the hints after nudges win', () => {
  const picks = fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat()), { maxLength: 5 });
  const holds = fc.property(
    fc.integer({ min: 1, max: 6 }),
    fc.nat(),
    picks,
    (level, seed, moves) => {
      let step = dealStep(game, seed, { level: `${level}` });
      const { right } = peel(colourcode.observe(step.state));
      const stack = right[seed % right.length];
      for (const [way, pick, slot] of moves) {
        const tile = stack[pick % stack.length];
        const typed = [
          tile,
          `under ${tile}`,
          `put ${tile} in ${1 + (pick % stack.length)}`,
          `put ${tile} in ${1 + (slot % stack.length)}`,
          `${1 + (pick % step.state.puzzle.hand.length)}`,
        ][way];
        const next = stepAfter(game, step, moveOf(typed));
        if (next?.state.status === 'playing') step = next;
      }
      const { attempts } = step.state;
      for (let left = 2 * stack.length; left > 0 && step.state.status === 'playing'; left--) {
        expectTrue(step, right);
        step = stepAfter(game, step, afterNudge(step));
      }
      expect([step.state.status, step.state.attempts]).toEqual(['won', attempts]);
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 150 });
});

const scene = () => puzzleFrom('half disc tee dome', '1/90 2 3');

test.each([
  [[], 'A tile with cyan ink (=) can go on top, where nothing covers it.', 'under 3'],
  [['under 3'], 'A tile with red ink (*) can lie just under tile 3.', 'under 2'],
  [['1/90'], 'A tile with cyan ink (=) can go on top, where nothing covers it.', 'put 3 in 3'],
  [['1/90', '2'], 'A tile with cyan ink (=) can go on top, where nothing covers it.', '3'],
])('after %j, the nudge and the next hint are of one tile', (moves, nudge, move) => {
  const first = { state: scene(), events: [], moves: 0 };
  const step = moves.reduce((last, typed) => stepAfter(game, last, moveOf(typed)), first);
  expect([nudgeAt(step), colourcode.formatMove(afterNudge(step))]).toEqual([nudge, move]);
});

test('a player who lays the top tile first is told how to enter it', () => {
  const reasonFor = (typed) => colourcode.mistakes(played(scene(), typed).state)[0].played;
  expect(reasonFor('3')).toContain("It can be the top tile: to start with it, type 'under 3'.");
  for (const other of ['2', '3/90', '4']) expect(reasonFor(other)).not.toContain('top tile');
});
