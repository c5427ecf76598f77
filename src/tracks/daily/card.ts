// A day's card: the first try at each of the day's puzzles.
import type { Game } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import type { GameRecord } from '../../ledger/record.ts';
import { dailyPuzzles, isToDo } from './puzzles.ts';
import { dailyStreak, keptStreakOn } from './streak.ts';

export interface DayCard {
  readonly day: string;
  /** The first try at each puzzle that is finished. */
  readonly rows: readonly { readonly game: Game; readonly first: GameRecord }[];
  readonly streak: number;
}

/** Undefined if none of the day's puzzles is finished. */
export function dayCard(
  games: readonly Game[],
  progress: Progress,
  day: string,
): DayCard | undefined {
  const rows = dailyPuzzles(games, progress, day).flatMap((puzzle) =>
    puzzle.result && !isToDo(puzzle) ? { game: puzzle.game, first: puzzle.result.first } : [],
  );
  const streak = keptStreakOn(progress, day) ? dailyStreak(progress, day) : 0;
  return rows.length > 0 ? { day, rows, streak } : undefined;
}
