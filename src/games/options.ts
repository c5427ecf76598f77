import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { StyledLine } from '../screen/text.ts';

/** The player who gave no name. */
export const GUEST = 'guest';

/** Options as they were typed, by flag name. A switch that is on is `yes`. */
export type RawOptions = Readonly<Record<string, string>>;

export interface OptionSpec {
  /** The flag, without its dashes. */
  readonly name: string;
  /** What follows the flag in `--help`, as `N`. A switch has none. */
  readonly value?: string;
  readonly about: string;
  /** The group of `--help` that lists the option. The default is the group for players. */
  readonly audience?: 'contests' | 'programs' | 'tests';
  /** The flag names a board file. The caller reads it, and gives the game its rows on one line. */
  readonly isBoardFile?: true;
  /** A file that gives this setting, and holds nothing else. */
  toFile?(setting: string): string[];
  /** For a switch that prints something in place of a game. */
  show?(): StyledLine[];
}

export type OptionError =
  | { kind: 'notInRange'; option: string; typed: string; min: number; max: number }
  | { kind: 'notAChoice'; option: string; typed: string; choices: readonly string[] }
  | { kind: 'cannotGoWith'; option: string; other: 'code' | 'rating' }
  | { kind: 'notACode'; typed: string }
  | { kind: 'notInCodes'; character: string }
  | { kind: 'mistypedCode' | 'unknownCode' }
  | { kind: 'otherGamesCode'; game: string; code: string }
  | { kind: 'emptySeed' }
  | { kind: 'tooLong' | 'notOneLine'; what: 'name' | 'seed'; max: number };

/** A whole-number option, or undefined if it was not given. */
export function parseNumberOption(
  settings: RawOptions,
  option: string,
  [min, max]: readonly [number, number],
): Result<number | undefined, OptionError> {
  const typed = settings[option];
  if (typed === undefined) return ok(undefined);
  const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= min && value <= max) return ok(value);
  return err({ kind: 'notInRange', option, typed, min, max });
}

/** One of a few words, or undefined if the option was not given. */
export function parseChoiceOption<Choice extends string>(
  settings: RawOptions,
  option: string,
  choices: readonly Choice[],
): Result<Choice | undefined, OptionError> {
  const typed = settings[option];
  if (typed === undefined) return ok(undefined);
  const choice = choices.find((word) => word === typed.toLowerCase());
  return choice === undefined ? err({ kind: 'notAChoice', option, typed, choices }) : ok(choice);
}

/** Refuses any of these options beside one that chooses the whole puzzle. */
export function checkAlone(
  settings: RawOptions,
  other: 'code' | 'rating',
  options: readonly string[],
): Result<void, OptionError> {
  const option = options.find((name) => name !== other && settings[name] !== undefined);
  return option ? err({ kind: 'cannotGoWith', option, other }) : ok(undefined);
}

/** A person's name as typed, less the spaces around it. An empty one is `guest`. */
export function parseName(text: string): Result<string, OptionError> {
  return parseShortText(text.trim() || GUEST, 'name', LIMITS.nameCharacters);
}

export function parseSeed(text: string): Result<string, OptionError> {
  if (text.trim() === '') return err({ kind: 'emptySeed' });
  return parseShortText(text.trim(), 'seed', LIMITS.seedCharacters);
}

function parseShortText(
  text: string,
  what: 'name' | 'seed',
  max: number,
): Result<string, OptionError> {
  if (text.length > 8 * max || [...text.normalize('NFC')].length > max)
    return err({ kind: 'tooLong', what, max });
  return /[\r\n\0]/.test(text) ? err({ kind: 'notOneLine', what, max }) : ok(text);
}
