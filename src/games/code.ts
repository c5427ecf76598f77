// Codes: a whole puzzle as letters and digits. A code never changes its meaning, so nothing here may
// change. A new layout takes a new first letter.
import { err, ok, type Result } from '../base/result.ts';
import { withoutChatMarks } from '../base/words.ts';
import type { OptionError, OptionSpec } from './options.ts';

/** Base 32, without 0, 1, l and o, which are easily confused. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const BASE = 32n;
/** The letter that each game's codes begin with. */
const LETTERS: Readonly<Record<string, string>> = { gridmatch: 'g', colourcode: 'c' };
/**
 * Read as a number, a code leaves 1 when divided by this prime. Changing one character, or swapping
 * two neighbours, changes the number by an amount that the prime cannot divide.
 */
const PRIME = 32749n;
const CHECK_LENGTH = 3;
/** The largest board takes about 500. */
const MAX_LENGTH = 600;

export const CODE_OPTION: OptionSpec = {
  name: 'code',
  value: 'CODE',
  about: "play a puzzle from 'matchbox make'",
};

/** A whole number, and how many values it could have had. */
export type Field = readonly [value: number, count: number];

/** Reads the next field, which has this many possible values. */
export type ReadField = (count: number) => number;

/** The game's letter, the fields as one number in mixed radix, and the check digits. */
export function formatCode(game: string, fields: readonly Field[]): string {
  const number = fields.reduceRight(
    (rest, [value, count]) => rest * BigInt(count) + BigInt(value),
    0n,
  );
  const body = LETTERS[game] + toDigits(number, 1);
  const shifted = fromDigits(body) * BASE ** BigInt(CHECK_LENGTH);
  return body + toDigits((PRIME + 1n - (shifted % PRIME)) % PRIME, CHECK_LENGTH);
}

/** A code as it was typed or pasted, perhaps at the end of a sentence. */
export function bareCode(typed: string): string {
  return withoutChatMarks(typed).replace(/[.!]$/, '');
}

/** The game that a code is for. A mistyped code is refused. */
export function gameOfCode(typed: string): Result<string, OptionError> {
  const code = bareCode(typed).toLowerCase();
  if (code.length <= 1 + CHECK_LENGTH || code.length > MAX_LENGTH)
    return err({ kind: 'notACode', typed });
  // Check before lower-casing, which would turn the Kelvin sign into a valid `k`.
  const [stray] = /[^a-km-np-zA-KM-NP-Z2-9]/u.exec(bareCode(typed)) ?? [];
  if (stray) return err({ kind: 'notInCodes', character: stray });
  if (fromDigits(code) % PRIME !== 1n) return err({ kind: 'mistypedCode' });
  const game = Object.keys(LETTERS).find((id) => LETTERS[id] === code[0]);
  return game ? ok(game) : err({ kind: 'unknownCode' });
}

/** The puzzle in one of this game's codes. `read` gives undefined if the fields make no puzzle. */
export function parseCode<Puzzle>(
  typed: string,
  game: string,
  read: (next: ReadField) => Puzzle | undefined,
): Result<Puzzle, OptionError> {
  const owner = gameOfCode(typed);
  if (!owner.ok) return owner;
  const code = bareCode(typed).toLowerCase();
  if (owner.value !== game) return err({ kind: 'otherGamesCode', game: owner.value, code });
  let rest = fromDigits(code.slice(1, -CHECK_LENGTH));
  const puzzle = read((count) => {
    const value = Number(rest % BigInt(count));
    rest /= BigInt(count);
    return value;
  });
  return puzzle !== undefined && rest === 0n ? ok(puzzle) : err({ kind: 'mistypedCode' });
}

/** Some items of a list, as a field with a bit for each. */
export function subsetField<T>(all: readonly T[], chosen: readonly T[]): Field {
  const bits = all.reduce((sum, item, at) => sum + (chosen.includes(item) ? 1 << at : 0), 0);
  return [bits, 1 << all.length];
}

export function readSubset<T>(all: readonly T[], next: ReadField): T[] {
  const bits = next(1 << all.length);
  return all.filter((_, at) => bits & (1 << at));
}

function toDigits(number: bigint, length: number): string {
  const digits = [...number.toString(Number(BASE)).padStart(length, '0')];
  return digits.map((digit) => ALPHABET[Number.parseInt(digit, Number(BASE))]).join('');
}

function fromDigits(digits: string): bigint {
  return [...digits].reduce((number, digit) => number * BASE + BigInt(ALPHABET.indexOf(digit)), 0n);
}
