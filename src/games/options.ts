import { joinList, quote } from '../base/format.ts';
import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { StyledLine } from '../screen/text.ts';

/** A game's options as they were typed, by flag name. A switch that is on is `yes`. */
export type RawOptions = Readonly<Record<string, string>>;

export interface OptionSpec {
  /** The flag, without its dashes. */
  readonly name: string;
  /** What follows the flag in `--help`, as `N`. A switch has none. */
  readonly value?: string;
  readonly about: string;
  /** For a flag that names a file: turns the file's lines into the setting, one line of text. */
  fromFile?(lines: readonly string[]): Result<string>;
  /** For a switch that prints something in place of a game. */
  show?(): StyledLine[];
}

/** A whole-number setting, or undefined if it was not given. */
export function parseNumberOption(
  settings: RawOptions,
  name: string,
  [least, most]: readonly [number, number],
): Result<number | undefined> {
  const text = settings[name];
  if (text === undefined) return ok(undefined);
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= least && value <= most
    ? ok(value)
    : err(`--${name} takes a whole number from ${least} to ${most}, not ${quote(text)}.`);
}

/** One of a few words, or undefined if the setting was not given. */
export function parseChoiceOption<Choice extends string>(
  settings: RawOptions,
  name: string,
  choices: readonly Choice[],
): Result<Choice | undefined> {
  const text = settings[name];
  if (text === undefined) return ok(undefined);
  const choice = choices.find((word) => word === text.toLowerCase());
  return choice === undefined
    ? err(`--${name} takes ${joinList(choices, 'or')}, not ${quote(text)}.`)
    : ok(choice);
}

/** A person's name as typed, less the spaces around it. An empty one is `guest`. */
export function parseName(text: string): Result<string> {
  return readShortText(text.trim() || 'guest', 'name', LIMITS.nameCharacters);
}

export function parseSeed(text: string): Result<string> {
  if (text.trim() === '') return err('A seed cannot be empty. Any word or number will do.');
  return readShortText(text.trim(), 'seed', LIMITS.seedCharacters);
}

function readShortText(text: string, what: string, most: number): Result<string> {
  if (text.length > 8 * most || [...text.normalize('NFC')].length > most) {
    return err(`A ${what} can have at most ${most} characters.`);
  }
  return /[\r\n\0]/.test(text) ? err(`A ${what} must fit on one line.`) : ok(text);
}
