import { sep } from 'node:path';
import { quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import { CONTROL_CODES } from '../screen/text.ts';

const PROGRAM = 'matchbox';

/**
 * The arguments on a `$` line. Quotes of either kind group words. A backslash is an ordinary
 * character, as in a Windows path, which is why a POSIX shell splitter would not do.
 */
export function parseCommandLine(text: string): Result<string[]> {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  const bare = text.replace(quoted, '_');
  if (/["']/.test(bare)) return err('A quote is opened and never closed.');
  const words = text.match(/(?:"[^"]*"|'[^']*'|[^\s"']+)+/g) ?? [];
  const [program = '', ...args] = words.map((word) => word.replace(quoted, '$1$2'));

  if (program !== PROGRAM)
    return err(`Only ${PROGRAM} can be run from a transcript, not ${quote(program)}.`);
  const operator = /[|&;<>`]|\$\(/.exec(bare)?.[0];
  if (operator) return err(`A transcript has no shell, so ${quote(operator)} must be in quotes.`);
  if (args.some((arg) => /^--script(=|$)/.test(arg)))
    return err('A transcript cannot run --script.');
  return ok(args);
}

/** The text of a `$` line. It is not safe in a shell. */
export function formatCommandLine(args: readonly string[]): string {
  return [PROGRAM, ...args.map(quoteArgument)].join(' ');
}

/** A command for a person to paste into a shell, which must then expand nothing in it. */
export function formatShellCommand(args: readonly string[]): string {
  return [PROGRAM, ...args.map((arg) => quoteForShell(arg.replaceAll(sep, '/')))].join(' ');
}

/** A flag and its value. One that starts with a dash is joined on, or it could pass for a flag. */
export function formatFlag(name: string, value: string): string[] {
  return value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value];
}

/** The values that these arguments give to a flag. */
export function flagValues(name: string, args: readonly string[]): string[] {
  return args.flatMap((arg, at) => {
    if (arg.startsWith(`--${name}=`)) return [arg.slice(`--${name}=`.length)];
    return args[at - 1] === `--${name}` ? [arg] : [];
  });
}

function quoteForShell(arg: string): string {
  if (/^[\p{L}\p{N}_./:+-][\p{L}\p{N}_./:=+-]*$/u.test(arg)) return arg;
  if (arg.search(CONTROL_CODES) >= 0) {
    const asBytes = (text: string): string =>
      Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
    return `$'${arg.replace(/['\\!]/g, asBytes).replace(CONTROL_CODES, asBytes)}'`;
  }
  // Double quotes are the only kind that cmd knows, so they are used wherever they are enough.
  return /["$`\\!]/.test(arg) ? `'${arg.replaceAll("'", "'\\''")}'` : `"${arg}"`;
}

function quoteArgument(arg: string): string {
  if (/^[\p{L}\p{N}_./\\:=+@%,-]+$/u.test(arg)) return arg;
  return `"${arg.replaceAll('"', `"'"'"`)}"`;
}
