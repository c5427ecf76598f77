// The commands that work on the round in play.
import type { Task } from '../../base/task.ts';
import { isMistake } from '../../games/reviewer.ts';
import type { Help } from '../../ledger/settle.ts';
import type { SessionEvent } from '../events.ts';
import { firstEntry, lastPlayed, stepBack, stepForward } from '../game-log.ts';
import { applyMove, currentState, giveUp, isOver, type Round, withEntry } from '../round.ts';
import { type CommandResult, type RoundContext, reject, succeed } from '../session.ts';
import { playOut } from '../walkthrough.ts';

/** The result of a move or of help, which has brought the round to this position. */
export function played(
  { session, time }: RoundContext,
  round: Round,
  event: SessionEvent,
  help?: Help,
): CommandResult {
  const { outcome } = round.log.now;
  return {
    session: { ...session, round: outcome ? { ...round, endedAt: time.now } : round },
    events: [event],
    changes: [
      help ? { kind: 'helped', help } : { kind: 'moved' },
      ...(outcome ? [{ kind: 'ended', won: outcome.won } as const] : []),
    ],
  };
}

export function* move(context: RoundContext, chosen: unknown): Task<CommandResult> {
  const made = yield* applyMove(context.round, chosen);
  if (!made.ok) return reject(context.session, made.reason);
  const { round, result } = made.value;
  const event = { kind: 'moved', result } as const;
  return result.viewOnly
    ? succeed({ ...context.session, round }, event)
    : yield* playedUnlessMistake(context, round, event);
}

/** `round` has had the move. While the coach is on, it is judged first. */
function* playedUnlessMistake(
  context: RoundContext,
  round: Round,
  event: SessionEvent,
): Task<CommandResult> {
  const { game, coach, log } = round;
  if (!coach || !game.reviewer || log.now.gaveUp) return played(context, round, event);
  const { moves: number, move, state } = log.now;
  const verdict = yield* game.reviewer.judge(log.now);
  if (isMistake(verdict))
    return reject(context.session, { kind: 'turnedDown', mistake: { number, move, verdict } });

  const result = played(context, withEntry(round, { state: verdict.state ?? state }), event);
  const isMended = number === coach.mistakeAt && verdict.grade === 'good';
  const kind = verdict.tooLarge ? 'tooLargeToJudge' : isMended && 'mistakeMended';
  return kind && !isOver(round) ? { ...result, events: [event, { kind }] } : result;
}

export function undo(context: RoundContext): CommandResult {
  const { session, round } = context;
  const log = stepBack(round.log);
  if (!log) return reject(session, { kind: 'nothingToUndo' });
  return played(context, { ...round, log }, { kind: 'undone', entry: round.log.now }, 'undo');
}

export function* redo(context: RoundContext): Task<CommandResult> {
  const log = stepForward(context.round.log);
  if (!log) return reject(context.session, { kind: 'nothingToRedo' });
  const event = { kind: 'redone', entry: log.now } as const;
  return yield* playedUnlessMistake(context, { ...context.round, log }, event);
}

export function* par({ session, round: { game, log } }: RoundContext): Task<CommandResult> {
  const found = log.now.outcome?.par ?? (yield* game.analysis.par(lastPlayed(log)));
  return succeed(session, { kind: 'parShown', par: found });
}

export function* hint(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  if (isOver(round)) return reject(session, { kind: 'roundIsOver' });
  const found = yield* round.game.analysis.hint(round.log.now);
  const isNudge = round.coach !== undefined && !round.log.now.isNudged;
  const state = found.state ?? currentState(round);
  const helped = withEntry(round, isNudge ? { state, isNudged: true } : { state });
  return played(context, helped, { kind: isNudge ? 'nudged' : 'hinted', hint: found }, 'hint');
}

/** During a game this gives it up. After one, it shows the best way from the start. */
export function* solve(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  const solved = yield* findSolution(round);
  const over = isOver(round) ? round : giveUp(round);
  const shown = { ...over, solution: { end: over.log.now, walkthrough: solved.walkthrough } };
  return isOver(round)
    ? { ...succeed({ ...session, round: shown }, solved), changes: [{ kind: 'solutionShown' }] }
    : played(context, shown, solved, 'solve');
}

export function* findSolution(round: Round): Task<SessionEvent & { kind: 'solved' }> {
  const from = isOver(round) ? firstEntry(round.log) : round.log.now;
  const solution = yield* round.game.analysis.solution(from);
  const walkthrough = playOut(round.game, from, solution);
  return { kind: 'solved', solution, from: from.state, walkthrough };
}
