// The stars that one play of a deal earns.
import { stepsTo } from '../games/game.ts';
import type { Help } from '../ledger/settle.ts';
import type { Round } from './round.ts';

export const MAX_STARS = 3;

/** What costs a star. A mistake is defined by the game's `spoilsCleanWin`. */
export type StarCost = Help | 'mistake';

/** The most stars that a win earns after this cost. */
function starLimit(cost: StarCost): number {
  return cost === 'undo' || cost === 'mistake' ? 2 : 1;
}

/** 0 until the round is won. */
export function starsOf(round: Round): number {
  if (!round.log.now.outcome?.won) return 0;
  return Math.min(MAX_STARS, ...starCosts(round).map(starLimit));
}

/** The costs that kept a won round from one more star. */
export function costsOfNextStar(round: Round): StarCost[] {
  const stars = starsOf(round);
  return starCosts(round).filter((cost) => starLimit(cost) === stars);
}

export function starCosts({ game: { rules }, try: { help }, log }: Round): StarCost[] {
  const erred = stepsTo(log.now).some(({ events }) =>
    events.some((event) => rules.spoilsCleanWin?.(event)),
  );
  return erred ? [...help, 'mistake'] : [...help];
}
