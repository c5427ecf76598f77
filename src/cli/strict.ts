import { describeResult } from '../frontends/text/reply.ts';
import { printError, type World } from '../io/world.ts';
import type { SessionRunner } from '../session/runner.ts';
import { type CommandResult, isRefused } from '../session/session.ts';

/** `--strict`: the first refused command ends the session, as a failure. */
export function stopAtRefusal(runner: SessionRunner, world: World): SessionRunner {
  let lines = 0;
  let refused: CommandResult | undefined;
  return {
    ...runner,
    *submit(line) {
      lines++;
      // A file of moves often has empty lines, and they are no command.
      const isEmpty = line.ok && line.value.trim() === '';
      for (const result of runner.submit(line)) {
        if (result && isRefused(result) && !isEmpty) refused = result;
        yield result;
      }
      if (!refused) return;
      const { message } = describeResult(refused);
      printError(world, `Stopped by --strict at line ${lines}: ${message}`);
      runner.close();
    },
    failed: () => refused !== undefined || runner.failed(),
  };
}
