// The options that keep a contest fair: `--no-assist` and `--strict`.
import { createHmac } from 'node:crypto';
import { err, ok, type Result } from '../base/result.ts';
import { describeResult } from '../frontends/text/reply.ts';
import type { RawOptions } from '../games/options.ts';
import { printError, type World } from '../io/world.ts';
import type { SessionRunner } from '../session/runner.ts';
import { type CommandResult, isRefused, type NoAssist } from '../session/session.ts';

/** In hexadecimal digits: 80 bits, too many to try them all. */
const SEED_LENGTH = 20;

/**
 * The seeds of `--no-assist`. A usual seed is short and follows from the last, so a bot could
 * work out a deal from a few of its cards. These seeds are keyed hashes, which need the secret.
 */
export function createNoAssist(flags: RawOptions, world: World): Result<NoAssist> {
  const secret = flags.secret?.trim() ?? world.randomSecret();
  // An unset shell variable must not become a secret that everyone knows.
  if (secret === '' || /[\r\n]/.test(secret)) return err('--secret takes one line of text.');
  return ok({
    secret,
    history: '',
    hash: (text) => createHmac('sha256', secret).update(text).digest('hex').slice(0, SEED_LENGTH),
  });
}

/** `--strict`: the first refused command ends the session, as a failure. */
export function stopAtRefusal(runner: SessionRunner, world: World): SessionRunner {
  let lines = 0;
  let refused: CommandResult | undefined;
  return {
    ...runner,
    *submit(line) {
      lines++;
      // A file of moves often has empty lines, which must not count as refused commands.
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
