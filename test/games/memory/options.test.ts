import { describe, expect, it } from 'vitest';
import { memory as game } from '../../../src/games/memory/game.ts';
import { memory } from '../../support/memory/table.ts';

const variantOf = (settings) => memory.variant(memory.parseOptions(settings).value);

describe('memory options', () => {
  it.each([
    [{ level: '5' }, '--level takes a whole number from 1 to 4'],
    [{ rules: 'samegame' }, '--rules takes standard, classic or gentle'],
    [{ 'max-guesses': '0' }, '--max-guesses takes a whole number'],
    [{ versus: 'computer', skill: '4' }, '--skill takes a whole number from 1 to 3'],
    [{ versus: 'n'.repeat(41) }, 'at most 40 characters'],
    [{ versus: 'Bob', rules: 'standard' }, 'leave out --rules standard'],
    [{ versus: 'Bob', 'max-guesses': '3' }, '--max-guesses does not go with --versus'],
    [{ rules: 'classic', 'max-guesses': '3' }, '--max-guesses does not go with --rules classic'],
    [{ rules: 'gentle', 'max-guesses': '3' }, '--max-guesses does not go with --rules gentle'],
    [{ rules: 'gentle', versus: 'Bob' }, 'leave out --rules gentle'],
    [{ skill: '2' }, 'needs --versus computer'],
    [{ versus: 'Bob', skill: '2' }, 'needs --versus computer'],
  ])('refuse %o', (settings, reason) => {
    expect(memory.parseOptions(settings)).toMatchObject({
      ok: false,
      reason: expect.stringContaining(reason),
    });
  });

  it.each([
    [{}, 'level 1', '5 guesses', 'lowest'],
    [{ level: '3', rules: 'CLASSIC' }, 'level 3 classic', '5 turns', 'lowest'],
    [{ level: '2', rules: 'gentle' }, 'level 2 gentle', '5 guesses', 'lowest'],
    [{ 'max-guesses': '04' }, 'level 1 max-guesses 4', '5 guesses', 'lowest'],
    [{ versus: 'Bob', rules: 'classic' }, 'level 1 versus', '5 pairs', 'highest'],
    [{ versus: ' Computer ' }, 'level 1 versus skill 2', '5 pairs', 'highest'],
  ])('record %o as %s', (settings, variant, five, best) => {
    expect(variantOf(settings)).toBe(variant);
    expect(game.text.measure(5, variant)).toBe(five);
    expect(memory.metric(variant).best).toBe(best);
  });

  it('read a variant that someone has edited as guesses', () => {
    expect(game.text.measure(1, '')).toBe('1 guess');
  });

  it('offer a different game for each word in the menu', () => {
    const variants = game.info.presets.map(({ settings }) => variantOf(settings));
    expect(new Set(variants).size).toBe(7);
  });
});
