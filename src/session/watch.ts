import type { GameReply } from '../io/world.ts';
import type { SessionRunner } from './runner.ts';
import { type CommandResult, isRefused } from './session.ts';
import { snapshotOf } from './snapshot.ts';

/** The same runner, but each result also goes to `onReply`. */
export function withReplies(
  runner: SessionRunner,
  onReply: (reply: GameReply) => void,
): SessionRunner {
  function tell(result: CommandResult): CommandResult {
    const { round } = result.session;
    onReply({ isRefused: isRefused(result), snapshot: round && (() => snapshotOf(round, result)) });
    return result;
  }
  return {
    ...runner,
    show: () => tell(runner.show()),
    *submit(line) {
      for (const result of runner.submit(line)) yield result && tell(result);
    },
  };
}
