import { plural } from '../../base/format.ts';
import type { Task } from '../../base/task.ts';
import type { Explanation } from '../game.ts';
import type { CardIndex } from './card-set.ts';
import { humanOpponent } from './options.ts';
import { isComputer } from './rules.ts';
import {
  cardNameAt,
  type Deal,
  type Flip,
  formatCardIndex,
  partnerOf,
  type State,
} from './state.ts';
import { seatName } from './status.ts';

const MAX_LISTED = 40;
const MOVES_A_SLICE = 10_000;

/** A person's pick, and what had been shown before it. */
interface Moment {
  readonly flip: Flip;
  /** The number that the prompt gave it. */
  readonly move: number;
  /** When each card was last face up, as `at move 3`. It holds only until the next moment. */
  readonly lastSeen: ReadonlyMap<CardIndex, string>;
}

/** Each slip that a person made, and when the card that would have saved it had been seen. */
export function* review(state: State, player: string): Task<Explanation> {
  const { deal } = state;
  const listed: string[] = [];
  let slips = 0;
  let staleOpenings = 0;
  for (const moment of momentsOf(state)) {
    const { flip, move } = moment;
    if (isStaleOpening(deal, moment)) staleOpenings += 1;
    if (flip.outcome === 'slip') slips += 1;
    if (flip.outcome === 'slip' && slips <= MAX_LISTED) {
      const who =
        humanOpponent(deal) === undefined ? '' : `, ${seatName(state, flip.seat, player)}`;
      listed.push(`Move ${move}${who}: ${tellSlip(deal, moment)}`);
    }
    if (move % MOVES_A_SLICE === 0) yield;
  }

  const lines =
    slips === 0
      ? ['No slips: memory could not have saved a wrong guess.']
      : [`${plural(slips, 'slip')}:`, ...listed];
  if (slips > MAX_LISTED) lines.push(`... and ${slips - MAX_LISTED} more.`);
  if (staleOpenings > 0) {
    lines.push(
      `${plural(staleOpenings, 'opening was', 'openings were')} of a known card whose partner ` +
        'had not been seen. Opening a new card is better: it may match one that you know.',
    );
  }
  return { message: lines.join('\n') };
}

function* momentsOf(state: State): Generator<Moment> {
  const flips: Flip[] = [];
  for (let flip = state.last; flip; flip = flip.before) flips.push(flip);

  const lastSeen = new Map<CardIndex, string>();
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
  const tried = `${formatCardIndex(deal, flip.place)} for the ${cardNameAt(deal, flip.open)}`;
  return lastSeen.has(partner)
    ? `${tried}, which was seen on ${formatCardIndex(deal, partner)} ${lastSeen.get(partner)}.`
    : `${tried}, but it showed a ${cardNameAt(deal, flip.place)} ${lastSeen.get(flip.place)}.`;
}
