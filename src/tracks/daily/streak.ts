// The daily streak. `isLate` in ledger/settle.ts marks late wins, ledger/progress.ts sets
// `keepsStreak` for any other win, and this file counts the days.
import { addDays, isDate } from '../../base/dates.ts';
import type { Progress } from '../../ledger/progress.ts';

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

export function longestDailyStreak(progress: Progress): number {
  const isLast = (day: string): boolean =>
    keptStreakOn(progress, day) && !keptStreakOn(progress, addDays(day, 1));
  const lastDays = [...progress.dailies.keys()].filter(isDate).filter(isLast);
  return lastDays.reduce((most, day) => Math.max(most, dailyStreak(progress, day)), 0);
}
