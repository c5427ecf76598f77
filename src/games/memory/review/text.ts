import { formatSquare } from '../../../base/square.ts';
import type { Reader } from '../../game.ts';
import type { Comparison } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import { has } from '../card-set.ts';
import { humanOpponent } from '../options.ts';
import { cardNameAt, formatCardIndex, placeOf, type State } from '../state.ts';
import { playerName } from '../view.ts';
import type { FlipVerdict, Sighting } from './judge.ts';

/** A match earns another turn, so the player to move could take every pair that is left. */
export function goal({ deal, scores, turn }: State): string {
  if (deal.versus === undefined) return 'Every pair can still be found with no more slips.';
  const rivalPairs = scores[turn === 0 ? 1 : 0].pairs;
  const bestLead = deal.cards.length / 2 - 2 * rivalPairs;
  if (bestLead > 0) return 'The game can still be won.';
  return bestLead === 0 ? 'The best from here is a draw.' : 'The game was already lost.';
}

export function nudge({ reason }: Types['hint'], { open }: State): string {
  if (reason === 'partner') return 'You have seen the partner.';
  if (reason === 'pair') return 'You have seen both cards of a pair.';
  return `You have not seen ${open === undefined ? 'a whole pair' : 'the partner'} yet.`;
}

export function describe(verdict: FlipVerdict, before: State, { player }: Reader): Comparison {
  const isShared = humanOpponent(before.deal) !== undefined;
  return {
    played: describePlayed(verdict, before),
    better: describeBetter(verdict, before),
    who: isShared ? playerName(before, verdict.flip.seat, player) : undefined,
  };
}

export function describeSighting({ byComputer, move }: Sighting): string {
  return `${byComputer ? 'after' : 'at'} move ${move}`;
}

/** A mistake's sentence mentions only cards already seen, because the coach also uses it. */
function describePlayed(
  { flip: { place, open, outcome }, why }: FlipVerdict,
  { deal }: State,
): string {
  const move = formatCardIndex(deal, place);
  const [card, wanted] = [cardNameAt(deal, place), cardNameAt(deal, open)];
  if (!why) {
    if (outcome === 'opened') return `${move} opened a ${card}.`;
    if (outcome === 'match') return `${move} found the other ${card}.`;
    return `${move} was a ${card}. A fair guess: the other ${wanted} had not been seen.`;
  }
  const when = describeSighting(why.sighting);
  if (why.kind === 'seenCard') return `${move} is a slip: you saw a ${card} there ${when}.`;
  return why.kind === 'seenPartner'
    ? `${move} is a slip: you saw the other ${wanted} ${when}.`
    : `${move} shows nothing new: you saw it ${when}, but never its partner.`;
}

function describeBetter(
  { flip, better, partner }: FlipVerdict,
  { deal, seen }: State,
): string | undefined {
  if (!better) return undefined;
  const [move, wanted] = [formatSquare(better), cardNameAt(deal, flip.open)];
  if (partner) return `${move} was the match: its ${wanted} was seen ${describeSighting(partner)}.`;
  if (flip.outcome !== 'opened')
    return `${move} was better: any card not yet seen could be the ${wanted}.`;
  return has(seen, placeOf(deal, better))
    ? `${move} was better: both cards of its pair had been seen.`
    : `${move} was better: a new card may match one that you know.`;
}
