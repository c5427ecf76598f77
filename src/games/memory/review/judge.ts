// A pick is judged by the cards that had been shown before it, and by nothing else.

import type { Square } from '../../../base/square.ts';
import type { Task } from '../../../base/task.ts';
import { type Step, stepsTo } from '../../game.ts';
import type { Verdict, Why } from '../../reviewer.ts';
import { hint, type Types } from '../analysis.ts';
import type { CardIndex } from '../card-set.ts';
import { isComputer, strikesLeft } from '../rules.ts';
import { type Flip, partnerOf, type State, squareOf } from '../state.ts';

/** When a card was last face up: at a person's move, or in the computer's turn after it. */
export interface Sighting {
  readonly place: CardIndex;
  readonly move: number;
  readonly byComputer: boolean;
}

/** The forgotten card that would have prevented the mistake. */
export interface Forgotten extends Why<'seenCard' | 'seenPartner' | 'nothingNew'> {
  readonly sighting: Sighting;
}

export interface FlipVerdict extends Verdict<Square, State> {
  readonly flip: Flip;
  readonly why?: Forgotten;
  /** For a slip: when the open card's partner had been seen, if it had. */
  readonly partner?: Sighting;
}

type Sightings = Map<CardIndex, Sighting>;

const MOVES_PER_SLICE = 1000;

export function* judge(step: Step<Types>): Task<FlipVerdict> {
  const sightings: Sightings = new Map();
  for (const earlier of stepsTo(step.previous as Step<Types>)) addSightings(sightings, earlier);
  yield;
  return judgeFlip(step, sightings);
}

export function* review(last: Step<Types>): Task<FlipVerdict[]> {
  const sightings: Sightings = new Map();
  const verdicts: FlipVerdict[] = [];
  for (const step of stepsTo(last).slice(1)) {
    if (verdicts.push(judgeFlip(step, sightings)) % MOVES_PER_SLICE === 0) yield;
    addSightings(sightings, step);
  }
  return verdicts;
}

function addSightings(sightings: Sightings, { state, events, moves }: Step<Types>): void {
  for (const { place, seat } of events)
    sightings.set(place, { place, move: moves, byComputer: isComputer(state, seat) });
}

function judgeFlip({ state, events, previous }: Step<Types>, sightings: Sightings): FlipVerdict {
  const { deal } = state;
  const flip = events[0] as Flip;
  const picked = sightings.get(flip.place);
  const partner = sightings.get(partnerOf(deal, flip.open));
  // With one card unseen, that card is the partner, so opening a known card loses nothing.
  const isWeakOpening =
    flip.outcome === 'opened' && !partner && sightings.size < deal.cards.length - 1;
  // The card that was picked comes first: naming the partner gives the better move away.
  const sighting = picked ?? partner;
  if (!sighting || !(isWeakOpening || flip.outcome === 'slip')) return { grade: 'good', flip };

  const kind = isWeakOpening ? 'nothingNew' : picked ? 'seenCard' : 'seenPartner';
  return {
    grade: strikesLeft(state) === 0 ? 'losing' : 'mistake',
    flip,
    why: { kind, squares: [squareOf(deal, sighting.place)], sighting },
    partner,
    better: hint(previous as Step<Types>).move,
  };
}
