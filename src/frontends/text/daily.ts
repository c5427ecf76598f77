// The daily in words: a day's results, and the calendar.
import { addDays, weekdayOf } from '../../base/dates.ts';
import { formatDuration, plural } from '../../base/format.ts';
import type { Description, Game, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import { dailyStreak, keptStreakOn, type Progress, starsEarned } from '../../ledger/progress.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { type DailyPuzzle, dailyDeal, dailyPuzzles, isToDo } from '../../session/daily.ts';
import type { SessionEvent } from '../../session/events.ts';
import { isUnfinished } from '../../session/round.ts';
import type { Session } from '../../session/session.ts';
import { starSpan } from './course.ts';

const WEEKS_SHOWN = 5;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `Thursday 2026-01-01`. */
export function dayName(day: string): string {
  return `${WEEKDAYS[weekdayOf(day)]} ${day}`;
}

/** The daily streak, and what it needs today. */
export function describeStreak(progress: Progress, today: string): string {
  const days = dailyStreak(progress, today);
  if (days === 0) return 'No daily streak yet.';
  const lead = `Daily streak: ${plural(days, 'day')}`;
  return keptStreakOn(progress, today) ? `${lead}.` : `${lead}, which a win today keeps going.`;
}

export function describeCalendar(
  { progress, day, today }: SessionEvent & { kind: 'calendarShown' },
  { games, round }: Session,
  reader: Reader,
): Description {
  const puzzles = dailyPuzzles(games, progress, day, isUnfinished(round) ? round : undefined);
  const typing = reader.keyFor ? 'press : and type' : 'type';
  const advice = dailyPuzzles(games, progress, today).some(isToDo)
    ? `${capitalise(howTo('daily', reader))} to play today's.`
    : `New puzzles come tomorrow. For an earlier day, ${typing} 'daily ${addDays(today, -1)}'.`;
  return {
    message: `The daily for ${dayName(day)}. ${describeStreak(progress, today)}\n${advice}`,
    detail: [
      ...indent(resultsTable(puzzles, day)),
      '',
      ...indent(calendarView(games, progress, today)),
      '',
      '  A mark for each game: * won, - not won, . not played. + kept the streak.',
    ],
  };
}

/** A row for each puzzle: its game, and the stars and result of the first try. */
export function resultsTable(puzzles: readonly DailyPuzzle[], day: string): StyledLine[] {
  const rows = puzzles.map(({ game, result: own, isBegun }): StyledLine[] => {
    const result = own?.first;
    const stars = result ? starsEarned(result) : 0;
    const lead = [game.info.title, stars ? [starSpan(stars)] : ''];
    if (!result || result.result === 'quit')
      return [...lead, isBegun ? 'unfinished' : 'not played'];
    const options = game.rules.parseOptions(dailyDeal(game, day).settings);
    const variant = options.ok ? game.rules.variant(options.value) : '';
    const measure = game.text.measure(result.measure, variant);
    const note = result.replay ? ', a replay' : '';
    return [...lead, `${result.result}: ${measure}, ${formatDuration(result.seconds)}${note}`];
  });
  return table(rows, 'lll');
}

/** The last weeks, from Monday to Sunday, up to today. */
function calendarView(games: readonly Game[], progress: Progress, today: string): StyledLine[] {
  const start = addDays(today, -weekdayOf(today) - 7 * (WEEKS_SHOWN - 1));
  const cell = (day: string): StyledLine => {
    if (day > today) return '';
    const marks = dailyPuzzles(games, progress, day).map(({ result }) =>
      result?.stars
        ? ({ text: '*', colour: 'yellow' } as const)
        : ({ text: result ? '-' : '.', colour: 'grey' } as const),
    );
    const date = { text: day.slice(8).replace(/^0/, ' '), bold: day === today };
    return [
      date,
      ' ',
      ...marks,
      { text: keptStreakOn(progress, day) ? '+' : ' ', colour: 'green' },
    ];
  };
  const monthOf = (day: string): string => MONTHS[Number(day.slice(5, 7)) - 1] ?? '';
  const weeks = Array.from({ length: WEEKS_SHOWN }, (_, week) => {
    const monday = addDays(start, 7 * week);
    const isNewMonth = week === 0 || monthOf(monday) !== monthOf(addDays(monday, -7));
    return [
      isNewMonth ? monthOf(monday) : '',
      ...WEEKDAYS.map((_, at) => cell(addDays(monday, at))),
    ];
  });
  const heading = WEEKDAYS.map((name): StyledLine => [{ text: name.slice(0, 3), bold: true }]);
  return table([['', ...heading], ...weeks], 'llllllll');
}
