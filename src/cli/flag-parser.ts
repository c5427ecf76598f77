import parser from 'yargs-parser';
import { err, ok, type Result } from '../base/result.ts';
import type { OptionSpec } from '../games/options.ts';

/** Every value stays the text that was typed: `1e3` is a seed, and `-x` is a name. */
const AS_TYPED = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'duplicate-arguments-array': false,
  'nargs-eats-options': true,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'strip-aliased': true,
} as const;

const ALIASES: Readonly<Record<string, string>> = {
  help: 'h',
  version: 'v',
  color: 'colour',
  'no-color': 'no-colour',
};

/** Reads a line with yargs-parser. The words that are not flags are under `_`. */
export function runParser(args: string[], flags: readonly OptionSpec[]): Result<parser.Arguments> {
  const valued = flags.filter(({ value }) => value !== undefined).map(({ name }) => name);
  // The parser keeps the other words under `_`. An option of that name replaces their list, and
  // then the next word throws.
  const underscore = err("There is no option '_'. See matchbox --help.");
  try {
    const { argv, error } = parser.detailed(args, {
      string: valued,
      narg: Object.fromEntries(valued.map((name) => [name, 1])),
      boolean: flags.map(({ name }) => name).filter((name) => !valued.includes(name)),
      alias: ALIASES,
      configuration: AS_TYPED,
    });
    if (error) return err(`${error.message}.`);
    return Array.isArray(argv._) ? ok(argv) : underscore;
  } catch (error) {
    if (error instanceof TypeError && error.message.includes('.push')) return underscore;
    throw error;
  }
}
