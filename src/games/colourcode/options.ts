import { deriveSeed } from '../../base/random.ts';
import { err, ok, type Result } from '../../base/result.ts';
import {
  checkAlone,
  type OptionError,
  parseChoiceOption,
  parseNumberOption,
  type RawOptions,
} from '../options.ts';
import { RATING_RANGE } from '../rating.ts';
import { type OwnPicture, parsePictureCode, pictureCode } from './code.ts';
import { DESIGNS, type Design, pictureId } from './course.ts';
import { pictureOf } from './stack.ts';

export interface Options {
  readonly level: number;
  readonly maxAttempts?: number;
  /** A picture of the course, in place of one dealt from the seed. */
  readonly picture?: Design;
  /** A picture that a player made. */
  readonly ownPicture?: OwnPicture;
  /** The rating that a ladder puzzle aims at. `level` is then the nearest level. */
  readonly rating?: number;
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

/** How to deal ladder puzzles up to a rating, and the nearest level. */
interface Rung extends Level {
  readonly upTo: number;
  readonly level: number;
}

/** Finer steps than the levels. None has level 5's hand, which takes several pages. */
const RUNGS: readonly Rung[] = [
  { upTo: 600, level: 2, needed: 2, inHand: 4, inks: 2 },
  { upTo: 780, level: 2, needed: 2, inHand: 5, inks: 2 },
  { upTo: 950, level: 3, needed: 3, inHand: 5, inks: 3 },
  { upTo: 1120, level: 3, needed: 3, inHand: 6, inks: 3 },
  { upTo: 1280, level: 4, needed: 4, inHand: 6, inks: 3 },
  { upTo: 1480, level: 4, needed: 4, inHand: 7, inks: 3 },
  { upTo: 1750, level: 4, needed: 5, inHand: 8, inks: 3 },
  { upTo: 2100, level: 6, needed: 5, inHand: 9, inks: 3, defeatsGreedy: true },
  { upTo: Infinity, level: 6, needed: 6, inHand: 9, inks: 3, defeatsGreedy: true },
];
const MAX_ATTEMPTS = 1_000_000;
const DEAL_OPTIONS = ['level', 'picture', 'rating'];

export function parseOptions(settings: RawOptions): Result<Options, OptionsError> {
  const level = parseNumberOption(settings, 'level', [1, LEVELS.length]);
  if (!level.ok) return level;
  const maxAttempts = parseNumberOption(settings, 'max-attempts', [1, MAX_ATTEMPTS]);
  if (!maxAttempts.ok) return maxAttempts;
  if (settings.code !== undefined) {
    const alone = checkAlone(settings, 'code', DEAL_OPTIONS);
    const coded = alone.ok ? parsePictureCode(settings.code) : alone;
    if (!coded.ok) return coded;
    const like = Math.max(2, Math.min(4, coded.value.stack.length));
    return ok({ level: like, maxAttempts: maxAttempts.value, ownPicture: coded.value });
  }
  const rating = parseNumberOption(settings, 'rating', RATING_RANGE);
  if (!rating.ok) return rating;
  if (rating.value !== undefined) {
    const alone = checkAlone(settings, 'rating', DEAL_OPTIONS);
    if (!alone.ok) return alone;
    const like = rungAt(rating.value).level;
    return ok({ level: like, maxAttempts: maxAttempts.value, rating: rating.value });
  }

  const ids = DESIGNS.map(({ name }) => pictureId(name));
  const typed: RawOptions =
    settings.picture === undefined ? {} : { picture: pictureId(settings.picture) };
  const id = parseChoiceOption(typed, 'picture', ids);
  if (!id.ok) return id;

  const picture = DESIGNS.find(({ name }) => pictureId(name) === id.value);
  if (picture && level.value !== undefined) return err({ kind: 'pictureWithLevel' });
  return ok({ level: picture?.level ?? level.value ?? 1, maxAttempts: maxAttempts.value, picture });
}

export function variant({ level, picture, ownPicture, rating }: Options): string {
  if (rating) return `rating ${rating}`;
  if (ownPicture) return 'own picture';
  return picture ? 'picture' : `level ${level}`;
}

/** The records do not say how hard a named picture was, so it gives the first level with turns. */
export function settingsOf(name: string): RawOptions {
  const [first = '', figure = ''] = name.split(' ');
  return first === 'level' || first === 'rating' ? { [first]: figure } : { level: '2' };
}

export function fixedDealId({ picture, ownPicture }: Options): string | undefined {
  if (!ownPicture) return picture && pictureId(picture.name);
  // Make the id from what the player sees, so that it reveals nothing about the stack.
  const names = ownPicture.hand.map(({ name }) => name);
  return deriveSeed([...pictureOf(ownPicture.hand, ownPicture.stack), ...names].join(' '));
}

export function code({ ownPicture }: Options): string | undefined {
  return ownPicture && pictureCode(ownPicture);
}

/** After a course picture or a player's picture, the next deal is a random one of its level. */
export function nextOptions({
  level,
  maxAttempts,
  picture,
  ownPicture,
}: Options): RawOptions | undefined {
  const limit: RawOptions = maxAttempts ? { 'max-attempts': String(maxAttempts) } : {};
  return (picture ?? ownPicture) && { level: String(level), ...limit };
}

/** The tiles that the picture takes. */
export function tilesNeeded({ level, picture, ownPicture, rating }: Options): number {
  if (picture) return picture.stack.split(' ').length;
  return ownPicture ? ownPicture.stack.length : (rating ? rungAt(rating) : levelOf(level)).needed;
}

export function rungAt(rating: number): Rung {
  return RUNGS.find(({ upTo }) => rating <= upTo) as Rung;
}

export function levelOf(level: number): Level {
  return LEVELS[level - 1] as Level;
}
