// The plain commands of a round in play: a move, undo, redo and par.
import type { Task } from '../../base/task.ts';
import type { Help } from '../../ledger/settle.ts';
import type { SessionEvent } from '../events.ts';
import { lastPlayed, stepBack, stepForward } from '../game-log.ts';
import { applyMove, type Round } from '../round.ts';
import {
  type CommandResult,
  counted,
  type RoundContext,
  reject,
  succeed,
  trackOf,
} from '../session.ts';

export function* move(context: RoundContext, chosen: unknown): Task<CommandResult> {
  const { session } = context;
  const made = yield* applyMove(context.round, chosen);
  if (!made.ok) return reject(session, made.reason);
  const { round, result } = made.value;
  const event = { kind: 'moved', result } as const;
  return result.viewOnly
    ? succeed({ ...session, round }, event)
    : yield* session.playMove(context, round, event);
}

/** Builds the result of an accepted move or help, with the effects that the ledger counts. */
export function* played(
  { session, time }: RoundContext,
  round: Round,
  event: SessionEvent,
  help?: Help,
): Task<CommandResult> {
  const { outcome } = round.log.now;
  const action = help ? ({ kind: 'helped', help } as const) : ({ kind: 'moved' } as const);
  if (!outcome) return counted({ ...session, round }, event, action);
  const track = trackOf(session, round);
  const trackState = track.whenEnded ? yield* track.whenEnded(round) : round.trackState;
  const ended = { ...round, trackState, endedAt: time.now };
  return counted({ ...session, round: ended }, event, action, { kind: 'ended', won: outcome.won });
}

export function* undo(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  const log = stepBack(round.log);
  if (!log) return reject(session, { kind: 'nothingToUndo' });
  const event = { kind: 'undone', entry: round.log.now } as const;
  return yield* played(context, { ...round, log }, event, 'undo');
}

export function* redo(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  const log = stepForward(round.log);
  if (!log) return reject(session, { kind: 'nothingToRedo' });
  return yield* session.playMove(context, { ...round, log }, { kind: 'redone', entry: log.now });
}

export function* par({ session, round: { game, log } }: RoundContext): Task<CommandResult> {
  const found = log.now.outcome?.par ?? (yield* game.analysis.par(lastPlayed(log)));
  return succeed(session, { kind: 'parShown', par: found });
}
