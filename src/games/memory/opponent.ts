import { randomFrom } from '../../base/random.ts';
import { add, type Place, type Places } from './places.ts';
import { bestChoices, recall } from './recall.ts';
import type { State } from './state.ts';

/** At each skill, the chance in 100 that a card sticks in the computer's memory when shown. */
const KEEPS = [25, 60, 100];

/** What a computer of this skill remembers, once it has watched the last card turn up. */
export function watch({ deal, last }: State, kept: Places, skill: number): Places {
  if (!last) return kept;
  const roll = randomFrom(deal.seed, 'memory', 'watch', skill, last.number).below(100);
  return roll < (KEEPS[skill - 1] ?? 0) ? add(kept, last.place) : kept;
}

/** The next pick of a computer that remembers `kept`. Every skill makes the best of what it has. */
export function choose(state: State, kept: Places): Place {
  const random = randomFrom(state.deal.seed, 'memory', 'choose', state.last?.number ?? 0);
  return random.pick(bestChoices(recall(state, kept)).places);
}
