// The seeds of `--no-assist`. A usual seed is short, and follows from the one before, so a bot could
// work out a deal from a few of its cards. These are keyed hashes: without the secret, nothing does.
import { createHmac } from 'node:crypto';
import { err, ok, type Result } from '../base/result.ts';
import type { RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';
import type { NoAssist } from '../session/session.ts';

/** In hexadecimal digits: 80 bits, too many to try them all. */
const SEED_LENGTH = 20;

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
