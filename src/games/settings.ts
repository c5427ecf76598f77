import { LIMITS } from '../base/limits.ts';
import { accept, type Result, refuse } from '../base/result.ts';
import { list, quote } from '../base/words.ts';
import type { Line } from '../screen/text.ts';

/** A game's options as they were typed, by flag name. A switch that is on is `yes`. */
export type Settings = Readonly<Record<string, string>>;

export interface Option {
  /** The flag, without its dashes. */
  readonly name: string;
  /** What follows the flag in `--help`, as `N`. A switch has none. */
  readonly value?: string;
  readonly about: string;
  /** For a flag that names a file: turns the file's lines into the setting, one line of text. */
  fromFile?(lines: readonly string[]): Result<string>;
  /** For a switch that prints something in place of a game. */
  show?(): Line[];
}

/** A whole-number setting, or undefined if it was not given. */
export function readNumber(
  settings: Settings,
  name: string,
  [least, most]: readonly [number, number],
): Result<number | undefined> {
  const text = settings[name];
  if (text === undefined) return accept(undefined);
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= least && value <= most
    ? accept(value)
    : refuse(`--${name} takes a whole number from ${least} to ${most}, not ${quote(text)}.`);
}

/** One of a few words, or undefined if the setting was not given. */
export function readChoice<Choice extends string>(
  settings: Settings,
  name: string,
  choices: readonly Choice[],
): Result<Choice | undefined> {
  const text = settings[name];
  if (text === undefined) return accept(undefined);
  const choice = choices.find((word) => word === text.toLowerCase());
  return choice === undefined
    ? refuse(`--${name} takes ${list(choices, 'or')}, not ${quote(text)}.`)
    : accept(choice);
}

/** A person's name as typed, less the spaces around it. An empty one is `guest`. */
export function readName(text: string): Result<string> {
  return readShortText(text.trim() || 'guest', 'name', LIMITS.nameCharacters);
}

export function readSeed(text: string): Result<string> {
  if (text.trim() === '') return refuse('A seed cannot be empty. Any word or number will do.');
  return readShortText(text.trim(), 'seed', LIMITS.seedCharacters);
}

function readShortText(text: string, what: string, most: number): Result<string> {
  if (text.length > 8 * most || [...text.normalize('NFC')].length > most) {
    return refuse(`A ${what} can have at most ${most} characters.`);
  }
  return /[\r\n\0]/.test(text) ? refuse(`A ${what} must fit on one line.`) : accept(text);
}
