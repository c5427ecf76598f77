// A caller's arguments are checked here. Each error names the argument.
import { didYouMean, quote } from '../base/format.ts';
import type { Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import { type OptionSpec, parseSeed, type RawOptions } from '../games/options.ts';
import { describeInputError } from '../games/text.ts';
import { readBoardSetting } from '../workbench/board-file/setting.ts';

export function checkString(value: unknown, name: string): string {
  if (typeof value !== 'string') throw wrongType(name, 'a string', value);
  return value;
}

export function checkSeed(seed: unknown): string {
  const isNumber = typeof seed === 'number' || typeof seed === 'bigint';
  const parsed = parseSeed(isNumber ? String(seed) : checkString(seed, 'seed'));
  if (!parsed.ok) throw new Error(describeInputError(parsed.reason));
  return parsed.value;
}

/** Options as a game's flags would give them. `board` is a board's text. */
export function checkOptions(game: Game, options: unknown): RawOptions {
  if (typeof options !== 'object' || options === null)
    throw wrongType('options', 'an object', options);
  const settings: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    const option = findOption(game, name);
    if (value === false || value === undefined) continue;
    const text = value === true ? 'yes' : Array.isArray(value) ? value.join('\n') : String(value);
    settings[name] = option.isBoardFile
      ? orThrow(readBoardSetting(splitLines(text))).setting
      : text;
  }
  return settings;
}

/** `checkOptions`, but a value of the wrong type is refused, and not turned into text. */
export function checkTypedOptions(game: Game, options: unknown = {}): RawOptions {
  for (const [name, value] of Object.entries(typeof options === 'object' ? { ...options } : {})) {
    const option = findOption(game, name);
    const types = option.value === undefined ? ['boolean'] : ['string', 'number'];
    const isRows = option.isBoardFile && Array.isArray(value);
    if (value !== undefined && !isRows && !types.includes(typeof value))
      throw wrongType(`options.${name}`, `a ${types.join(' or a ')}`, value);
  }
  return checkOptions(game, options);
}

function findOption({ info }: Game, name: string): OptionSpec {
  const options = info.options.filter(({ show }) => !show);
  const found = options.find((option) => option.name === name);
  if (found) return found;
  const names = options.map((option) => option.name);
  throw new Error(`${info.id} has no option ${quote(name)}.${didYouMean(name, names)}`);
}

export function wrongType(name: string, wanted: string, value: unknown): Error {
  const given = value === null || value === undefined ? value : `of type ${typeof value}`;
  return new Error(`The argument '${name}' must be ${wanted}, but it is ${given}.`);
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

export function orThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(
    result.line === undefined ? result.reason : `Line ${result.line}: ${result.reason}`,
  );
}
