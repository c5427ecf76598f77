import type { Task } from '../../base/task.ts';
import { lastPlayed } from '../game-log.ts';
import { type CommandResult, type RoundContext, succeed } from '../session.ts';

export function* par({ session, round: { game, log } }: RoundContext): Task<CommandResult> {
  const found = log.now.outcome?.par ?? (yield* game.analysis.par(lastPlayed(log)));
  return succeed(session, { kind: 'parShown', par: found });
}
