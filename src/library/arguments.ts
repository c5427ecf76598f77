// A caller's arguments are checked here. Each error names the argument.
import { quote } from '../base/format.ts';
import type { Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import { parseSeed, type RawOptions } from '../games/options.ts';
import { describeInputError } from '../games/text.ts';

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
export function checkOptions({ info }: Game, options: unknown): RawOptions {
  if (typeof options !== 'object' || options === null)
    throw wrongType('options', 'an object', options);
  const settings: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    const option = info.options.find((own) => own.name === name && !own.show);
    if (!option) throw new Error(`${info.id} has no option ${quote(name)}.`);
    if (value === false || value === undefined) continue;
    const text = value === true ? 'yes' : String(value);
    settings[name] = option.fromFile ? orThrow(option.fromFile(splitLines(text))) : text;
  }
  return settings;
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
