import { describe, expect, it } from 'vitest';
import { COURSE, DAILY } from '../../../src/games/memory/course.ts';
import { unwrap } from '../../support/in-memory.ts';
import { tries } from '../../support/memory/players.ts';
import { dealt, memory } from '../../support/memory/table.ts';
import { outplay } from '../../support/memory/tactician.ts';

const PUZZLES = COURSE.flatMap(({ puzzles }) => puzzles);
const variantOf = (settings) => memory.variant(unwrap(memory.parseOptions(settings)));
/** The measure of difficulty: the share of tries lost by a player who keeps half of what is shown. */
const lostByForgetting = (settings) => 1 - tries(settings, 50, 60).won;

describe('the course', () => {
  it('is 4 chapters of five, each with its own options and no seed', () => {
    expect(COURSE.map(({ puzzles }) => puzzles.length)).toEqual([5, 5, 5, 5]);
    expect(new Set(PUZZLES.map(({ settings }) => variantOf(settings))).size).toBe(20);
    expect(PUZZLES.filter(({ seed }) => seed !== undefined)).toEqual([]);
  });

  it('is the same in every release', () => {
    const rows = COURSE.map(({ puzzles }) => puzzles.map((p) => variantOf(p.settings)).join(', '));
    expect(rows).toMatchInlineSnapshot(`
      [
        "level 1, level 1 classic, level 2 classic, level 2 max-guesses 11, level 2",
        "level 3 classic, level 3 versus skill 1, level 3 max-guesses 15, level 3 versus skill 2, level 3",
        "level 4 classic, level 4 versus skill 1, level 4 max-guesses 23, level 4 versus skill 2, level 4",
        "level 2 versus skill 1, level 2 versus skill 2, level 2 versus skill 3, level 3 versus skill 3, level 4 versus skill 3",
      ]
    `);
  });

  it('is lost more often in each chapter', () => {
    const lost = COURSE.map(({ puzzles }) =>
      puzzles.reduce((sum, { settings }) => sum + lostByForgetting(settings), 0),
    );
    for (const at of [1, 2, 3]) expect(lost[at]).toBeGreaterThan(lost[at - 1]);
  });

  const where = (test) => PUZZLES.filter(({ settings }) => test(settings.skill));

  it.each(where((skill) => !skill))('has $name always won by a perfect memory', ({ settings }) => {
    expect(tries(settings, 100, 50).won).toBe(1);
  });

  it.each(where((skill) => skill < 3))('has $name mostly won by it', ({ settings }) => {
    expect(tries(settings, 100, 100).won).toBeGreaterThan(0.6);
  });

  it.each(where((skill) => skill === '3'))('has $name mostly won with tactics', ({ settings }) => {
    const { won, expected } = outplay(settings, 300);
    expect(expected).toBeGreaterThan(0.59);
    expect(Math.abs(won - expected)).toBeLessThan(0.07);
  });
});

describe('the daily', () => {
  it('is always won by a perfect memory', () => {
    expect(DAILY.map((settings) => tries(settings, 100, 50).won)).toEqual(Array(7).fill(1));
  });

  it('has more cards each day, or else is lost more often', () => {
    const ranks = DAILY.map((each) => dealt(0, each).deal.pairs + lostByForgetting(each) / 2);
    for (let day = 1; day < 7; day++) expect(ranks[day]).toBeGreaterThan(ranks[day - 1]);
  });
});
