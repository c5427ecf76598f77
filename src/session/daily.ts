// The daily: one puzzle of each game for each date.
import { isDate, weekdayOf } from '../base/dates.ts';
import type { Game } from '../games/game.ts';
import { type DailyResult, dailyResult, type Progress } from '../ledger/progress.ts';
import { recordedVariant } from '../ledger/record.ts';
import type { Try } from '../ledger/settle.ts';
import type { DealSpec } from './round.ts';

/** The earliest date that has a daily. */
export const FIRST_DAILY = '2000-01-01';

export interface DailyPuzzle {
  readonly game: Game;
  /** Undefined until the records have a line of it. */
  readonly result?: DailyResult;
  readonly isBegun: boolean;
}

/** A day's puzzles, in the order of the games. `inPlay` is begun, but may have no line yet. */
export function dailyPuzzles(
  games: readonly Game[],
  progress: Progress,
  day: string,
  inPlay?: DealSpec,
): DailyPuzzle[] {
  return games
    .filter(({ daily }) => daily)
    .map((game) => {
      const result = dailyResult(progress, game.info.id, day);
      const isBegun = result !== undefined || (inPlay?.day === day && inPlay.game === game);
      return { game, result, isBegun };
    });
}

/** True for a puzzle that no try has won, and whose first try has not ended. */
export function isToDo({ result }: DailyPuzzle): boolean {
  return !result || (result.first.result === 'quit' && result.stars === 0);
}

/** The day whose dailies follow this one. After one that was finished overnight, it is the new day. */
export function dayAfterDaily({ ended, late }: Try, day: string, today: string): string {
  return ended && !late ? today : day;
}

export function dailyDeal(game: Game, day: string): DealSpec {
  return { game, seed: day, settings: game.daily?.[weekdayOf(day)] ?? {}, day };
}

/** A deal that is the daily of today or an earlier day is played as that, however it was reached. */
export function asDaily<Deal extends DealSpec>(deal: Deal, today: string): Deal {
  const { game, seed } = deal;
  if (!game.daily || !isDate(seed) || seed < FIRST_DAILY || seed > today) return deal;
  const daily = dailyDeal(game, seed);
  return variantOf(daily) === variantOf(deal) ? { ...deal, ...daily, puzzle: undefined } : deal;
}

function variantOf({ game, settings }: DealSpec): string | undefined {
  const options = game.rules.parseOptions(settings);
  return options.ok ? recordedVariant({ game, options: options.value }) : undefined;
}
