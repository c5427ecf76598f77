import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { COURSE, DAILY, DESIGNS } from '../../../src/games/colourcode/course.ts';
import { colourcode as game } from '../../../src/games/colourcode/game.ts';
import { overlay } from '../../../src/games/colourcode/picture.ts';
import { rotatedPicture } from '../../../src/games/colourcode/stack.ts';
import { boxTiles } from '../../../src/games/colourcode/tiles.ts';
import { answer, colourcode, moveOf, played } from '../../support/colourcode/playing.ts';
import { meanTrialsToSolve, peel } from '../../support/colourcode/reference.ts';
import { unwrap } from '../../support/in-memory.ts';

const PUZZLES = COURSE.flatMap(({ puzzles }) => puzzles);
const start = ({ seed, settings }) => colourcode.deal(seed, settings);
const optionsOf = (settings) => unwrap(colourcode.parseOptions(settings));

describe('the course', () => {
  test('is 8 chapters of five different pictures', () => {
    expect(COURSE.map(({ puzzles }) => puzzles.length)).toEqual(Array(8).fill(5));
    expect(new Set(PUZZLES.map((puzzle) => start(puzzle).puzzle.target.join())).size).toBe(40);
    for (const { title } of COURSE) expect(title.length).toBeLessThanOrEqual(24);
  });

  test('is the same in every release', () => {
    const deals = PUZZLES.map((puzzle) => {
      const { level, tiles, target, needed } = colourcode.observe(start(puzzle));
      return [puzzle.settings, level, tiles, target, needed];
    });
    const digest = createHash('sha256').update(JSON.stringify(deals)).digest('hex');
    expect(digest.slice(0, 12)).toMatchInlineSnapshot(`"1dc544d628c3"`);
  });

  test('takes more trials in each chapter', () => {
    const trials = COURSE.map(({ puzzles }) =>
      puzzles.reduce((sum, each) => sum + meanTrialsToSolve(colourcode.observe(start(each))), 0),
    );
    for (let at = 1; at < trials.length; at++) expect(trials[at]).toBeGreaterThan(trials[at - 1]);
  });

  test('needs a turn in every picture of the chapter that teaches it', () => {
    for (const puzzle of COURSE[1].puzzles) {
      const { right } = peel(colourcode.observe(start(puzzle)));
      expect(right.filter((stack) => !stack.join().includes('/'))).toEqual([]);
    }
  });
});

describe.each(PUZZLES.map((puzzle, at) => [puzzle.name, puzzle, DESIGNS[at]]))(
  'the picture %s',
  (name, puzzle, design) => {
    const state = start(puzzle);
    const { hand, needed, target } = state.puzzle;
    const { right } = peel(colourcode.observe(state));

    test('is won by each right stack, and none is shorter', () => {
      expect(right.length).toBeGreaterThan(0);
      for (const stack of right) {
        expect(stack).toHaveLength(needed);
        expect(played(state, ...stack).state.status).toBe('won');
      }
    });

    test('shows at least 6 cells of each tile', () => {
      const layers = right[0].map((typed) => rotatedPicture(hand, moveOf(typed)));
      for (const at of layers.keys()) {
        const without = overlay(layers.toSpliced(at, 1)).join('');
        const shown = [...target.join('')].filter((cell, place) => cell !== without[place]);
        expect(shown.length).toBeGreaterThanOrEqual(6);
      }
    });

    test("has at most 9 tiles, in the box's order, which is not the answer", () => {
      const names = hand.map((tile) => tile.name);
      expect(names).toHaveLength(needed + design.spares.split(' ').length);
      expect(names.length).toBeLessThanOrEqual(9);
      expect(names).toEqual(boxTiles().flatMap((t) => (names.includes(t.name) ? [t.name] : [])));
      const inOrder = (stack) => stack.every((typed, at) => moveOf(typed).tile === at + 1);
      expect(right.filter(inOrder)).toEqual([]);
    });

    test('is described truly', () => {
      const turns = answer(state, '1/90').ok;
      const instructions = game.text.instructions(state);
      const guide = game.text.guide(optionsOf(puzzle.settings));
      expect(instructions).toContain(`${needed} of the ${hand.length} tiles`);
      expect(guide).toContain(`Pick ${needed} `);
      expect([/turn/.test(instructions), /turn/.test(game.text.prompt(state))]).toEqual([
        turns,
        turns,
      ]);
      expect(colourcode.outcome(played(state, ...right[0]).state).message).toContain(name);
    });
  },
);

describe('--picture', () => {
  test('deals the same whatever the seed, and takes the name as it is shown', () => {
    expect(colourcode.deal('a', { picture: 'Ice cream' })).toEqual(
      colourcode.deal('b', { picture: 'ice-cream' }),
    );
    expect(colourcode.fixedDealId(optionsOf({ picture: 'Ice cream' }))).toBe('ice-cream');
  });

  test('is followed by an ordinary deal with the same limit', () => {
    const options = optionsOf({ picture: 'lemon', 'max-attempts': '2' });
    expect(colourcode.nextOptions(options)).toEqual({ level: '3', 'max-attempts': '2' });
  });

  test.each([
    [{ picture: 'moon' }, 'sunset'],
    [{ picture: '' }, 'sunset'],
    [{ picture: 'sunset', level: '2' }, '--picture or --level'],
  ])('refuses %j', (settings, cause) => {
    expect(colourcode.parseOptions(settings).reason).toContain(cause);
  });

  test.each(['1/90', 'turn 1'])('refuses %s in the first chapter, and names no level', (typed) => {
    expect(answer(start(PUZZLES[0]), typed).reason).toContain('not turned in this picture');
  });
});

test('each daily has a higher level than the day before, or else a limit on attempts', () => {
  const ranks = DAILY.map(optionsOf).map(
    ({ level, maxAttempts }) => level + (maxAttempts ? 0.5 : 0),
  );
  expect(ranks).toHaveLength(7);
  for (let day = 1; day < 7; day++) expect(ranks[day]).toBeGreaterThan(ranks[day - 1]);
});
