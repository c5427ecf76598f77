// The stars that one play of a deal earns.
import { stepsTo } from '../games/game.ts';
import type { Help } from '../ledger/settle.ts';
import type { DealSpec, Round } from './round.ts';

export const MAX_STARS = 3;

/** What costs a star. A mistake is whatever the game's rules count as one. */
export type StarCost = Help | 'mistake';

/** The most stars that a win earns after each. */
const STAR_LIMITS: Readonly<Record<StarCost, number>> = {
  solve: 1,
  solution: 1,
  load: 1,
  hint: 1,
  retry: 1,
  coach: 1,
  undo: 2,
  mistake: 2,
};

/** 0 until the round is won. */
export function starsOf(round: Round): number {
  if (!round.log.now.outcome?.won) return 0;
  return Math.min(MAX_STARS, ...starCosts(round).map((cost) => STAR_LIMITS[cost]));
}

/** What stands between a won round and its next star. */
export function costsOfNextStar(round: Round): StarCost[] {
  const stars = starsOf(round);
  return starCosts(round).filter((cost) => STAR_LIMITS[cost] === stars);
}

/** True where stars are the aim, and not a score against par. */
export function isPlayedForStars({ game, settings, puzzle, day }: DealSpec): boolean {
  if (puzzle !== undefined || day !== undefined) return true;
  return game.info.levelsHaveStars === true && settings.level !== undefined;
}

export function starCosts({ game: { rules }, try: { help }, log }: Round): StarCost[] {
  const erred = stepsTo(log.now).some(({ events }) =>
    events.some((event) => rules.spoilsCleanWin?.(event)),
  );
  return erred ? [...help, 'mistake'] : [...help];
}
