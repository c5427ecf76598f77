import type { Arguments } from 'yargs-parser';
import { closestMatch, joinList, quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import { suggestWord } from '../frontends/text/synonyms.ts';
import type { OptionSpec, RawOptions } from '../games/options.ts';
import type { Command, ParsedArguments } from './command.ts';
import { allFlags, COMMANDS, findCommand, MENU, SCRIPT } from './command-table.ts';
import { COMMON_FLAGS } from './flags.ts';

/** Every value that each flag was given, in order. */
type FlagValues = Readonly<Record<string, readonly string[]>>;

/** Every value stays the text that was typed: `1e3` is a seed, and `-x` is a name. */
const AS_TYPED = {
  'boolean-negation': false,
  'camel-case-expansion': false,
  'dot-notation': false,
  'nargs-eats-options': true,
  'parse-numbers': false,
  'parse-positional-numbers': false,
  'strip-aliased': true,
} as const;

const ALIASES: Readonly<Record<string, string>> = {
  help: 'h',
  interactive: 'i',
  version: 'v',
  color: 'colour',
  'no-color': 'no-colour',
};

/**
 * Options may come before the command, and the command decides which options take a value.
 * So the line is read as each command that it mentions, and the first that fits is taken. The
 * order is the table's, so a new command never changes what an older command line means.
 */
export async function parseArguments(args: readonly string[]): Promise<Result<ParsedArguments>> {
  const mentioned = args.map(findCommand);
  const others = COMMANDS.filter((command) => mentioned.includes(command));
  let refusal: Result<ParsedArguments> | undefined;
  for (const command of new Set([mentioned[0] ?? MENU, MENU, ...others])) {
    const reading = await parseAs(command, args);
    if (reading?.ok || (reading && command === mentioned[0])) return reading;
    refusal = reading ?? refusal;
  }
  return refusal ?? err('That is not a command line of Matchbox. See matchbox --help.');
}

/** Undefined if, read with this command's options, the line names another command. */
async function parseAs(
  command: Command,
  args: readonly string[],
): Promise<Result<ParsedArguments> | undefined> {
  const split = await splitArguments(args, command);
  if (!split.ok) return split;
  const { words, values } = split.value;
  const flags = lastValues(values);
  const isScript = flags.script !== undefined;
  // Beside `--script`, a word that names a game is a move list's game, and any other is a path.
  const at = isScript ? words.findIndex((word) => findCommand(word)?.game) : 0;
  const word = words[at];
  if ((findCommand(word) ?? MENU) !== command) return undefined;
  if (word !== undefined && command === MENU) return err(unknownCommandMessage(word));

  const operands = words.filter((_, index) => index !== at);
  const [extra] = operands;
  if (extra !== undefined && !isScript && !command.operands) {
    return err(
      `${quote(extra)} was not expected after ${word}.\nOptions start with two dashes: see matchbox ${word} --help.`,
    );
  }
  const allowed = [...command.options, ...COMMON_FLAGS, ...(isScript ? SCRIPT.options : [])];
  const stray = Object.keys(flags).find((name) => !hasFlag(allowed, name));
  if (stray !== undefined && !flags.help) return err(unknownFlagMessage(stray, command));
  if (flags.interactive && flags.json && !flags.help)
    return err('--interactive and --json cannot go together.');
  return ok({
    command: isScript ? SCRIPT : command,
    target: command.game,
    operands: [...(values.script ?? []), ...operands],
    flags,
    warnings: Object.entries(values)
      .filter(([name, all]) => name !== 'script' && new Set(all).size > 1)
      .map(([name]) => `--${name} is given twice, and the last is used.`),
  });
}

/** Where flags disagree the last counts, as it does in most programs. */
function lastValues(values: FlagValues): RawOptions {
  const names = Object.keys(values);
  const [overruled] =
    values.color && values['no-color'] ? names.filter((name) => name.endsWith('color')) : [];
  return Object.fromEntries(
    names.filter((name) => name !== overruled).map((name) => [name, values[name]?.at(-1) ?? '']),
  );
}

async function splitArguments(
  typed: readonly string[],
  command: Command,
): Promise<Result<{ words: string[]; values: FlagValues }>> {
  // Other commands' flags are read too, so that a message can say where a stray one belongs.
  const specs = [...command.options, ...allFlags()].reverse();
  const known = new Map(specs.map((flag) => [`--${flag.name}`, flag]));
  // A value may start with a dash, but a flag in a value's place means that the value is missing.
  const isBare = (arg: string, at: number): boolean =>
    known.get(arg)?.value !== undefined && known.has(typed[at + 1] ?? arg);
  // A missing value gets a placeholder for now, because help needs no values: `--script --help`.
  const args = typed.flatMap((arg, at) => (isBare(arg, at) ? [arg, '-'] : [arg]));

  const read = await runParser(args, [...known.values()]);
  if (!read.ok) return read;
  const { _: positionals, ...parsed } = read.value;
  const words = positionals.map(String);
  const values: FlagValues = Object.fromEntries(
    Object.entries(parsed).map(([name, given]) => [
      name,
      [given].flat().map((value) => (value === true ? 'yes' : String(value))),
    ]),
  );
  if (words[0] === 'help')
    return ok({ words: words.slice(1), values: { ...values, help: ['yes'] } });
  const empty = [...known.values()].find(
    ({ name, value }) => value === 'FILE' && values[name]?.includes(''),
  );
  const bare = values.help ? undefined : (empty ?? known.get(typed.find(isBare) ?? ''));
  return bare
    ? err(`--${bare.name} needs a value: --${bare.name} ${bare.value}`)
    : ok({ words, values });
}

/** Reads a line with yargs-parser. The words that are not flags are under `_`. */
async function runParser(args: string[], flags: readonly OptionSpec[]): Promise<Result<Arguments>> {
  // Most starts have no flag, and need not load the parser.
  if (!args.some((arg) => arg.startsWith('-'))) return ok({ _: args });
  const valued = namesOf(flags.filter(({ value }) => value));
  const isValue = (at: number): boolean => valued.some((name) => args[at - 1] === `--${name}`);
  // The parser would add the value of an option called `_` to the words.
  if (args.some((arg, at) => /^-(-_(=|$)|\w*_)/.test(arg) && !isValue(at)))
    return err("There is no option '_'. See matchbox --help.");
  const { default: parser } = await import('yargs-parser');
  const { argv, error } = parser.detailed(args, {
    string: valued,
    // Declared as a boolean, a switch would be turned off by any value but `true`.
    narg: Object.fromEntries(flags.map(({ name, value }) => [name, value ? 1 : 0])),
    alias: ALIASES,
    configuration: AS_TYPED,
  });
  if (!error) return ok(argv);
  const name = /^Argument unexpected for: (.*)/.exec(error.message)?.[1];
  return err(
    name ? `--${name} takes no value. Give it alone, or leave it out.` : `${error.message}.`,
  );
}

function hasFlag(options: readonly OptionSpec[], name: string): boolean {
  return options.some((option) => option.name === name);
}

function namesOf(items: readonly { readonly name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function unknownCommandMessage(word: string): string {
  const games = namesOf(COMMANDS.filter(({ game }) => game));
  const advice =
    suggestWord(word.toLowerCase(), [...namesOf(COMMANDS), 'help']) ||
    ` The games are ${joinList(games, 'and')}.`;
  return `There is no game or command ${quote(word)}.${advice}`;
}

function unknownFlagMessage(name: string, command: Command): string {
  const flag = `${name.length === 1 ? '-' : '--'}${name}`;
  if (hasFlag(SCRIPT.options, name)) return `${flag} goes with --script.`;
  if (hasFlag(allFlags(), name)) {
    const owners = COMMANDS.filter(({ options }) => hasFlag(options, name));
    return command === MENU
      ? `${flag} goes after a command: ${joinList(namesOf(owners), 'or')}.`
      : `${command.name} has no ${flag}. See matchbox ${command.name} --help.`;
  }
  const options = [...command.options, ...COMMON_FLAGS, ...SCRIPT.options];
  const near = closestMatch(name.toLowerCase(), namesOf(options));
  return `There is no option ${quote(flag)}. ${near ? `Did you mean --${near}?` : 'See matchbox --help.'}`;
}
