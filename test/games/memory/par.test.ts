import { describe, expect, it } from 'vitest';
import { par } from '../../../src/games/memory/par.ts';
import { followHints } from '../../support/memory/players.ts';

describe('par', () => {
  it.each([
    ['standard', 1, 1, 12],
    ['standard', 3, 79 / 15, 12],
    ['standard', 6, 571 / 45, 12],
    ['standard', 8, 17.886, 3],
    ['standard', 12, 28.571, 3],
    ['classic', 2, 8 / 3, 12],
    ['classic', 3, 4.333, 3],
    ['classic', 6, 9.1625, 4],
    ['classic', 8, 12.393, 3],
    ['classic', 12, 18.85, 3],
  ])('by the %s rules for %i pairs is %d', (rules, pairs, expected, digits) => {
    expect(par(pairs, rules)).toBeCloseTo(expected, digits);
  });

  it.each(['standard', 'classic'])(
    'is what hints average by the %s rules, with no slip',
    (rules) => {
      const { par, mean, slips, missing } = followHints(2, rules, 10_000);
      expect({ slips, missing }).toEqual({ slips: 0, missing: 0 });
      expect(Math.abs(mean / par - 1)).toBeLessThan(0.01);
    },
  );
});
