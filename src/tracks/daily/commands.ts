// The commands of the daily.
import { isDate } from '../../base/dates.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { startDeal } from '../../session/commands/deal.ts';
import { showStage } from '../../session/commands/player.ts';
import { listUnfinished, resumeGame } from '../../session/commands/resume.ts';
import { gameNamed } from '../../session/menu-choice.ts';
import type { Reason } from '../../session/reasons.ts';
import { isOver, type TrackedDeal } from '../../session/round.ts';
import {
  type Command,
  type CommandResult,
  type Context,
  readProgress,
  reject,
  succeed,
} from '../../session/session.ts';
import {
  DAILY,
  dailyDeal,
  dailyPuzzles,
  dayOf,
  FIRST_DAILY,
  isToDo,
  lastDaily,
} from './puzzles.ts';
import type { Calendar, DailyRefusal } from './types.ts';

export const DAILY_COMMANDS: readonly Command[] = [
  { words: ['daily'], about: "today's puzzles", takes: 'line', run: daily },
  { words: ['calendar'], about: 'your daily streak', run: calendar },
];

/** A choice with no game means the day's first unplayed puzzle. */
export interface DailyChoice {
  readonly game?: Game;
  readonly day: string;
}

/** `daily [GAME] [DATE]`. */
function daily(context: Context, typed: string): CommandResult {
  const { session, time } = context;
  // The library has no records and no date.
  if (!context.store) return reject(session, { kind: 'needsProgram' });
  const words = typed.split(/[\s,]+/).filter((word) => word !== '' && word !== '--date');
  const date = words.find((word) => /^\d./.test(word));
  const name = words.filter((word) => word !== date).join(' ');
  const choice = parseDailyChoice(session.games, name, date, time.today);
  return choice.ok ? openDaily(context, choice.value) : reject(session, choice.reason);
}

function calendar(context: Context): CommandResult {
  if (!context.store) return reject(context.session, { kind: 'needsProgram' });
  return showCalendar(context, context.time.today);
}

export function parseDailyChoice(
  games: readonly Game[],
  name: string,
  date: string | undefined,
  today: string,
): Result<DailyChoice, Reason> {
  const game = gameNamed(games, name);
  if (name !== '' && !game) return err({ kind: 'noSuchGame', typed: name });
  if (game && !game.daily) return refuse({ kind: 'gameHasNoDaily', game });
  if (date === undefined) return ok({ game, day: today });
  if (!isDate(date)) return refuse({ kind: 'notADate', typed: date, today });
  const exists = date === today || (date >= FIRST_DAILY && date <= lastDaily(today));
  return exists ? ok({ game, day: date }) : refuse({ kind: 'noSuchDaily', typed: date, today });
}

function refuse(reason: DailyRefusal): Result<never, Reason> {
  return err({ kind: 'byTrack', track: DAILY, reason });
}

/** Resumes the chosen daily if unfinished, or else deals it. */
function openDaily(context: Context, choice: DailyChoice): CommandResult {
  const { session } = context;
  const { round } = session;
  return round && isChosen(round, choice) && !isOver(round)
    ? showStage({ ...session, stage: 'game' })
    : nextDaily(context, choice);
}

/**
 * With no game chosen, passes over the daily in play, and shows the calendar if no other daily is
 * left.
 */
export function nextDaily(context: Context, choice: DailyChoice): CommandResult {
  const { round, games } = context.session;
  const { day } = choice;
  const isOther = (game: Game): boolean =>
    game === choice.game || round?.game !== game || dayOf(round) !== day;
  for (const unfinished of listUnfinished(context)) {
    const { replay, ended } = unfinished.autosave.try;
    const isFirstTry =
      isChosen(unfinished, choice) && isOther(unfinished.game) && !replay && !ended;
    const resumed = isFirstTry && resumeGame(context, unfinished);
    if (resumed) return resumed;
  }
  const toDo = dailyPuzzles(games, readProgress(context), day).filter(
    (puzzle) => isToDo(puzzle) && isOther(puzzle.game),
  );
  const game = choice.game ?? (toDo.find(({ isBegun }) => !isBegun) ?? toDo[0])?.game;
  return game ? startDeal(context, dailyDeal(game, day)) : showCalendar(context, day);
}

function isChosen(deal: TrackedDeal, { game = deal.game, day }: DailyChoice): boolean {
  return dayOf(deal) === day && deal.game === game;
}

function showCalendar(context: Context, day: string): CommandResult {
  const { session, time } = context;
  const page: Calendar = { progress: readProgress(context), day, today: time.today };
  return succeed(session, { kind: 'pageShown', track: DAILY, page });
}
