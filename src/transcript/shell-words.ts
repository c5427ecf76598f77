import { quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import { inQuotes, QUOTED, splitWords } from '../base/words.ts';

const PROGRAM = 'matchbox';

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
