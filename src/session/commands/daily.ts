// The commands of the daily.
import { isDate } from '../../base/dates.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { dailyDeal, dailyPuzzles, FIRST_DAILY, isToDo } from '../daily.ts';
import { gameNamed } from '../menu-choice.ts';
import type { Reason } from '../reasons.ts';
import { type DealSpec, isOver } from '../round.ts';
import { type CommandResult, type Context, readProgress, reject, succeed } from '../session.ts';
import { startDeal } from './deal.ts';
import { showStage } from './player.ts';
import { listUnfinished, resumeGame } from './resume.ts';

/** Without a game it means the first that is unplayed. */
export interface DailyChoice {
  readonly game?: Game;
  readonly day: string;
}

/** `daily [GAME] [DATE]`. */
export function daily(context: Context, typed: string): CommandResult {
  const { session, time } = context;
  // The library has no records and no date.
  if (!context.store) return reject(session, { kind: 'needsProgram' });
  const words = typed.split(/[\s,]+/).filter((word) => word !== '' && word !== '--date');
  const date = words.find((word) => /^\d./.test(word));
  const name = words.filter((word) => word !== date).join(' ');
  const choice = parseDailyChoice(session.games, name, date, time.today);
  return choice.ok ? openDaily(context, choice.value) : reject(session, choice.reason);
}

export function calendar(context: Context): CommandResult {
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
  if (game && !game.daily) return err({ kind: 'gameHasNoDaily', game });
  if (date === undefined) return ok({ game, day: today });
  if (!isDate(date)) return err({ kind: 'notADate', typed: date, today });
  const exists = date === today || (date >= FIRST_DAILY && date < today);
  return exists ? ok({ game, day: date }) : err({ kind: 'noSuchDaily', day: date, today });
}

/** Goes on with this daily if it is in play or was left, or else deals it. */
function openDaily(context: Context, choice: DailyChoice): CommandResult {
  const { session } = context;
  const { round } = session;
  return round && isChosen(round, choice) && !isOver(round)
    ? recordedAs(showStage({ ...session, stage: 'game' }), round.game, choice.day)
    : nextDaily(context, choice);
}

/** Without a game it passes over the one in play, and with no other left shows the calendar. */
export function nextDaily(context: Context, choice: DailyChoice): CommandResult {
  const { round, games } = context.session;
  const { day } = choice;
  const isOther = (game: Game): boolean =>
    game === choice.game || round?.day !== day || round.game !== game;
  for (const one of listUnfinished(context)) {
    const { replay, ended } = one.autosave.try;
    const isFirstTry = isChosen(one, choice) && isOther(one.game) && !replay && !ended;
    const resumed = isFirstTry && resumeGame(context, one);
    if (resumed) return resumed;
  }
  const toDo = dailyPuzzles(games, readProgress(context), day).filter(
    (one) => isToDo(one) && isOther(one.game),
  );
  const game = choice.game ?? (toDo.find(({ isBegun }) => !isBegun) ?? toDo[0])?.game;
  return game
    ? recordedAs(startDeal(context, dailyDeal(game, day)), game, day)
    : { ...showCalendar(context, day), recordAs: 'calendar' };
}

function isChosen(deal: DealSpec, { game = deal.game, day }: DailyChoice): boolean {
  return deal.day === day && deal.game === game;
}

function showCalendar(context: Context, day: string): CommandResult {
  const { session, time } = context;
  const progress = readProgress(context);
  return succeed(session, { kind: 'calendarShown', progress, day, today: time.today });
}

/** A transcript is replayed without the records that chose this puzzle. */
function recordedAs(result: CommandResult, game: Game, day: string): CommandResult {
  return { ...result, recordAs: `daily ${game.info.id} ${day}` };
}
