import type { Task } from '../base/task.ts';
import { played } from '../session/commands/play.ts';
import { currentState, isOver, withEntry } from '../session/round.ts';
import { type CommandResult, type RoundContext, reject } from '../session/session.ts';

/** Names a best move. While the coach is on, the first hint at a position is only a nudge. */
export function* hint(context: RoundContext): Task<CommandResult> {
  const { session, round } = context;
  if (isOver(round)) return reject(session, { kind: 'roundIsOver' });
  const found = yield* round.game.analysis.hint(round.log.now);
  const isNudge = round.coach !== undefined && !round.log.now.isNudged;
  const state = found.state ?? currentState(round);
  const helped = withEntry(round, isNudge ? { state, isNudged: true } : { state });
  return yield* played(
    context,
    helped,
    { kind: isNudge ? 'nudged' : 'hinted', hint: found },
    'hint',
  );
}
