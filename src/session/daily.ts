// The daily: one puzzle of each game for each date.
import { weekdayOf } from '../base/dates.ts';
import type { Game } from '../games/game.ts';
import { type DailyResult, dailyResult, type Progress } from '../store/records/progress.ts';
import type { DealSpec } from './round.ts';

/** The earliest date that has a daily. */
export const FIRST_DAILY = '2000-01-01';

export interface DailyPuzzle {
  readonly game: Game;
  /** The first try. Undefined until it is played. */
  readonly result?: DailyResult;
}

/** A day's puzzles, in the order of the games. */
export function dailyPuzzles(
  games: readonly Game[],
  progress: Progress,
  day: string,
): DailyPuzzle[] {
  return games
    .filter(({ daily }) => daily)
    .map((game) => ({ game, result: dailyResult(progress, game.info.id, day) }));
}

export function dailyDeal(game: Game, day: string): DealSpec {
  return { game, seed: day, settings: game.daily?.[weekdayOf(day)] ?? {}, day };
}
