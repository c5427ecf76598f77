// The commands for after a game, whatever kind it was: `next` and `share`.

import type { Task } from '../../base/task.ts';
import { type Game, verdictOf } from '../../games/game.ts';
import { dayCard, storyOf } from '../card.ts';
import { nextPuzzle, puzzleDeal, puzzleOf } from '../course.ts';
import { dayAfterDaily } from '../daily.ts';
import { elapsedSeconds, isOver, type Round } from '../round.ts';
import {
  type CommandResult,
  type Context,
  type RoundContext,
  readProgress,
  reject,
  succeed,
} from '../session.ts';
import { isPlayedForStars, MAX_STARS, starCosts, starsOf } from '../stars.ts';
import { dealUnsolved } from './course.ts';
import { nextDaily } from './daily.ts';
import { changeLevel, levelAfter, newDeal, nextLevel, startDeal } from './deal.ts';
import { ladder, nextRated } from './ladder.ts';

export type Onward = 'puzzle' | 'daily' | 'level' | 'ladder';

/** With no game yet, or after a game's last puzzle, it deals the first that is unsolved. */
export function next(context: Context): CommandResult {
  const { session, time } = context;
  const { round, games } = session;
  if (!round) return dealOnward(context, games);
  const { game, puzzle, day } = round;
  if (round.ladder) return nextRated(context, round);
  if (day !== undefined)
    return nextDaily(context, { day: dayAfterDaily(round.try, day, time.today) });
  if (puzzle !== undefined) {
    const following = puzzleOf({ game, puzzle: puzzle + 1 });
    return following
      ? startDeal(context, puzzleDeal(game, following, session.seed))
      : dealOnward(context, [game, ...games]);
  }
  const level = levelAfter(round);
  if (level !== undefined) return changeLevel({ ...context, round }, String(level));
  return leadsToLadder(round)
    ? ladder(context, game.info.id)
    : reject(session, { kind: 'nothingNext' });
}

/** The first unsolved puzzle of these games. Once the course is finished, it is the ladder's next. */
function dealOnward(context: Context, games: readonly Game[]): CommandResult {
  const progress = readProgress(context);
  const isFinished = games.every((game) => !nextPuzzle(game, progress));
  return isFinished && games.some((game) => game.ladder)
    ? ladder(context, '')
    : dealUnsolved(context, games);
}

/** `r`. On the ladder a new deal is the next puzzle, but `--no-assist` keeps to its own series. */
export function reset(context: RoundContext): CommandResult {
  const { round } = context;
  return round.ladder && !round.noAssist ? nextRated(context, round) : newDeal(context);
}

/** True for a game's last level, if the game has a ladder. */
function leadsToLadder({ game, settings }: Round): boolean {
  return game.ladder !== undefined && Number(settings.level) === game.info.levels?.length;
}

/** What `next` deals, where the end of this round should lead with it. */
export function onwardFrom(round: Round): Onward | undefined {
  // A daily has one try, so the way on is the same after a loss.
  if (round.day !== undefined) return 'daily';
  const won = round.log.now.outcome?.won;
  if (round.ladder && !round.noAssist) return 'ladder';
  if (won && leadsToLadder(round) && !round.noAssist) return 'ladder';
  if (!won || !isPlayedForStars(round)) return undefined;
  if (round.puzzle !== undefined) return 'puzzle';
  return nextLevel(round) === undefined ? undefined : 'level';
}

/** The commands that the end of a round calls for. Enter gives the first. */
export function commandsAtEnd(round: Round): [string, ...string[]] {
  const { noAssist, puzzle, ladder, day } = round;
  const isCoachable = hasMistakeToCoach(round);
  const isDaily = day !== undefined && !noAssist;
  const isMadeBySomeone = round.game.rules.code?.(round.options) !== undefined;
  const isClean = starsOf(round) === MAX_STARS;
  const lead = isCoachable ? 'coach' : wayOn(round);
  const others = [
    wayOn(round),
    (isDaily || isMadeBySomeone) && 'share',
    !isClean && !isDaily && !noAssist && 'again',
    (puzzle ?? ladder) !== undefined && !noAssist && 'next',
    !isClean && !isCoachable && 'review',
    'menu',
  ].filter((other) => other !== false);
  return [lead, ...new Set(others.filter((other) => other !== lead))];
}

/** Goes by what is known without a search. A game for two people is not one player's to retry. */
function hasMistakeToCoach(round: Round): boolean {
  const { game, log, noAssist } = round;
  const { outcome, state, gaveUp, hasNoMistake } = log.now;
  if (!outcome || verdictOf(outcome) !== 'lost' || hasNoMistake) return false;
  if (noAssist || !game.reviewer || game.rules.opponent?.(state)) return false;
  if (gaveUp) return log.now.moves > 0;
  // Where the rules count mistakes, a loss without one was bad luck.
  return !game.rules.spoilsCleanWin || starCosts(round).includes('mistake');
}

function wayOn(round: Round): string {
  if (round.noAssist) return 'r';
  if (onwardFrom(round)) return 'next';
  if (round.puzzle !== undefined) return 'again';
  const level = nextLevel(round);
  return level === undefined ? 'r' : `level ${level}`;
}

/** The card of the game that has just ended, or else of today's dailies. A daily's is that of its day. */
export function* share(context: Context): Task<CommandResult> {
  const { session, time } = context;
  const round = session.round && isOver(session.round) ? session.round : undefined;
  const day = round && session.stage === 'game' ? round.day : time.today;
  const card =
    (day && dayCard(session.games, readProgress(context), day)) ||
    (round && { round, story: yield* storyOf(round), seconds: elapsedSeconds(round, time.now) });
  return card
    ? succeed(session, { kind: 'shared', card })
    : reject(session, { kind: 'nothingToShare' });
}
