import { joinList } from '../../base/format.ts';
import { type CardIndex, has } from './card-set.ts';
import { isComputer } from './rules.ts';
import {
  cardNameAt,
  type Deal,
  type Flip,
  formatCardIndex,
  partnerOf,
  type State,
} from './state.ts';

/** The card that was turned up between two states, and what came of it. */
export function describeFlip(before: State, after: State): string {
  const flip = after.last as Flip;
  const told = tellOutcome(before.deal, flip);
  if (isComputer(before, flip.seat)) return `Computer: ${told}`;
  // Between two players, naming a slip would only help the other.
  if (flip.outcome !== 'slip' || before.deal.versus !== undefined) return told;
  const sawPartner = has(before.seen, partnerOf(before.deal, flip.open));
  const forgotten = sawPartner ? 'the partner' : formatCardIndex(before.deal, flip.place);
  return `${told} A slip: you had seen ${forgotten}.`;
}

/** All of the computer's turns, told briefly: its run of matches, and the miss that ends it. */
export function describeComputerTurn(steps: readonly State[]): string {
  const { deal } = steps[0] as State;
  const guesses = steps.map((step) => step.last as Flip).filter((it) => it.outcome !== 'opened');
  const matches = guesses
    .filter((guess) => guess.outcome === 'match')
    .map((guess) => {
      const names = `${formatCardIndex(deal, guess.open)}+${formatCardIndex(deal, guess.place)}`;
      return `${names} (${cardNameAt(deal, guess.place)})`;
    });
  const miss = guesses.find((guess) => guess.outcome !== 'match');
  const matching = `The computer matches ${joinList(matches, 'and')}.`;
  if (!miss) return matching;
  const missing = `misses: ${tellCard(deal, miss.open)}, ${tellCard(deal, miss.place)}.`;
  return matches.length === 0 ? `The computer ${missing}` : `${matching}\nThen it ${missing}`;
}

function tellOutcome(deal: Deal, { place, open, outcome }: Flip): string {
  switch (outcome) {
    case 'opened':
      return `${tellCard(deal, place)}.`;
    case 'match':
      return `A match! ${tellCard(deal, place)}, like ${formatCardIndex(deal, open)}.`;
    default:
      return `${tellCard(deal, place)}, not a ${cardNameAt(deal, open)}.`;
  }
}

function tellCard(deal: Deal, place: CardIndex): string {
  return `${formatCardIndex(deal, place)} is a ${cardNameAt(deal, place)}`;
}
