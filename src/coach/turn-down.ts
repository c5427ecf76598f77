// The coach's rule: while the coach is on, a move that is a mistake is turned down and not played.
import type { Task } from '../base/task.ts';
import { isMistake } from '../games/reviewer.ts';
import { played } from '../session/commands/play.ts';
import type { SessionEvent } from '../session/events.ts';
import { isOver, type Round, withEntry } from '../session/round.ts';
import { type CommandResult, type RoundContext, reject } from '../session/session.ts';
import { strayOfLastMove, tooFewOfLastMove, withStrayOf } from './strays.ts';

/**
 * The session calls this as `playMove`. `round` is after the move, and `context.round` is before
 * the move.
 */
export function* playUnlessMistake(
  context: RoundContext,
  round: Round,
  event: SessionEvent,
): Task<CommandResult> {
  const { game, coach, log } = round;
  if (!coach || !game.reviewer || log.now.gaveUp) return yield* played(context, round, event);
  const { moves: number, move, state } = log.now;
  const verdict = yield* game.reviewer.judge(log.now);
  if (isMistake(verdict)) {
    const mistake = { number, move, verdict };
    const session = { ...context.session, round: withStrayOf(verdict, context.round) };
    return reject(session, { kind: 'byCoach', cause: 'turnedDown', mistake });
  }

  const result = yield* played(context, withEntry(round, { state: verdict.state ?? state }), event);
  const followsReason =
    number === coach.mistakeAt || (strayOfLastMove(round) ?? tooFewOfLastMove(round)) !== undefined;
  const isMended = followsReason && verdict.grade === 'good';
  const kind = verdict.tooLarge ? 'tooLargeToJudge' : isMended && 'mistakeMended';
  return kind && !isOver(round) ? { ...result, events: [event, { kind }] } : result;
}
