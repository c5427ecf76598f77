import type { Game } from '../../games/game.ts';
import type { Progress } from '../../ledger/progress.ts';
import type { TrackTypes } from '../../session/track.ts';
import type { DayCard } from './card.ts';
import type { Daily, DailyPuzzle } from './puzzles.ts';

export interface DailyTypes extends TrackTypes {
  readonly state: Daily;
  readonly refusal: DailyRefusal;
  readonly page: Calendar;
  readonly suggestion: { readonly puzzles: readonly DailyPuzzle[]; readonly streak: number };
  readonly card: DayCard;
}

export type DailyRefusal =
  | { readonly kind: 'gameHasNoDaily'; readonly game: Game }
  | { readonly kind: 'notADate' | 'noSuchDaily'; readonly typed: string; readonly today: string };

export interface Calendar {
  readonly progress: Progress;
  /** The day whose results the calendar shows. */
  readonly day: string;
  readonly today: string;
}
