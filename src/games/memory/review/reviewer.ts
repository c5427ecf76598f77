import type { Square } from '../../../base/square.ts';
import type { Reviewer } from '../../game.ts';
import { type Marks, playedSign, SIGNS, type Sign } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import { add, type CardIndex } from '../card-set.ts';
import { cardAt, placeOf, type State } from '../state.ts';
import { drawTable, type Tags } from '../view.ts';
import { type FlipVerdict, judge, review, type Sighting } from './judge.ts';
import { describe, describeSighting, goal, nudge } from './text.ts';

export const reviewer: Reviewer<Types, FlipVerdict> = {
  judge,
  review,
  goal,
  nudge,
  describe,
  board: (state, marks) => drawTable(revealed(state, marks), tagsOf(state, marks)),
};

/** The cards that were forgotten are face up, and so is the one that was picked, if it was played. */
export function revealed(state: State, marks: Marks<Square, FlipVerdict>): State {
  const picked = marks.turnedDown ? undefined : (marks.played ?? marks.better);
  const places = sightingsOf(marks).map(({ place }) => place);
  if (picked) places.push(placeOf(state.deal, picked));
  return { ...state, shown: add(state.shown, ...places) };
}

/** The reason's card, and the partner where it is shown as the better move. */
function sightingsOf({ verdict, better }: Marks<Square, FlipVerdict>): Sighting[] {
  return [verdict?.why?.sighting, better && verdict?.partner].filter((seen) => seen !== undefined);
}

export function tagsOf({ deal }: State, marks: Marks<Square, FlipVerdict>): Tags {
  const { played, better, verdict, turnedDown } = marks;
  const tags: Record<CardIndex, Tags[CardIndex]> = {};
  // A tag takes the place of a face's colour name, so it says the colour too.
  const tagFace = (move: Square, sign: Sign, word: string): void => {
    const { colour } = cardAt(deal, placeOf(deal, move));
    tags[placeOf(deal, move)] = {
      sign,
      words: turnedDown ? ['tried'] : [`${word}: ${colour}`, colour],
    };
  };
  if (played) tagFace(played, playedSign(verdict), 'played');
  if (better && played) tags[placeOf(deal, better)] = { sign: SIGNS.better, words: ['better'] };
  else if (better) tagFace(better, SIGNS.better, 'next');
  for (const seen of sightingsOf(marks)) {
    const words = [`seen ${describeSighting(seen)}`, `seen move ${seen.move}`, `move ${seen.move}`];
    tags[seen.place] = { sign: tags[seen.place]?.sign ?? SIGNS.better, words };
  }
  return tags;
}
