// The daily: one puzzle of each game for each date, the same for everyone.
import { addDays } from '../../base/dates.ts';
import { storyOf } from '../../session/card.ts';
import { readProgress, type Track } from '../../session/session.ts';
import { freePlay } from '../free/track.ts';
import { dayCard } from './card.ts';
import { DAILY_COMMANDS, nextDaily } from './commands.ts';
import { asDaily, DAILY, dailyPuzzles, dayAfterDaily, isToDo, lastDaily } from './puzzles.ts';
import { dailyStreak, keptStreakOn } from './streak.ts';
import { dailyText } from './text.ts';
import type { DailyTypes } from './types.ts';

export const daily: Track<DailyTypes> = {
  ...freePlay,
  id: DAILY,
  commands: DAILY_COMMANDS,
  pageCommand: 'calendar',
  hasNamedDeals: true,
  hasSetSeed: () => true,
  aimsAtPar: () => false,
  // Only the first try counts, so a loss offers the same commands as a win.
  commandsAtEnd: () => ['next', 'share'],
  recordFacts: ({ trackState: { day, story }, log }) => ({ day, story: log.now.outcome && story }),
  text: dailyText,

  // Today's date is not passed while a save is read, so the save's `day` is the limit.
  claim: (deal, { today, save }) => asDaily(deal, today ? lastDaily(today) : (save?.day ?? '')),
  isOfAnotherDay: ({ trackState }, today) => trackState.day !== today,
  *whenEnded(round) {
    const { ended, replay } = round.try;
    return { ...round.trackState, story: ended || replay ? undefined : yield* storyOf(round) };
  },
  next(context) {
    const { round, time } = context;
    return nextDaily(context, { day: dayAfterDaily(round.try, round.trackState.day, time.today) });
  },
  card(context, round) {
    const day = round?.trackState.day ?? context.time.today;
    return dayCard(context.session.games, readProgress(context), day);
  },
  suggest({ games, last, progress, today, unfinished }) {
    const puzzles = dailyPuzzles(games, progress, today, unfinished);
    if (puzzles.length === 0) return undefined;
    const streak = dailyStreak(progress, today);
    const toDo = puzzles.filter(isToDo).map(({ game }) => game.info.id);
    const isWanted = last?.day !== undefined || (streak > 0 && !keptStreakOn(progress, today));
    // The game that was played last comes first, and not always GridMatch.
    const line = last && isWanted && toDo.indexOf(last.game) > 0 ? `daily ${last.game}` : 'daily';
    return { line, rank: isWanted && toDo.length > 0 ? -1 : 2, facts: { puzzles, streak } };
  },
  commandFor: ({ game, trackState }) => `daily ${game.info.id} ${trackState.day}`,
  restsOn(rounds, progress, today) {
    const days = new Set(rounds.map(({ trackState }) => trackState.day));
    const streakFrom = addDays(today, -dailyStreak(progress, today));
    return ({ day }) => day !== undefined && (days.has(day) || day >= streakFrom);
  },
};
