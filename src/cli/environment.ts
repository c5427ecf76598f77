import type { RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';

/** Flags decide first, then NO_COLOR and FORCE_COLOR, then whether the terminal can show colour. */
export function usesColour(flags: RawOptions, { env, output, isVirtual }: World): boolean {
  if (isVirtual || flags['no-color']) return false;
  if (flags.color) return true;
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return !/^(0|false)$/.test(env.FORCE_COLOR);
  return output.isTerminal && env.TERM !== 'dumb';
}

/** With `--ascii`, or where the locale names a character set other than UTF-8. */
export function usesAscii(flags: RawOptions, { env }: World): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  return flags.ascii !== undefined || /^[^.]*\.(?!utf-?8|65001)/i.test(locale);
}

/** Whether a person is typing. `--json` is always for a program, even at a terminal. */
export function isInteractive(flags: RawOptions, { input }: World): boolean {
  return !flags.json && (input.isTerminal || flags.interactive !== undefined);
}

export function givenName(flags: RawOptions, { env }: World): string | undefined {
  return flags.name ?? (env.MATCHBOX_NAME || undefined);
}

export function givenRecordsPath(flags: RawOptions, { env }: World): string | undefined {
  return flags.records ?? (env.MATCHBOX_RECORDS || undefined);
}
