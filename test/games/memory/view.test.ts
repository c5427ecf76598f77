import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { add } from '../../../src/games/memory/card-set.ts';
import { memory as game } from '../../../src/games/memory/game.ts';
import { lineWidth, plainText, spansOf } from '../../../src/screen/text.ts';
import {
  after,
  dealt,
  memory,
  positions,
  reply,
  reshuffled,
  table,
} from '../../support/memory/table.ts';

const text = (state) => game.text.board(state, 'Ann').map((line) => plainText(line).trimEnd());

describe('the memory view', () => {
  it('tells matched, open and wrong cards apart without colour', () => {
    expect(`\n${text(reply(table(), 'a0 b0 a1 a2').glimpse).join('\n')}`).toMatchInlineSnapshot(`
      "
              0            1            2            3
            ######    >  ######  < x  ######  x  .--------.
      A     ######    >  ######  < x  ######  x  |:: a3 ::|
            ######    >  ######  < x  ######  x  '--------'
             red         yellow       green

            ######     .--------.   .--------.   .--------.
      B     ######     |:: b1 ::|   |:: b2 ::|   |:: b3 ::|
            ######     '--------'   '--------'   '--------'
             red

          .--------.   .--------.   .--------.   .--------.
      C   |:: c0 ::|   |:: c1 ::|   |:: c2 ::|   |:: c3 ::|
          '--------'   '--------'   '--------'   '--------'


      Open: yellow square   Guesses: 2   Pairs: 1 of 6   Slips left: 3"
    `);
  });

  it('is ASCII, within 18 lines of 80 columns', () => {
    const check = (state) => {
      const played = memory.play(state, memory.legalMoves(state)[0]).value;
      const lines = text(played.glimpse ?? played.state);
      expect(lines.length).toBeLessThanOrEqual(18);
      expect(lines.filter((line) => !/^[ -~]{0,80}$/.test(line))).toEqual([]);
    };
    fc.assert(fc.property(positions, check), { seed: 1 });
  });

  it('fits the longest names', () => {
    const state = after(dealt(1, { level: '4', versus: '李'.repeat(40) }), 'a0');
    expect(lineWidth(game.text.board(state, 'W'.repeat(40)).at(-1))).toBeLessThanOrEqual(80);
  });

  it('lets a click on a card pick it', () => {
    const spans = game.text.board(after(table(), 'c2'), 'Ann').flatMap(spansOf);
    expect(spans.find((span) => span.text === 'b3').target).toBe('b3');
    expect(spans.find((span) => span.text.trim() === 'cyan').target).toBe('c2');
    expect(new Set(spans.map((span) => span.target).filter(Boolean)).size).toBe(12);
  });

  it('gives no face-down card away, and neither does JSON', () => {
    const everything = (state) => [
      game.text.board(state, 'Ann'),
      memory.observe(state),
      memory.legalMoves(state),
      game.text.prompt(state, 'Ann'),
      game.text.stats(state, 'Ann'),
    ];
    const check = (state, shuffle) => {
      const faceUp = state.open === undefined ? state.matched : add(state.matched, state.open);
      expect(everything(reshuffled(state, faceUp, createRandom(shuffle)))).toEqual(
        everything(state),
      );
    };
    fc.assert(fc.property(positions, fc.nat(), check), { seed: 2, numRuns: 50 });
  });
});
