import { type CardIndex, type CardSet, has } from './card-set.ts';
import { type Card, isPair } from './deal.ts';
import { legalCards } from './rules.ts';
import { cardAt, type State } from './state.ts';

/** What a player knows. Hints and the computer choose from this, and never look at the deal. */
export interface Knowledge {
  readonly open: Card | undefined;
  /** The face-down cards that are remembered. */
  readonly known: readonly { readonly place: CardIndex; readonly card: Card }[];
  readonly unknown: readonly CardIndex[];
}

/** Picks that are all equally good, and why. */
export interface BestMoves {
  readonly places: readonly CardIndex[];
  readonly reason: 'partner' | 'pair' | 'new';
}

/** The table as it looks to a player who remembers the cards at these places. */
export function knowledgeOf(state: State, remembered: CardSet): Knowledge {
  const { deal, open } = state;
  const places = legalCards(state);
  return {
    open: open === undefined ? undefined : cardAt(deal, open),
    known: places
      .filter((place) => has(remembered, place))
      .map((place) => ({ place, card: cardAt(deal, place) })),
    unknown: places.filter((place) => !has(remembered, place)),
  };
}

/** The play that par measures: take any pair that is known, and otherwise look at a new card. */
export function bestChoices({ open, known, unknown }: Knowledge): BestMoves {
  const placesOf = (face: Card): CardIndex[] =>
    known.filter(({ card }) => isPair(card, face)).map(({ place }) => place);
  const sure = open
    ? placesOf(open)
    : known.filter(({ card }) => placesOf(card).length === 2).map(({ place }) => place);
  if (sure.length === 0) return { places: unknown, reason: 'new' };
  return { places: sure, reason: open ? 'partner' : 'pair' };
}
