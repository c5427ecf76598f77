// What the commands of the course and the daily report.

import type { Game } from '../games/game.ts';
import type { Progress } from '../store/records/progress.ts';
import type { GameRecord } from '../store/records/record.ts';
import type { Store } from '../store/store.ts';

export type CourseEvent =
  | { kind: 'courseShown'; progress: Progress }
  | { kind: 'calendarShown'; progress: Progress; day: string; today: string }
  /** A puzzle or a daily has just been recorded. */
  | { kind: 'progressed'; progress: Progress; today: string }
  /** `progress` is given for a daily, whose first tries are what is shared. */
  | { kind: 'shared'; seconds: number; progress?: Progress; today: string }
  /** `seed` was typed before any game was chosen. */
  | { kind: 'seedChosen' };

export type CourseReason =
  | { kind: 'notAGame'; typed: string }
  | { kind: 'gameHasNoDaily'; game: Game }
  | { kind: 'noSuchPuzzle'; game: Game; typed: string }
  | { kind: 'notADate'; typed: string; today: string }
  | { kind: 'noSuchDaily'; day: string; today: string }
  | { kind: 'nothingNext' | 'nothingToShare' };

/** Where the player stands, once a puzzle or a daily has been recorded. */
export function reportProgress(
  [own]: readonly GameRecord[],
  store: Store,
  today: string,
): CourseEvent[] {
  if (!own || (own.puzzle ?? own.day) === undefined) return [];
  const progress = store.records.known()?.find(own.name)?.progress;
  return progress ? [{ kind: 'progressed', progress, today }] : [];
}
