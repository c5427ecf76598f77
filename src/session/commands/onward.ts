// The commands for after a game, whatever kind it was: `next` and `share`.
import { puzzleDeal, puzzleOf } from '../course.ts';
import { elapsedSeconds, isOver, type Round } from '../round.ts';
import {
  type CommandResult,
  type Context,
  type RoundContext,
  readProgress,
  reject,
  succeed,
} from '../session.ts';
import { isPlayedForStars } from '../stars.ts';
import { dealUnsolved } from './course.ts';
import { nextDaily } from './daily.ts';
import { changeLevel, levelAfter, nextLevel, startDeal } from './deal.ts';

export type Onward = 'puzzle' | 'daily' | 'level';

/** With no game yet, or after a game's last puzzle, it deals the first that is unsolved. */
export function next(context: Context): CommandResult {
  const { session } = context;
  const { round, games } = session;
  if (!round) return dealUnsolved(context, games);
  const { game, puzzle, day } = round;
  if (day !== undefined) return nextDaily(context, { day });
  if (puzzle !== undefined) {
    const following = puzzleOf({ game, puzzle: puzzle + 1 });
    return following
      ? startDeal(context, puzzleDeal(game, following, session.seed))
      : dealUnsolved(context, [game, ...games]);
  }
  const level = levelAfter(round);
  return level === undefined
    ? reject(session, { kind: 'nothingNext' })
    : changeLevel({ ...context, round }, String(level));
}

/** What `next` deals, where the end of this round should lead with it. */
export function onwardFrom(round: Round): Onward | undefined {
  // A daily has one try, so the way on is the same after a loss.
  if (round.day !== undefined) return 'daily';
  if (!round.log.now.outcome?.won || !isPlayedForStars(round)) return undefined;
  if (round.puzzle !== undefined) return 'puzzle';
  return nextLevel(round) === undefined ? undefined : 'level';
}

/** What the end of a round leads with. Enter gives this command. */
export function leadingCommand(round: Round): string {
  if (round.noAssist) return 'r';
  if (onwardFrom(round)) return 'next';
  if (round.puzzle !== undefined) return 'again';
  const level = nextLevel(round);
  return level === undefined ? 'r' : `level ${level}`;
}

export function share(context: RoundContext): CommandResult {
  const { session, round, time } = context;
  if (!isOver(round)) return reject(session, { kind: 'nothingToShare' });
  return succeed(session, {
    kind: 'shared',
    seconds: elapsedSeconds(round, time.now),
    progress: round.day === undefined ? undefined : readProgress(context),
    today: time.today,
  });
}
