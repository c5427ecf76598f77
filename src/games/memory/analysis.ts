import type { Task } from '../../base/task.ts';
import { type GameTypes, type Step, stepsTo } from '../game.ts';
import type { Square } from '../square.ts';
import { type CardIndex, has } from './card-set.ts';
import type { Options, OptionsError } from './options.ts';
import { isComputer } from './rules.ts';
import { type Flip, partnerOf, type State, squareOf } from './state.ts';
import { type BestMoves, bestChoices, knowledgeOf } from './strategy.ts';
import type { MoveError } from './turn.ts';

export interface Types extends GameTypes {
  readonly options: Options;
  readonly state: State;
  readonly move: Square;
  readonly event: Flip;
  readonly refusal: OptionsError | MoveError;
  readonly hint: BestMoves & { readonly move: Square };
  readonly solution: { readonly moves: readonly Square[] };
  readonly review: Review;
}

export interface Review {
  readonly slips: readonly Slip[];
  /** Openings of a known card whose partner had not been seen. */
  readonly weakOpenings: readonly Slip[];
}

/** A person's wrong guess or weak opening, and the card whose memory would have saved it. */
export interface Slip {
  readonly move: number;
  readonly flip: Flip;
  readonly forgotten: Sighting;
}

/** When a card was last face up: at a person's move, or in the computer's turn after it. */
export interface Sighting {
  readonly place: CardIndex;
  readonly move: number;
  readonly byComputer: boolean;
}

const MOVES_PER_SLICE = 10_000;

/** What a perfect memory would pick. It knows what has been shown, and nothing else. */
export function hint({ state }: Step<Types>): Types['hint'] {
  const best = bestChoices(knowledgeOf(state, state.seen));
  return { ...best, move: squareOf(state.deal, best.places[0] as CardIndex) };
}

/** The picks that would finish without a miss, pair by pair. The open card is not picked again. */
export function solution({ state: { deal, open, matched } }: Step<Types>): Types['solution'] {
  const pairs = [...deal.cards.keys()]
    .map((place) => [place, partnerOf(deal, place)] as const)
    .filter((pair) => pair[0] < pair[1] && !has(matched, pair[0]) && !pair.includes(open ?? -1));
  const places = [...(open === undefined ? [] : [partnerOf(deal, open)]), ...pairs.flat()];
  return { moves: places.map((place) => squareOf(deal, place)) };
}

export function* review(last: Step<Types>): Task<Review> {
  const sightings = new Map<CardIndex, Sighting>();
  const slips: Slip[] = [];
  const weakOpenings: Slip[] = [];
  for (const { state, events, moves: move } of stepsTo(last)) {
    for (const flip of events) {
      const { place, outcome } = flip;
      const byComputer = isComputer(state, flip.seat);
      const partner = sightings.get(partnerOf(state.deal, flip.open));
      const forgotten = byComputer ? undefined : (partner ?? sightings.get(place));
      if (forgotten && outcome === 'slip') slips.push({ move, flip, forgotten });
      if (forgotten && outcome === 'opened' && !partner)
        weakOpenings.push({ move, flip, forgotten });
      sightings.set(place, { place, move, byComputer });
    }
    if (move % MOVES_PER_SLICE === 0) yield;
  }
  return { slips, weakOpenings };
}
