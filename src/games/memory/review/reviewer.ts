import {
  type Comparison,
  type Marks,
  playedSign,
  type Reviewer,
  SIGNS,
  type Sign,
} from '../../reviewer.ts';
import { formatSquare, type Square } from '../../square.ts';
import type { Types } from '../analysis.ts';
import { add, type CardIndex, has } from '../card-set.ts';
import { scene } from '../scene/scene.ts';
import { cardAt, cardNameAt, formatCardIndex, placeOf, type State } from '../state.ts';
import { describeSighting } from '../text.ts';
import { drawTable, type Tags } from '../view.ts';
import { type FlipVerdict, verdicts } from './verdicts.ts';

export const reviewer: Reviewer<Types, FlipVerdict> = {
  verdicts,
  describe,
  board: (state, marks) => drawTable(revealed(state, marks), tagsOf(state, marks)),
  scene: (state, marks, options) =>
    scene(revealed(state, marks), { ...options, before: undefined }, tagsOf(state, marks)),
};

/** The card that was picked is face up, and so is the one that was forgotten. */
function revealed(state: State, { played, better, verdict }: Marks<Square, FlipVerdict>): State {
  const picked = played ?? better;
  const places = [picked && placeOf(state.deal, picked), verdict?.forgotten?.place];
  return { ...state, shown: add(state.shown, ...places.filter((place) => place !== undefined)) };
}

function tagsOf({ deal }: State, { played, better, verdict }: Marks<Square, FlipVerdict>): Tags {
  const tags: Record<CardIndex, Tags[CardIndex]> = {};
  // A tag takes the place of a face's colour name, so it says the colour too.
  const tagFace = (move: Square, sign: Sign, word: string): void => {
    const { colour } = cardAt(deal, placeOf(deal, move));
    tags[placeOf(deal, move)] = { sign, words: [`${word}: ${colour}`, colour] };
  };
  if (played) tagFace(played, playedSign(verdict), 'played');
  if (better && played) tags[placeOf(deal, better)] = { sign: SIGNS.better, words: ['better'] };
  else if (better) tagFace(better, SIGNS.better, 'next');
  const seen = verdict?.forgotten;
  if (seen) {
    const words = [`seen ${describeSighting(seen)}`, `seen move ${seen.move}`, `move ${seen.move}`];
    tags[seen.place] = { sign: tags[seen.place]?.sign ?? SIGNS.better, words };
  }
  return tags;
}

function describe({ flip, forgotten, better }: FlipVerdict, { deal, seen }: State): Comparison {
  const { place, open, outcome, sawPartner } = flip;
  const [move, card, wanted] = [
    formatCardIndex(deal, place),
    cardNameAt(deal, place),
    cardNameAt(deal, open),
  ];
  if (!forgotten || !better) {
    if (outcome === 'opened') return { played: `${move} opened a ${card}.` };
    if (outcome === 'match') return { played: `${move} found the other ${card}.` };
    return {
      played: `${move} was a ${card}. A fair guess: the other ${wanted} had not been seen.`,
    };
  }

  const [when, instead] = [describeSighting(forgotten), formatSquare(better)];
  if (outcome === 'opened') {
    const why = has(seen, placeOf(deal, better))
      ? 'both cards of its pair had been seen'
      : 'a new card may match one that you know';
    return {
      played: `${move} showed nothing new: its ${card} was seen ${when}.`,
      better: `${instead} was better: ${why}.`,
    };
  }
  return sawPartner
    ? {
        played: `${move} was a slip: it is a ${card}, not a ${wanted}.`,
        better: `${instead} was the match: its ${wanted} was seen ${when}.`,
      }
    : {
        played: `${move} was a slip: its ${card} was seen ${when}.`,
        better: `${instead} was better: any card not yet seen could be the ${wanted}.`,
      };
}
