// Each date's puzzles, and a player's progress in them.
import { addDays, isDate, weekdayOf } from '../../base/dates.ts';
import type { Game } from '../../games/game.ts';
import { type DailyResult, dailyResult, type Progress } from '../../ledger/progress.ts';
import { recordedVariant } from '../../ledger/record.ts';
import type { Try } from '../../ledger/settle.ts';
import type { Deal, TrackedDeal } from '../../session/round.ts';

export const DAILY = 'daily';

/** The earliest date that has a daily. */
export const FIRST_DAILY = '2000-01-01';

/** The `trackState` of a daily round. */
export interface Daily {
  readonly day: string;
  /** For the records, once the first try has ended. The day's card is made from the records alone. */
  readonly story?: string;
}

export interface DailyPuzzle {
  readonly game: Game;
  /** Undefined until the records have a line for this puzzle. */
  readonly result?: DailyResult;
  readonly isBegun: boolean;
}

/** A day's puzzles, in the order of the games. `inPlay` is begun, but may have no line yet. */
export function dailyPuzzles(
  games: readonly Game[],
  progress: Progress,
  day: string,
  inPlay?: TrackedDeal,
): DailyPuzzle[] {
  return games
    .filter(({ daily }) => daily)
    .map((game) => {
      const result = dailyResult(progress, game.info.id, day);
      const isBegun = result !== undefined || (inPlay?.game === game && dayOf(inPlay) === day);
      return { game, result, isBegun };
    });
}

/** True for a puzzle that no try has won, and whose first try has not ended. */
export function isToDo({ result }: DailyPuzzle): boolean {
  return !result || (result.first.result === 'quit' && result.stars === 0);
}

/** The day to offer dailies from next: today after yesterday's ended in time, or else the same day. */
export function dayAfterDaily({ ended, late }: Try, day: string, today: string): string {
  return ended && !late && day < today ? today : day;
}

/** Undefined unless the deal is played as a daily. */
export function dayOf(deal: TrackedDeal | undefined): string | undefined {
  return deal?.track === DAILY ? (deal.trackState as Daily).day : undefined;
}

/** The latest date that can be played is tomorrow, which a friend further east already has. */
export function lastDaily(today: string): string {
  return addDays(today, 1);
}

export function dailyDeal(game: Game, day: string): TrackedDeal<Daily> {
  const settings = game.daily?.[weekdayOf(day)] ?? {};
  return { game, seed: day, settings, track: DAILY, trackState: { day } };
}

/** Recognises a deal as the daily of `latest` or an earlier day. */
export function asDaily(deal: Deal, latest: string): TrackedDeal<Daily> | undefined {
  const { game, seed } = deal;
  if (!game.daily || !isDate(seed) || seed < FIRST_DAILY || seed > latest) return undefined;
  const daily = dailyDeal(game, seed);
  return variantOf(daily) === variantOf(deal) ? daily : undefined;
}

function variantOf({ game, settings }: Deal): string | undefined {
  const options = game.rules.parseOptions(settings);
  return options.ok ? recordedVariant({ game, options: options.value }) : undefined;
}
