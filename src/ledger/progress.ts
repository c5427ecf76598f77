// A player's results in numbered and dated puzzles, from the records. See tracks/daily/streak.ts.
import { firstTryOf, type GameRecord } from './record.ts';

export interface DailyResult {
  readonly first: GameRecord;
  /** The most stars of any try. */
  readonly stars: number;
  /** True once any try has won the puzzle in time. */
  readonly keepsStreak: boolean;
}

export interface Progress {
  /** The most stars of each puzzle, by game and then by the puzzle's number. */
  readonly puzzles: Map<string, Map<number, number>>;
  /** By date and then by game. */
  readonly dailies: Map<string, Map<string, DailyResult>>;
}

/** A newcomer's progress. */
export function createProgress(): Progress {
  return { puzzles: new Map(), dailies: new Map() };
}

export function addToProgress(progress: Progress, record: GameRecord): void {
  const { game, puzzle, day } = record;
  const stars = starsEarned(record);
  if (puzzle !== undefined) {
    const earned = innerMap(progress.puzzles, game);
    earned.set(puzzle, Math.max(stars, earned.get(puzzle) ?? 0));
  }
  if (day === undefined) return;
  const results = innerMap(progress.dailies, day);
  const before = results.get(game);
  results.set(game, {
    first: before ? firstTryOf(before.first, record) : record,
    stars: Math.max(stars, before?.stars ?? 0),
    keepsStreak: before?.keepsStreak || (record.result === 'won' && !record.late),
  });
}

/** A win whose record line names no stars earns one star. */
export function starsEarned({ result, stars = 1 }: GameRecord): number {
  return result === 'won' ? stars : 0;
}

export function puzzleStars({ puzzles }: Progress, game: string, puzzle: number): number {
  return puzzles.get(game)?.get(puzzle) ?? 0;
}

/** Undefined if the puzzle has not been played. */
export function dailyResult(
  { dailies }: Progress,
  game: string,
  day: string,
): DailyResult | undefined {
  return dailies.get(day)?.get(game);
}

/** The stars of a day's dailies. Undefined until a daily of that day is finished. */
export function starsOn({ dailies }: Progress, day: string): number | undefined {
  const results = [...(dailies.get(day)?.values() ?? [])];
  const isPlayed = results.some(({ first, stars }) => first.result !== 'quit' || stars > 0);
  return isPlayed ? results.reduce((sum, { stars }) => sum + stars, 0) : undefined;
}

function innerMap<Key, Value>(outer: Map<string, Map<Key, Value>>, key: string): Map<Key, Value> {
  const inner = outer.get(key) ?? new Map<Key, Value>();
  if (inner.size === 0) outer.set(key, inner);
  return inner;
}
