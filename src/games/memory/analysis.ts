import type { Square } from '../../base/square.ts';
import { type GameTypes, type Mark, type Step, stepsTo } from '../game.ts';
import { type CardIndex, has } from './card-set.ts';
import type { Options, OptionsError } from './options.ts';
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
}

/** What a player with a perfect memory would pick, knowing only the cards shown so far. */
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

/** A mark for each pair, by the slips on the way to it. One that the player did not find is black. */
export function story(last: Step<Types>): Mark[] {
  const marks: Mark[] = [];
  let slips = 0;
  for (const { seat, outcome } of stepsTo(last).flatMap((step) => step.events)) {
    if (seat === 0 && outcome === 'slip') slips++;
    if (outcome !== 'match') continue;
    marks.push(seat !== 0 ? 'b' : slips === 0 ? 'g' : 'y');
    if (seat === 0) slips = 0;
  }
  const left = last.state.deal.pairs - marks.length;
  return [...marks, ...Array.from({ length: left }, (_, at): Mark => (at === 0 ? 'r' : 'b'))];
}
