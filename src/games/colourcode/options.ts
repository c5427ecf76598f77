import { err, ok, type Result } from '../../base/result.ts';
import {
  type OptionError,
  parseChoiceOption,
  parseNumberOption,
  type RawOptions,
} from '../options.ts';
import { DESIGNS, type Design, pictureId } from './course.ts';

export interface Options {
  readonly level: number;
  readonly maxAttempts?: number;
  /** A picture of the course, in place of one dealt from the seed. */
  readonly picture?: Design;
}

export type OptionsError = OptionError | { kind: 'pictureWithLevel' };

export interface Level {
  /** The tiles in the picture, and in the hand. */
  readonly needed: number;
  readonly inHand: number;
  /** The fewest inks in the picture. */
  readonly inks: number;
  /** Whether always taking the tile that settles the most cells must fail. */
  readonly defeatsGreedy?: boolean;
}

export const LEVELS: readonly Level[] = [
  { needed: 4, inHand: 4, inks: 4 },
  { needed: 2, inHand: 4, inks: 2 },
  { needed: 3, inHand: 6, inks: 3 },
  { needed: 4, inHand: 9, inks: 3 },
  { needed: 6, inHand: 18, inks: 4 },
  { needed: 5, inHand: 9, inks: 3, defeatsGreedy: true },
];
const MAX_ATTEMPTS = 1_000_000;

export function parseOptions(settings: RawOptions): Result<Options, OptionsError> {
  const level = parseNumberOption(settings, 'level', [1, LEVELS.length]);
  if (!level.ok) return level;
  const maxAttempts = parseNumberOption(settings, 'max-attempts', [1, MAX_ATTEMPTS]);
  if (!maxAttempts.ok) return maxAttempts;
  const ids = DESIGNS.map(({ name }) => pictureId(name));
  const typed: RawOptions =
    settings.picture === undefined ? {} : { picture: pictureId(settings.picture) };
  const id = parseChoiceOption(typed, 'picture', ids);
  if (!id.ok) return id;

  const picture = DESIGNS.find(({ name }) => pictureId(name) === id.value);
  if (picture && level.value !== undefined) return err({ kind: 'pictureWithLevel' });
  return ok({ level: picture?.level ?? level.value ?? 1, maxAttempts: maxAttempts.value, picture });
}

export function variant({ level, picture }: Options): string {
  return picture ? 'picture' : `level ${level}`;
}

export function fixedDealId({ picture }: Options): string | undefined {
  return picture && pictureId(picture.name);
}

/** After a picture of the course comes an ordinary deal of its level. */
export function nextOptions({ level, maxAttempts, picture }: Options): RawOptions | undefined {
  const limit: RawOptions = maxAttempts ? { 'max-attempts': String(maxAttempts) } : {};
  return picture && { level: String(level), ...limit };
}

/** The tiles that the picture takes. */
export function tilesNeeded({ level, picture }: Options): number {
  return picture ? picture.stack.split(' ').length : levelOf(level).needed;
}

export function levelOf(level: number): Level {
  return LEVELS[level - 1] as Level;
}
