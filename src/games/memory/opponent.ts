import { createRandom } from '../../base/random.ts';
import { add, type CardIndex, type CardSet } from './card-set.ts';
import type { State } from './state.ts';
import { bestChoices, knowledgeOf } from './strategy.ts';

/** At each skill, the chance in 100 that a card sticks in the computer's memory when shown. */
const KEEPS = [25, 60, 100];

/** What a computer of this skill remembers, once it has watched the last card turn up. */
export function updateMemory({ deal, last }: State, kept: CardSet, skill: number): CardSet {
  if (!last) return kept;
  const roll = createRandom(deal.seed, 'memory', 'watch', skill, last.number).below(100);
  return roll < (KEEPS[skill - 1] ?? 0) ? add(kept, last.place) : kept;
}

/** The next pick of a computer that remembers `kept`. Every skill makes the best of what it has. */
export function chooseMove(state: State, kept: CardSet): CardIndex {
  const random = createRandom(state.deal.seed, 'memory', 'choose', state.last?.number ?? 0);
  return random.pick(bestChoices(knowledgeOf(state, kept)).places);
}
