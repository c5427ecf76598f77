// Finding a command in the session's table, and the conditions for running a command.

import { runSync } from '../../base/task.ts';
import {
  type Catalogue,
  type Command,
  type CommandResult,
  type Context,
  type Handler,
  type RoundContext,
  reject,
  type Session,
  visibleRound,
} from '../session.ts';

export function findCommand({ commands }: Catalogue, word: string): Command | undefined {
  return commands.find(({ words }) => words.includes(word));
}

/** Runs a command by name, so that a track can lead to another track without an import. */
export function runCommand(context: Context, word: string, argument = ''): CommandResult {
  const { session } = context;
  const result = findCommand(session, word)?.run(context, argument);
  if (!result) return reject(session, { kind: 'unknownWord', word });
  return 'session' in result ? result : runSync(result);
}

/** Whether `--no-assist` refuses the command of this word now. */
export function wouldHelp(session: Session, word: string): boolean {
  const { noAssist, round } = session;
  const command = noAssist && findCommand(session, word);
  if (!command || command.fair === true) return false;
  return !command.fair || (round !== undefined && !command.fair(round));
}

/** Refuses the command unless a game is on screen. */
export function inRound(run: Handler<RoundContext>): Handler {
  return ({ session, time, store }, argument) => {
    const round = visibleRound(session);
    return round
      ? run({ session, time, store, round }, argument)
      : reject(session, { kind: 'noRound' });
  };
}
