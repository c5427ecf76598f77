// The commands of the daily.
import { dateOf, isDate } from '../../base/dates.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';
import type { Game } from '../../games/game.ts';
import { dailyResult, type Progress } from '../../store/records/progress.ts';
import type { CourseReason } from '../course-events.ts';
import { dailyDeal, dailyPuzzles, FIRST_DAILY } from '../daily.ts';
import { gameNamed } from '../menu-choice.ts';
import { isOver, type Round } from '../round.ts';
import { type CommandResult, type Context, reject, succeed } from '../session.ts';
import { findUnfinished } from '../unfinished.ts';
import { readProgress } from './course.ts';
import { startDeal } from './deal.ts';
import { showStage } from './player.ts';
import { resumeRound } from './resume.ts';

/** Without a game it means the first that is unplayed. */
export interface DailyChoice {
  readonly game?: Game;
  readonly day: string;
}

/** `daily [GAME] [DATE]`. */
export function* daily(context: Context, typed: string): Task<CommandResult> {
  const { session, time } = context;
  // The library has no records and no date.
  if (!context.store) return reject(session, { kind: 'needsProgram' });
  const words = typed.split(/[\s,]+/).filter((word) => word !== '' && word !== '--date');
  const date = words.find((word) => /^\d./.test(word));
  const name = words.filter((word) => word !== date).join(' ');
  const choice = parseDailyChoice(session.games, name, date, dateOf(time.stamp));
  return choice.ok ? yield* openDaily(context, choice.value) : reject(session, choice.reason);
}

export function* calendar(context: Context): Task<CommandResult> {
  if (!context.store) return reject(context.session, { kind: 'needsProgram' });
  return showCalendar(context, yield* readProgress(context), dateOf(context.time.stamp));
}

export function parseDailyChoice(
  games: readonly Game[],
  name: string,
  date: string | undefined,
  today: string,
): Result<DailyChoice, CourseReason> {
  const game = gameNamed(games, name);
  if (name !== '' && !game) return err({ kind: 'notAGame', typed: name });
  if (game && !game.daily) return err({ kind: 'gameHasNoDaily', game });
  if (date === undefined) return ok({ game, day: today });
  if (!isDate(date)) return err({ kind: 'notADate', typed: date, today });
  const exists = date === today || (date >= FIRST_DAILY && date < today);
  return exists ? ok({ game, day: date }) : err({ kind: 'noSuchDaily', day: date, today });
}

/** Goes on with this daily if it is in play or was left, or else deals it. */
function* openDaily(context: Context, { game, day }: DailyChoice): Task<CommandResult> {
  const { session } = context;
  const { round } = session;
  const isWanted = (one: Round): boolean => one.day === day && (game ?? one.game) === one.game;
  if (round && isWanted(round) && !isOver(round))
    return recordedAs(showStage({ ...session, stage: 'game' }), round.game, day);
  for (const paused of findUnfinished(context))
    if (isWanted(paused.round) && !paused.round.isReplay) return resumeRound(context, paused);
  return yield* dealDaily(context, { game, day });
}

/** With all played, it shows the calendar. The one in play counts as played, since it is being left. */
export function* dealDaily(context: Context, choice: DailyChoice): Task<CommandResult> {
  const { session } = context;
  const { day } = choice;
  const progress = yield* readProgress(context);
  const left = session.round?.day === day ? session.round : undefined;
  const game =
    choice.game ??
    dailyPuzzles(session.games, progress, day).find(
      (puzzle) => !puzzle.result && puzzle.game !== left?.game,
    )?.game;
  if (!game) return { ...showCalendar(context, progress, day), recordAs: 'calendar' };

  const wasTried = dailyResult(progress, game.info.id, day) || (left?.game === game && left.moved);
  // Otherwise it is looked up when the round ends, as for any deal.
  const isReplay = wasTried ? true : undefined;
  return recordedAs(startDeal(context, dailyDeal(game, day), { isReplay }), game, day);
}

function showCalendar({ session, time }: Context, progress: Progress, day: string): CommandResult {
  return succeed(session, { kind: 'calendarShown', progress, day, today: dateOf(time.stamp) });
}

/** A transcript is replayed on another day, and without the records that chose this puzzle. */
function recordedAs(result: CommandResult, game: Game, day: string): CommandResult {
  return { ...result, recordAs: `daily ${game.info.id} ${day}` };
}
