import type { Search } from '../../base/search.ts';
import { count } from '../../base/words.ts';
import type { Explanation } from '../game.ts';
import { friendOf } from './options.ts';
import type { Place } from './places.ts';
import { isComputer } from './rules.ts';
import { type Flip, faceAt, nameOf, partnerOf, type State } from './state.ts';
import { seatName } from './status.ts';

const MOST_LISTED = 40;
const FLIPS_A_SLICE = 10_000;

/** Each slip that a person made, and when the card that would have saved it had been seen. */
export function* review(state: State, player: string): Search<Explanation> {
  const { deal } = state;
  const lastSeen = new Map<Place, string>();
  const listed: string[] = [];
  let slips = 0;
  let reopened = 0;
  let move = 0;
  let open = 0;

  for (const { number, place, seat, outcome } of flipsOf(state)) {
    const byPerson = !isComputer(state, seat);
    if (byPerson) move += 1;
    if (outcome === 'opened') {
      open = place;
      if (byPerson && lastSeen.has(place) && !lastSeen.has(partnerOf(deal, place))) reopened += 1;
    }
    if (byPerson && outcome === 'slip' && ++slips <= MOST_LISTED) {
      const who = friendOf(deal) === undefined ? '' : `, ${seatName(state, seat, player)}`;
      listed.push(`Move ${move}${who}: ${tellSlip(state, open, place, lastSeen)}`);
    }
    lastSeen.set(place, `${byPerson ? 'at' : 'after'} move ${move}`);
    if (number % FLIPS_A_SLICE === 0) yield;
  }

  const lines = [
    slips === 0
      ? 'No slips: memory could not have saved a wrong guess.'
      : `${count(slips, 'slip')}:`,
    ...listed,
    slips > MOST_LISTED && `... and ${slips - MOST_LISTED} more.`,
    reopened > 0 &&
      `${count(reopened, 'time')}, a known card was opened before its partner had been seen. ` +
        'Opening a new card is better: it may match one that you know.',
  ];
  return { message: lines.filter(Boolean).join('\n') };
}

function tellSlip(
  { deal }: State,
  open: Place,
  guess: Place,
  lastSeen: ReadonlyMap<Place, string>,
): string {
  const partner = partnerOf(deal, open);
  const tried = `${nameOf(deal, guess)} for the ${faceAt(deal, open)}`;
  return lastSeen.has(partner)
    ? `${tried}, which was seen on ${nameOf(deal, partner)} ${lastSeen.get(partner)}.`
    : `${tried}, but it showed a ${faceAt(deal, guess)} ${lastSeen.get(guess)}.`;
}

function flipsOf({ last }: State): Flip[] {
  const flips: Flip[] = [];
  for (let flip = last; flip; flip = flip.before) flips.push(flip);
  return flips.reverse();
}
