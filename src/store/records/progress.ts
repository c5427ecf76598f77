// A player's progress in the course and the daily, worked out from the records alone.
import { addDays } from '../../base/dates.ts';
import { continues, type GameRecord } from './record.ts';

/** The first try at a daily. It has no text of its line, which would keep a chunk of the file. */
export interface DailyResult extends Pick<GameRecord, 'result' | 'measure' | 'seconds' | 'replay'> {
  readonly stars: number;
  /** True for a win on the puzzle's own day, at a deal that was new to the player. */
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
  const { game, puzzle, day, result, measure, seconds, replay } = record;
  const stars = starsEarned(result, record.stars);
  if (puzzle !== undefined) addPuzzle(progress, game, puzzle, stars);
  if (day === undefined) return;
  const results = innerMap(progress.dailies, day);
  const first = results.get(game);
  if (first && !continues(record, first)) return;
  const keepsStreak = result === 'won' && !replay && !record.late;
  results.set(game, { result, measure, seconds, replay, stars, keepsStreak });
}

/** A win whose line names no stars has one. */
export function starsEarned(result: string, stars = 1): number {
  return result === 'won' ? stars : 0;
}

export function addPuzzle(
  { puzzles }: Progress,
  game: string,
  puzzle: number,
  stars: number,
): void {
  const earned = innerMap(puzzles, game);
  earned.set(puzzle, Math.max(stars, earned.get(puzzle) ?? 0));
}

export function puzzleStars({ puzzles }: Progress, game: string, puzzle: number): number {
  return puzzles.get(game)?.get(puzzle) ?? 0;
}

/** Undefined if it has not been played. */
export function dailyResult(
  { dailies }: Progress,
  game: string,
  day: string,
): DailyResult | undefined {
  return dailies.get(day)?.get(game);
}

export function keptStreakOn({ dailies }: Progress, day: string): boolean {
  return [...(dailies.get(day)?.values() ?? [])].some(({ keepsStreak }) => keepsStreak);
}

/** The days in a row with a win, up to today or yesterday. */
export function dailyStreak(progress: Progress, today: string): number {
  const last = keptStreakOn(progress, today) ? today : addDays(today, -1);
  let days = 0;
  while (keptStreakOn(progress, addDays(last, -days))) days++;
  return days;
}

function innerMap<Key, Value>(outer: Map<string, Map<Key, Value>>, key: string): Map<Key, Value> {
  const inner = outer.get(key) ?? new Map<Key, Value>();
  if (inner.size === 0) outer.set(key, inner);
  return inner;
}
