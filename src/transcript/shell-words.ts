import { quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';

const PROGRAM = 'matchbox';

const QUOTED = /"([^"]*)"|'([^']*)'/g;

/**
 * Quotes of either kind group words. A backslash is an ordinary character, as in a Windows path,
 * which is why a POSIX shell splitter would not do.
 */
export function splitWords(text: string): Result<string[]> {
  if (/["']/.test(text.replace(QUOTED, ''))) return err('A quote is opened and never closed.');
  const words = text.match(/(?:"[^"]*"|'[^']*'|[^\s"']+)+/g) ?? [];
  return ok(words.map((word) => word.replace(QUOTED, '$1$2')));
}

/** The arguments on a `$` line. */
export function parseCommandLine(text: string): Result<string[]> {
  const words = splitWords(text);
  if (!words.ok) return words;
  const [program = '', ...args] = words.value;
  if (program !== PROGRAM)
    return err(`Only ${PROGRAM} can be run from a transcript, not ${quote(program)}.`);
  const operator = /[|&;<>`]|\$\(/.exec(text.replace(QUOTED, '_'))?.[0];
  if (operator) return err(`A transcript has no shell, so ${quote(operator)} must be in quotes.`);
  if (args.some((arg) => /^--script(=|$)/.test(arg)))
    return err('A transcript cannot run --script.');
  return ok(args);
}

/** The text of a `$` line. The quoting is not safe for a shell. */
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
  return /^[\p{L}\p{N}_./\\:=+@%,-]+$/u.test(arg) ? arg : inQuotes(arg);
}

/** The text as one word that `splitWords` reads back. */
export function inQuotes(text: string): string {
  return `"${text.replaceAll('"', `"'"'"`)}"`;
}
