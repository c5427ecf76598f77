import type { Search } from '../../base/search.ts';
import { count } from '../../base/words.ts';
import type { Explanation } from '../game.ts';
import { friendOf } from './options.ts';
import type { Place } from './places.ts';
import { isComputer } from './rules.ts';
import { type Deal, type Flip, faceAt, nameOf, partnerOf, type State } from './state.ts';
import { seatName } from './status.ts';

const MOST_LISTED = 40;
const MOVES_A_SLICE = 10_000;

/** A person's pick, and what had been shown before it. */
interface Moment {
  readonly flip: Flip;
  /** The number that the prompt gave it. */
  readonly move: number;
  /** When each card was last face up, as `at move 3`. It holds only until the next moment. */
  readonly lastSeen: ReadonlyMap<Place, string>;
}

/** Each slip that a person made, and when the card that would have saved it had been seen. */
export function* review(state: State, player: string): Search<Explanation> {
  const { deal } = state;
  const listed: string[] = [];
  let slips = 0;
  let staleOpenings = 0;
  for (const moment of momentsOf(state)) {
    const { flip, move } = moment;
    if (isStaleOpening(deal, moment)) staleOpenings += 1;
    if (flip.outcome === 'slip') slips += 1;
    if (flip.outcome === 'slip' && slips <= MOST_LISTED) {
      const who = friendOf(deal) === undefined ? '' : `, ${seatName(state, flip.seat, player)}`;
      listed.push(`Move ${move}${who}: ${tellSlip(deal, moment)}`);
    }
    if (move % MOVES_A_SLICE === 0) yield;
  }

  const lines =
    slips === 0
      ? ['No slips: memory could not have saved a wrong guess.']
      : [`${count(slips, 'slip')}:`, ...listed];
  if (slips > MOST_LISTED) lines.push(`... and ${slips - MOST_LISTED} more.`);
  if (staleOpenings > 0) {
    lines.push(
      `${count(staleOpenings, 'opening was', 'openings were')} of a known card whose partner ` +
        'had not been seen. Opening a new card is better: it may match one that you know.',
    );
  }
  return { message: lines.join('\n') };
}

function* momentsOf(state: State): Generator<Moment> {
  const flips: Flip[] = [];
  for (let flip = state.last; flip; flip = flip.before) flips.push(flip);

  const lastSeen = new Map<Place, string>();
  let move = 0;
  for (const flip of flips.reverse()) {
    const byPerson = !isComputer(state, flip.seat);
    if (byPerson) yield { flip, move: ++move, lastSeen };
    lastSeen.set(flip.place, `${byPerson ? 'at' : 'after'} move ${move}`);
  }
}

function isStaleOpening(deal: Deal, { flip: { outcome, place }, lastSeen }: Moment): boolean {
  return outcome === 'opened' && lastSeen.has(place) && !lastSeen.has(partnerOf(deal, place));
}

function tellSlip(deal: Deal, { flip, lastSeen }: Moment): string {
  const partner = partnerOf(deal, flip.open);
  const tried = `${nameOf(deal, flip.place)} for the ${faceAt(deal, flip.open)}`;
  return lastSeen.has(partner)
    ? `${tried}, which was seen on ${nameOf(deal, partner)} ${lastSeen.get(partner)}.`
    : `${tried}, but it showed a ${faceAt(deal, flip.place)} ${lastSeen.get(flip.place)}.`;
}
