import { list } from '../../base/words.ts';
import { has, type Place } from './places.ts';
import { isComputer } from './rules.ts';
import { type Deal, type Flip, faceAt, nameOf, partnerOf, type State } from './state.ts';

/** The card that was turned up between two states, and what came of it. */
export function tellFlip(before: State, after: State): string {
  const flip = after.last as Flip;
  const told = tellOutcome(before.deal, flip);
  if (isComputer(before, flip.seat)) return `Computer: ${told}`;
  // Between two players, naming a slip would only help the other.
  if (flip.outcome !== 'slip' || before.deal.versus !== undefined) return told;
  const sawPartner = has(before.seen, partnerOf(before.deal, flip.open));
  const forgotten = sawPartner ? 'the partner' : nameOf(before.deal, flip.place);
  return `${told} A slip: you had seen ${forgotten}.`;
}

/** All of the computer's turns, told briefly: its run of matches, and the miss that ends it. */
export function tellComputer(steps: readonly State[]): string {
  const { deal } = steps[0] as State;
  const guesses = steps.map((step) => step.last as Flip).filter((it) => it.outcome !== 'opened');
  const matches = guesses
    .filter((guess) => guess.outcome === 'match')
    .map((guess) => {
      const names = `${nameOf(deal, guess.open)}+${nameOf(deal, guess.place)}`;
      return `${names} (${faceAt(deal, guess.place)})`;
    });
  const miss = guesses.find((guess) => guess.outcome !== 'match');
  const matching = `The computer matches ${list(matches, 'and')}.`;
  if (!miss) return matching;
  const missing = `misses: ${tellCard(deal, miss.open)}, ${tellCard(deal, miss.place)}.`;
  return matches.length === 0 ? `The computer ${missing}` : `${matching}\nThen it ${missing}`;
}

function tellOutcome(deal: Deal, { place, open, outcome }: Flip): string {
  switch (outcome) {
    case 'opened':
      return `${tellCard(deal, place)}.`;
    case 'match':
      return `A match! ${tellCard(deal, place)}, like ${nameOf(deal, open)}.`;
    default:
      return `${tellCard(deal, place)}, not a ${faceAt(deal, open)}.`;
  }
}

function tellCard(deal: Deal, place: Place): string {
  return `${nameOf(deal, place)} is a ${faceAt(deal, place)}`;
}
