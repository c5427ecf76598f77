// The daily: one puzzle of each game for each date.
import { weekdayOf } from '../base/dates.ts';
import type { Game } from '../games/game.ts';
import { type DailyResult, dailyResult, type Progress } from '../store/records/progress.ts';
import { type DealSpec, isUnfinished, type Round } from './round.ts';

/** The earliest date that has a daily. */
export const FIRST_DAILY = '2000-01-01';

const LEFT: DailyResult = { result: 'quit', measure: 0, seconds: 0, stars: 0, keepsStreak: false };

export interface DailyPuzzle {
  readonly game: Game;
  /** The first try. Undefined until it is played. */
  readonly result?: DailyResult;
}

/** A day's puzzles, in the order of the games. One that is begun in `round` has no record yet, and counts as left. */
export function dailyPuzzles(
  games: readonly Game[],
  progress: Progress,
  day: string,
  round?: Round,
): DailyPuzzle[] {
  const begun = round?.day === day && isUnfinished(round) ? round.game : undefined;
  return games
    .filter(({ daily }) => daily)
    .map((game) => ({
      game,
      result: dailyResult(progress, game.info.id, day) ?? (game === begun ? LEFT : undefined),
    }));
}

/** True for a puzzle that is unplayed, or begun and not finished. */
export function isToDo({ result }: DailyPuzzle): boolean {
  return !result || result.result === 'quit';
}

export function dailyDeal(game: Game, day: string): DealSpec {
  return { game, seed: day, settings: game.daily?.[weekdayOf(day)] ?? {}, day };
}
