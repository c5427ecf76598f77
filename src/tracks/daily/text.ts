// The daily in words.
import { plural, quote } from '../../base/format.ts';
import { commandToPaste } from '../../base/shell-command.ts';
import { describeSeed } from '../../frontends/text/heading.ts';
import { describeEveryonesDay } from '../../frontends/text/players.ts';
import { cardRow } from '../../frontends/text/share.ts';
import { starsEarned } from '../../ledger/progress.ts';
import type { GameRecord } from '../../ledger/record.ts';
import type { Stats } from '../../ledger/stats.ts';
import { household } from '../../session/household.ts';
import { isAtStart, type Round } from '../../session/round.ts';
import { starsOf } from '../../session/stars.ts';
import type { TrackText, View } from '../../session/track-text.ts';
import { describeGame } from '../free/text.ts';
import { dayName, describeCalendar, describeMilestone, describeStreak } from './calendar-text.ts';
import type { DayCard } from './card.ts';
import {
  type Daily,
  dailyPuzzles,
  dayAfterDaily,
  FIRST_DAILY,
  isToDo,
  lastDaily,
} from './puzzles.ts';
import { dailyStreak } from './streak.ts';
import type { DailyRefusal, DailyTypes } from './types.ts';

export const dailyText: TrackText<DailyTypes> = {
  isPersonal: true,
  opening: (round, rules) => [titleOf(round), rules],
  help: (round, rules) => [`${titleOf(round)} Seed: ${describeSeed(round)}`, rules],
  heading: ({ game, trackState, try: { replay } }) => [
    game.info.title,
    `  daily ${trackState.day}: ${replay ? 'a replay' : 'the first try counts'}`,
  ],
  // `r` would leave the daily for a random deal, and `again` would spend its first try.
  otherAnswers: (round) => (isAtStart(round) ? "'hint', 'help'" : "'undo', 'hint'"),
  wayOn: () => ({ purpose: 'to go on' }),
  progress: describeDay,
  dealName: ({ trackState }) => `daily ${trackState.day}`,
  wayBack: (left, resume) =>
    isFirstTry(left)
      ? `You left the daily. ${resume} brings it back, still as your first try.`
      : undefined,
  goodbye: (round) =>
    isFirstTry(round)
      ? "'matchbox resume' brings the daily back, still as your first try."
      : undefined,
  onCard: ({ game, trackState: { day } }) => ({
    name: `daily for ${dayName(day)}`,
    command: commandToPaste(['daily', game.info.id], { date: day }),
  }),

  card: dayLines,
  page: describeCalendar,
  refusal: describeRefusal,
  suggestion: (facts) => ({
    name: 'Today',
    about: describeToday(facts),
    purpose: "for today's puzzles",
  }),
  keys: () => [
    { key: 'd', word: 'Daily', command: 'daily', about: "today's puzzles", isListed: true },
    {
      key: 'c',
      word: 'Calendar',
      command: 'calendar',
      about: 'your streak, day by day',
      isListed: true,
    },
  ],
  records: {
    byPlayer: {
      title: 'Daily streak',
      cell: ({ progress }, today) => `${dailyStreak(progress, today)}`,
    },
    json: ({ progress }, today) => ({ dailyStreak: dailyStreak(progress, today) }),
  },
};

function titleOf(round: Round<Daily>): string {
  const tries = round.try.replay ? 'This is a replay.' : 'The first try counts.';
  return `The daily for ${dayName(round.trackState.day)}. ${tries} ${describeGame(round)}`;
}

function isFirstTry({ try: { replay, ended } }: Round): boolean {
  return !replay && !ended;
}

/** After a daily has ended: the streak, the puzzles still to play, and how the others are doing. */
function describeDay(round: Round<Daily>, stats: Stats, today: string, view: View): string[] {
  const progress = stats.find(view.player)?.progress;
  if (!progress) return [];
  const { day } = round.trackState;
  const puzzles = dailyPuzzles(view.games, progress, dayAfterDaily(round.try, day, today));
  const left = puzzles.filter(isToDo).length;
  const toGo =
    left === 0 ? "That is all of the day's puzzles." : `${plural(left, 'puzzle')} to go.`;
  const players = household(stats, today, view.player);
  return [
    ...(round.try.late && starsOf(round) > 0
      ? ['It is too late for this win to keep a streak.']
      : []),
    `${describeStreak(progress, today)} ${toGo}`,
    ...(players.length > 1 && day === today ? [describeEveryonesDay(players)] : []),
  ];
}

function describeToday({ puzzles, streak }: DailyTypes['suggestion']): string {
  const left = puzzles.filter(isToDo).length;
  const won = puzzles.filter(({ result }) => result?.stars).length;
  const state = puzzles.some(({ isBegun }) => isBegun)
    ? `${won} of ${puzzles.length} won, ${left > 0 ? `${left} to go` : 'more tomorrow'}`
    : plural(left, 'new puzzle');
  return streak > 0 ? `${state}; a streak of ${plural(streak, 'day')}` : state;
}

function describeRefusal(reason: DailyRefusal): string {
  switch (reason.kind) {
    case 'gameHasNoDaily':
      return `${reason.game.info.title} has no daily puzzle.`;
    case 'notADate':
      return `${quote(reason.typed)} is not a date. Write it as YYYY-MM-DD: today is ${reason.today}.`;
    case 'noSuchDaily': {
      const { typed, today } = reason;
      const lead = typed > today ? `${typed} is still to come` : `There is no daily for ${typed}`;
      return `${lead}. The dailies run from ${FIRST_DAILY} to tomorrow, ${lastDaily(today)}.`;
    }
  }
}

function dayLines({ day, rows, streak }: DayCard, ascii: boolean): string[] {
  return [
    `Matchbox daily, ${dayName(day)}`,
    ...rows.map(
      ({ game, first }) =>
        cardRow(starsEarned(first), game.info.title, first.story, ascii) + noteOn(first),
    ),
    ...(streak > 0 ? [`Streak: ${plural(streak, 'day')}${describeMilestone(streak)}`] : []),
    ...commandToPaste(['daily'], { date: day }),
  ];
}

/**
 * A card row's note: the result in a word if there is no story, and whether the try was a replay.
 */
function noteOn({ result, story, replay }: GameRecord): string {
  return `${story ? '' : result === 'quit' ? ' left' : ` ${result}`}${replay ? ' (a replay)' : ''}`;
}
