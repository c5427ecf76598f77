import { ok, type Result } from '../../base/result.ts';
import { type OptionError, parseNumberOption, type RawOptions } from '../options.ts';

export interface Options {
  readonly level: number;
  readonly maxAttempts?: number;
}

export interface Level {
  /** The tiles in the picture, and in the hand. */
  readonly needed: number;
  readonly inHand: number;
  /** The fewest inks in the picture. */
  readonly inks: number;
}

export const LEVELS: readonly Level[] = [
  { needed: 4, inHand: 4, inks: 4 },
  { needed: 2, inHand: 4, inks: 2 },
  { needed: 3, inHand: 6, inks: 3 },
  { needed: 4, inHand: 9, inks: 3 },
  { needed: 6, inHand: 18, inks: 4 },
];
const MAX_ATTEMPTS = 1_000_000;

export function parseOptions(settings: RawOptions): Result<Options, OptionError> {
  const level = parseNumberOption(settings, 'level', [1, LEVELS.length]);
  if (!level.ok) return level;
  const maxAttempts = parseNumberOption(settings, 'max-attempts', [1, MAX_ATTEMPTS]);
  if (!maxAttempts.ok) return maxAttempts;
  return ok({ level: level.value ?? 1, maxAttempts: maxAttempts.value });
}

export function levelOf(level: number): Level {
  return LEVELS[level - 1] as Level;
}
