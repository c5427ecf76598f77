import { quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';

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

/** The values that these arguments give to a flag. */
export function flagValues(name: string, args: readonly string[]): string[] {
  return args.flatMap((arg, at) => {
    if (arg.startsWith(`--${name}=`)) return [arg.slice(`--${name}=`.length)];
    return args[at - 1] === `--${name}` ? [arg] : [];
  });
}

function quoteArgument(arg: string): string {
  if (/^[\p{L}\p{N}_./\\:=+@%,-]+$/u.test(arg)) return arg;
  return `"${arg.replaceAll('"', `"'"'"`)}"`;
}
