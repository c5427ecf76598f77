import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { DRAWINGS } from '../../../src/games/memory/ascii-shapes.ts';
import {
  COMPOSITE_SHAPES,
  cardName,
  dealCards,
  PLAIN_SHAPES,
} from '../../../src/games/memory/deal.ts';
import { dealt, MODES } from '../../support/memory/table.ts';

const SEEDS = Array.from({ length: 200 }, (_, seed) => String(seed));

/** How many cards there are of each kind. */
function counts(cards, kindOf) {
  const kinds = cards.map(kindOf);
  return [...new Set(kinds)].map((kind) => kinds.filter((other) => other === kind).length);
}

describe('a memory deal', () => {
  it.each([
    [1, 2, 3],
    [2, 3, 4],
    [3, 4, 4],
    [4, 4, 6],
  ])('at level %i is %i by %i, with each face on exactly one pair', (level, rows, columns) => {
    for (const seed of SEEDS) {
      const { deal } = dealt(seed, { level: String(level) });
      expect([deal.rows, deal.columns]).toEqual([rows, columns]);
      expect(counts(deal.cards, cardName)).toEqual(Array((rows * columns) / 2).fill(2));
    }
  });

  it.each([1, 2])('at level %i has one plain shape', (level) => {
    const shapes = new Set(SEEDS.flatMap((seed) => dealCards(seed, level).map((it) => it.shape)));
    expect(shapes.size).toBe(1);
    expect(PLAIN_SHAPES).toContain([...shapes][0]);
  });

  it.each([3, 4])('at level %i shares every colour and every shape between two pairs', (level) => {
    for (const seed of SEEDS) {
      const cards = dealCards(seed, level);
      const shared = Array(cards.length / 4).fill(4);
      expect(counts(cards, (card) => card.colour)).toEqual(shared);
      expect(counts(cards, (card) => card.shape)).toEqual(shared);
      const composite = cards.filter((card) => COMPOSITE_SHAPES.includes(card.shape));
      expect(composite).toHaveLength(cards.length / 2);
    }
  });

  it('is the same in every mode', () => {
    for (const mode of MODES) {
      expect(dealt('7', { ...mode, level: '3' }).deal.cards).toEqual(dealCards('7', 3));
    }
  });

  it('never changes for a seed', () => {
    expect(dealCards('7', 1).map(cardName).join(', ')).toMatchInlineSnapshot(
      `"yellow circle, blue circle, blue circle, green circle, green circle, yellow circle"`,
    );
    const deals = [1, 2, 3, 4].map((level) =>
      SEEDS.map((it) => dealCards(it, level).map(cardName)),
    );
    expect(createHash('sha1').update(deals.join()).digest('hex')).toMatchInlineSnapshot(
      `"e4b07be8f9bc6d02940c000acb0092f04c13fc1c"`,
    );
  });
});

describe('the drawings', () => {
  it('all differ, and fit a card', () => {
    const drawings = Object.values(DRAWINGS);
    expect(new Set(drawings.map(String)).size).toBe(PLAIN_SHAPES.length + COMPOSITE_SHAPES.length);
    for (const rows of drawings) {
      for (const row of rows) {
        expect(row).toMatch(/^[ -~]{1,9}$/);
        expect(row).toHaveLength(rows[0].length);
      }
    }
  });
});
