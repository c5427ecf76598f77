import type { Explanation, Hint } from '../game.ts';
import type { Square } from '../square.ts';
import { type CardIndex, fullSet, has } from './card-set.ts';
import { cardNameAt, formatCardIndex, partnerOf, type State, squareOf } from './state.ts';
import { bestChoices, knowledgeOf } from './strategy.ts';
import { drawTable } from './view.ts';

/** What a perfect memory would pick. It knows what has been shown, and nothing else. */
export function hint(state: State): Hint<State, Square> {
  const { deal, open } = state;
  const { places, reason } = bestChoices(knowledgeOf(state, state.seen));
  const place = places[0] as CardIndex;
  const name = formatCardIndex(deal, place);
  const say = (message: string): Hint<State, Square> => ({ move: squareOf(deal, place), message });
  if (reason === 'partner')
    return say(`Pick ${name}: the other ${cardNameAt(deal, place)} was there.`);
  if (reason === 'pair') return say(`Open ${name}: both cards of its pair have been shown.`);
  if (places.length === 1) return say(`Pick ${name}: it is the only card not yet shown.`);
  return open === undefined
    ? say(`Open ${name}, or any card not yet shown: no whole pair has been seen.`)
    : say(`Try ${name}, or any card not yet shown: the partner has not been seen.`);
}

/** Every card face up, and the picks that would finish without a miss. */
export function solve(state: State): Explanation {
  const { deal, open, matched } = state;
  const left = [...deal.cards.keys()].filter((place) => !has(matched, place));
  if (left.length === 0) return { message: 'Every pair has been found.' };
  const openers = left.filter((place) => {
    const partner = partnerOf(deal, place);
    return place < partner && place !== open && partner !== open;
  });
  const pairs = [...(open === undefined ? [] : [open]), ...openers].map(
    (place) => `${formatCardIndex(deal, place)} ${formatCardIndex(deal, partnerOf(deal, place))}`,
  );
  return {
    message: `The ${pairs.length === 1 ? 'pair left was' : 'pairs left were'} ${pairs.join(', ')}.`,
    detail: drawTable({ ...state, matched: fullSet(deal.cards.length) }),
  };
}
