import { Parser } from 'yargs/helpers';
import { closestMatch, didYouMean, joinList, quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import type { OptionSpec, RawOptions } from '../games/options.ts';
import { findGame, GAMES } from '../games/registry.ts';
import { allFlags, flagsOf, SCRIPT_FLAGS, SUBCOMMANDS, type Subcommand } from './flags.ts';

/** A command line, understood. */
export interface ParsedArguments {
  /** The game or subcommand; neither for the menu. */
  readonly target?: Game | Subcommand;
  /** The other words: a player, board files, or the paths after `--script`. */
  readonly operands: readonly string[];
  /** Each flag as it was typed. A switch is `yes`. */
  readonly flags: RawOptions;
}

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

export function parseArguments(args: readonly string[]): Result<ParsedArguments> {
  const split = splitArguments(args);
  if (!split.ok) return split;
  const { flags } = split.value;
  const asksHelp = split.value.words[0] === 'help';
  const words = split.value.words.slice(asksHelp ? 1 : 0);
  if (asksHelp) flags.help = 'yes';

  const invocation =
    flags.script === undefined
      ? parsePositionals(words, flags)
      : parseScriptPositionals(words, flags);
  if (!invocation.ok || flags.help) return invocation;
  const { target } = invocation.value;
  const allowed = [...flagsOf(target), ...(flags.script === undefined ? [] : SCRIPT_FLAGS)];
  const stray = Object.keys(flags).find((name) => !allowed.some((flag) => flag.name === name));
  return stray === undefined ? invocation : err(unknownFlagMessage(stray, target, allowed));
}

function splitArguments(
  args: readonly string[],
): Result<{ words: string[]; flags: Record<string, string> }> {
  const known = new Map(allFlags().map((flag) => [`--${flag.name}`, flag]));
  // A value may start with a dash, but one that is itself a flag was left out by mistake.
  const bare = args.find((arg, at) => known.get(arg)?.value && known.has(args[at + 1] ?? arg));
  if (bare) return err(`${bare} needs a value: ${bare} ${known.get(bare)?.value}`);

  const read = readByYargs(args, [...known.values()]);
  if (!read.ok) return read;
  const { _: words, ...parsed } = read.value;
  const given = Object.entries(parsed).filter(([, value]) => value !== false);
  const [empty] =
    given.find(([name, value]) => value === '' && known.get(`--${name}`)?.value === 'FILE') ?? [];
  if (empty) return err(`--${empty} needs a value: --${empty} FILE`);
  return ok({
    words: words.map(String),
    flags: Object.fromEntries(
      given.map(([name, value]) => [name, value === true ? 'yes' : String(value)]),
    ),
  });
}

function readByYargs(
  args: readonly string[],
  flags: readonly OptionSpec[],
): Result<ReturnType<typeof Parser>> {
  const valued = flags.filter(({ value }) => value !== undefined).map(({ name }) => name);
  // yargs keeps the other words under `_`. An option of that name replaces their list, and
  // then the next word throws.
  const underscore = err("There is no option '_'. See matchbox --help.");
  try {
    const { argv, error } = Parser.detailed([...args], {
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

function parsePositionals(
  [first, ...operands]: readonly string[],
  flags: RawOptions,
): Result<ParsedArguments> {
  if (first === undefined) return ok({ operands, flags });
  const subcommands = Object.keys(SUBCOMMANDS) as Subcommand[];
  const target = findGame(first) ?? subcommands.find((name) => name === first.toLowerCase());
  if (!target) {
    const games = GAMES.map(({ id }) => id);
    const advice =
      didYouMean(first.toLowerCase(), [...games, ...subcommands]) ||
      ` The games are ${joinList(games, 'and')}.`;
    return err(`There is no game or command ${quote(first)}.${advice}`);
  }
  const [extra] = operands;
  if (typeof target !== 'string' && extra !== undefined) {
    return err(
      `${quote(extra)} was not expected after ${first}.\nOptions start with two dashes: see matchbox ${first} --help.`,
    );
  }
  return ok({ target, operands, flags });
}

/** Beside `--script`, a word that names a game is a move list's game, and any other is a path. */
function parseScriptPositionals(
  words: readonly string[],
  flags: RawOptions,
): Result<ParsedArguments> {
  const named = words.findIndex((word) => findGame(word));
  const operands = [flags.script ?? '', ...words.filter((_, at) => at !== named)];
  return ok({ target: findGame(words[named] ?? ''), operands, flags });
}

function unknownFlagMessage(
  name: string,
  target: ParsedArguments['target'],
  allowed: readonly OptionSpec[],
): string {
  const flag = `${name.length === 1 ? '-' : '--'}${name}`;
  const has = (options: readonly OptionSpec[]): boolean =>
    options.some((option) => option.name === name);
  if (has(SCRIPT_FLAGS)) return `${flag} goes with --script.`;
  const command = typeof target === 'object' ? target.id : target;
  const owners = [
    ...GAMES.filter(({ options }) => has(options)).map(({ id }) => id),
    ...Object.entries(SUBCOMMANDS)
      .filter(([, own]) => has(own))
      .map(([id]) => id),
  ];
  if (has(allFlags())) {
    return command === undefined
      ? `${flag} goes after a command: ${joinList(owners, 'or')}.`
      : `${command} has no ${flag}. See matchbox ${command} --help.`;
  }
  const near = closestMatch(
    name.toLowerCase(),
    [...allowed, ...SCRIPT_FLAGS].map((option) => option.name),
  );
  return `There is no option ${quote(flag)}. ${near ? `Did you mean --${near}?` : 'See matchbox --help.'}`;
}
