import { list } from '../../base/words.ts';
import { has, type Place } from './places.ts';
import { isComputer } from './rules.ts';
import { type Deal, type Flip, faceAt, nameOf, partnerOf, type State } from './state.ts';

/** The card that was turned up between two states, and what came of it. */
export function tellFlip(before: State, after: State): string {
  const { deal, open } = before;
  const { place, outcome, seat } = after.last as Flip;
  const who = isComputer(before, seat) ? 'Computer: ' : '';
  if (open === undefined) return `${who}${tellCard(deal, place)}.`;
  if (outcome === 'match') {
    const names = `${nameOf(deal, open)} and ${nameOf(deal, place)}`;
    return `${who}${who ? 'a' : 'A'} match! ${names} are the ${faceAt(deal, place)} pair.`;
  }
  const miss = `${tellCard(deal, place)}, not a ${faceAt(deal, open)}.`;
  // Between two players a slip is its own punishment, and naming one would help the other.
  if (outcome === 'miss' || deal.versus !== undefined) return `${who}${miss}`;
  const forgotten = has(before.seen, partnerOf(deal, open)) ? 'the partner' : nameOf(deal, place);
  return `${miss} A slip: you had seen ${forgotten}.`;
}

/** All of the computer's turns, in few enough words to fit above the largest table. */
export function tellComputer(steps: readonly State[]): string {
  const { deal } = steps[0] as State;
  const guesses = steps.map((step) => step.last as Flip).filter((it) => it.outcome !== 'opened');
  const opener = (guess: Flip): Place => (guess.before as Flip).place;
  const matches = guesses
    .filter((guess) => guess.outcome === 'match')
    .map((guess) => {
      const names = `${nameOf(deal, opener(guess))}+${nameOf(deal, guess.place)}`;
      return `${names} (${faceAt(deal, guess.place)})`;
    });
  const miss = guesses.find((guess) => guess.outcome !== 'match');
  const deeds = [
    matches.length > 0 && `matches ${list(matches, 'and')}`,
    miss && `misses: ${tellCard(deal, opener(miss))}, ${tellCard(deal, miss.place)}`,
  ];
  return `The computer ${deeds.filter(Boolean).join(', then ')}.`;
}

function tellCard(deal: Deal, place: Place): string {
  return `${nameOf(deal, place)} is a ${faceAt(deal, place)}`;
}
