// The calendar in words: dates, the streak, and a day's results.
import { addDays, MONTHS, weekdayOf } from '../../base/dates.ts';
import { formatDuration, plural } from '../../base/format.ts';
import { starSpan } from '../../frontends/text/stars.ts';
import type { Description, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import { type Progress, starsOn } from '../../ledger/progress.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { isUnfinished } from '../../session/round.ts';
import type { View } from '../../session/track-text.ts';
import { type DailyPuzzle, dailyPuzzles, isToDo } from './puzzles.ts';
import { dailyStreak, keptStreakOn, longestDailyStreak } from './streak.ts';
import type { Calendar } from './types.ts';

const WEEKS_SHOWN = 5;
/** The width of a date and its stars. */
const DAY_WIDTH = 7;
const MILESTONES: Readonly<Record<number, string>> = { 7: 'a whole week', 30: 'a whole month' };
export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];

/** `Thursday 2026-01-01`. */
export function dayName(day: string): string {
  return `${WEEKDAYS[weekdayOf(day)]} ${day}`;
}

/** `, a whole week!` on that day of a streak, and else nothing. */
export function describeMilestone(days: number): string {
  return days in MILESTONES ? `, ${MILESTONES[days]}!` : '';
}

/** The daily streak, and whether a win is still needed today. */
export function describeStreak(progress: Progress, today: string): string {
  const days = dailyStreak(progress, today);
  if (days === 0) return 'No daily streak yet.';
  const lead = `Daily streak: ${plural(days, 'day')}`;
  if (!keptStreakOn(progress, today)) return `${lead}, which a win today keeps going.`;
  return lead + (describeMilestone(days) || '.');
}

/** The streak now, and the longest streak so far. */
export function describeStreaks({ progress, today }: Calendar): string {
  const longest = longestDailyStreak(progress);
  if (longest === 0) return describeStreak(progress, today);
  const now = dailyStreak(progress, today) > 0 ? describeStreak(progress, today) : 'No streak now.';
  return `${now} Longest: ${plural(longest, 'day')}.`;
}

export function describeCalendar(calendar: Calendar, view: View, reader: Reader): Description {
  const { progress, day, today } = calendar;
  const now = dailyPuzzles(view.games, progress, today).some(isToDo)
    ? `${capitalise(howTo('daily', reader))} to play today's.`
    : 'New puzzles come tomorrow.';
  const advice = `${now} For an earlier day, type 'daily ${addDays(today, -1)}'.`;
  const heading = WEEKDAYS.map(
    (name): StyledLine => [{ text: name.slice(0, 3).padEnd(DAY_WIDTH), bold: true }],
  );
  const weeks = calendarWeeks(calendar).map(({ month, days }) => [
    month,
    ...days.map((cellDay): StyledLine => {
      const stars = starsOn(progress, cellDay);
      const date = { text: dayNumber(cellDay), bold: cellDay === today };
      return stars === undefined ? [date] : [date, ' ', { text: `(${stars}*)`, colour: 'yellow' }];
    }),
  ]);
  return {
    message: `The daily for ${dayName(day)}.\n${describeStreaks(calendar)}\n${advice}`,
    detail: indent([
      ...resultsTable(progress, day, view),
      '',
      ...table([['', ...heading], ...weeks], 'llllllll'),
    ]),
  };
}

/** A row for each puzzle of a day: its most stars, and how the first try went. */
export function resultsTable(
  progress: Progress,
  day: string,
  { games, round }: View,
): StyledLine[] {
  const puzzles = dailyPuzzles(games, progress, day, isUnfinished(round) ? round : undefined);
  const rows = puzzles.map((puzzle): StyledLine[] => {
    const stars = puzzle.result?.stars ?? 0;
    return [puzzle.game.info.title, stars > 0 ? [starSpan(stars)] : '', describeFirstTry(puzzle)];
  });
  return table(rows, 'lll');
}

function describeFirstTry({ game, result, isBegun }: DailyPuzzle): string {
  if (!result) return isBegun ? 'unfinished' : 'not played';
  const { first, stars } = result;
  if (first.result !== 'won' && stars > 0) return 'won on a replay';
  if (first.result === 'quit') return 'unfinished';
  const measure = game.text.measure(first.measure, first.options);
  return `${first.result}: ${measure}, ${formatDuration(first.seconds)}${first.replay ? ', a replay' : ''}`;
}

/**
 * Five weeks from Monday to Sunday, with no day after today. The weeks end today, or near an
 * earlier day.
 */
export function calendarWeeks({ day, today }: Calendar): { month: string; days: string[] }[] {
  const firstMonday = (last: string): string =>
    addDays(last, -weekdayOf(last) - 7 * (WEEKS_SHOWN - 1));
  const start = firstMonday(day < firstMonday(today) ? addDays(day, 14) : today);
  const monthOf = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1] ?? '';
  return Array.from({ length: WEEKS_SHOWN }, (_, week) => {
    const monday = addDays(start, 7 * week);
    const isNewMonth = week === 0 || monthOf(monday) !== monthOf(addDays(monday, -7));
    const days = WEEKDAYS.map((_, at) => addDays(monday, at)).filter((cellDay) => cellDay <= today);
    return { month: isNewMonth ? monthOf(monday) : '', days };
  });
}

/** The day of the month, in two columns. */
export function dayNumber(day: string): string {
  return day.slice(8).replace(/^0/, ' ');
}
