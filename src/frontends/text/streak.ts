import { plural } from '../../base/format.ts';
import { dailyStreak, keptStreakOn, type Progress } from '../../store/records/progress.ts';

/** The daily streak, and what it needs today. */
export function describeStreak(progress: Progress, today: string): string {
  const days = dailyStreak(progress, today);
  if (days === 0) return 'No daily streak yet.';
  const lead = `Daily streak: ${plural(days, 'day')}`;
  return keptStreakOn(progress, today) ? `${lead}.` : `${lead}, which a win today keeps going.`;
}
