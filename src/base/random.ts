import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A stream of random numbers. Deals depend on it, so its output for a key must never change. */
export interface Random {
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

const LANES = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b, 0xc2b2ae35];
// No 0/o or 1/l/i, so that a seed can be read aloud.
const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const SEED_DIGITS = '23456789';

/** The stream for a seed and a purpose, as `createRandom(seed, 'memory', level)`. */
export function createRandom(...keys: readonly (string | number)[]): Random {
  const text = keys.join('\0').normalize('NFC');
  const generator = xoroshiro128plusFromState(LANES.map((lane) => hash(text, lane)));
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  return {
    below,
    pick: <T>(items: readonly T[]): T => items[below(items.length)] as T,
    shuffle<T>(items: readonly T[]): T[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
      }
      return shuffled;
    },
  };
}

/** A short seed drawn from any text. The digits keep it from spelling a word. */
export function deriveSeed(text: string): string {
  const random = createRandom(text, 'seed');
  const pick = (alphabet: string): string => alphabet.charAt(random.below(alphabet.length));
  const half = (): string => pick(SEED_LETTERS) + pick(SEED_DIGITS) + pick(SEED_LETTERS);
  return half() + half();
}

/** An id derived from any text, long enough that two texts are unlikely to share one. */
export function deriveId(text: string): string {
  return deriveSeed(text) + deriveSeed(`${text} `);
}

/** A whole number from 1 to 2 to the 53rd. */
export function hashText(text: string): number {
  return (hash(text, 1) >>> 11) * 2 ** 32 + (hash(text, 0x9e3779b9) >>> 0) + 1;
}

function hash(text: string, start: number): number {
  let value = start;
  for (let at = 0; at < text.length; at++) {
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
    value ^= value >>> 15;
  }
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}
