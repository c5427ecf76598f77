import type { Rules } from './options.ts';

/**
 * The mean number of misses still to come. Only the cards not yet seen matter: `singles` of them
 * have a partner that has been seen, and the rest make up `pairs` whole pairs.
 */
type Misses = (singles: number, pairs: number) => number;

/** One way that turning a new card can go: how many cards lead there, and the misses to follow. */
type Branch = readonly [cards: number, misses: () => number];

/** The mean number of guesses that a perfect memory needs: one for each pair, and its misses. */
export function par(pairCount: number, rules: Rules): number {
  // No card is open. A new card whose partner has been seen is matched without a miss.
  const opening: Misses = memoised((singles, pairs) =>
    mean(
      [singles, () => opening(singles - 1, pairs)],
      [2 * pairs, () => seeking(singles, pairs - 1)],
    ),
  );
  // A card is open and its partner is unseen; that partner is counted in neither figure.
  const seeking: Misses = memoised((singles, pairs) =>
    mean(
      [1, () => opening(singles, pairs)],
      [singles, () => 1 + missed(singles - 1, pairs)],
      [2 * pairs, () => 1 + missed(singles + 1, pairs - 1)],
    ),
  );
  // By the classic rules the open card turns back, which makes its partner one more single.
  const missed: Misses = (singles, pairs) =>
    rules === 'classic' ? opening(singles + 1, pairs) : seeking(singles, pairs);

  return pairCount + opening(0, pairCount);
}

function mean(...branches: Branch[]): number {
  let cards = 0;
  let total = 0;
  for (const [ways, misses] of branches) {
    cards += ways;
    if (ways > 0) total += ways * misses();
  }
  return cards === 0 ? 0 : total / cards;
}

function memoised(misses: Misses): Misses {
  const known: number[][] = [];
  return (singles, pairs) => {
    known[pairs] ??= [];
    known[pairs][singles] ??= misses(singles, pairs);
    return known[pairs][singles];
  };
}
