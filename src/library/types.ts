// The exact types of each game's options, moves and observations.
import type { PictureId } from '../games/colourcode/course.ts';
import type { Observation as ColourCodeView } from '../games/colourcode/rules.ts';
import type { Observation as GridMatchView } from '../games/gridmatch/rules.ts';
import type { Observation as MemoryView } from '../games/memory/observe.ts';

/** The game in progress, as plain data. A state includes hidden cards, so read it with `observe`. */
export interface State<Name extends string> {
  readonly game: Name;
  readonly data: unknown;
}

export type GridMatchState = State<'gridmatch'>;
export type GridMatchMove = `${Letters<'abcdefghijklmnopqrstuvwxyz'>}${Below<30>}`;
export type GridMatchObservation = Narrowed<GridMatchView, unknown>;
export type GridMatchOptions = {
  readonly level?: UpTo<6>;
  /** Rows, then columns, as `8x10`. */
  readonly size?: `${UpTo<26>}x${UpTo<30>}`;
  readonly symbols?: Exclude<UpTo<8>, 1>;
  readonly clearable?: boolean;
  readonly rules?: GridMatchView['rules'];
  /** A board file's text, or the rows of an observation's `board`. */
  readonly board?: string | readonly string[];
  readonly code?: string;
  readonly rating?: number;
};

type Tile = UpTo<18>;
type PlacedTile = `${Tile}${'' | '/0' | '/90' | '/180' | '/270'}`;

export type ColourCodeState = State<'colourcode'>;
export type ColourCodeMove =
  | PlacedTile
  | 'lift'
  | `under ${PlacedTile}`
  | `take ${Tile | PlacedTile}`
  | `put ${PlacedTile} in ${UpTo<6>}`;
export type ColourCodeObservation = Narrowed<ColourCodeView, { stack: PlacedTile[] }>;
export type ColourCodeOptions = {
  readonly level?: UpTo<6>;
  readonly picture?: PictureId;
  readonly 'max-attempts'?: number;
  readonly code?: string;
  readonly rating?: number;
};

export type MemoryState = State<'memory'>;
export type MemoryMove = `${Letters<'abcd'>}${Below<6>}`;
export type MemoryObservation = Narrowed<MemoryView, { open: MemoryMove | null }>;
export type MemoryOptions = {
  readonly level?: UpTo<4>;
  readonly rules?: MemoryView['rules'];
  readonly 'max-guesses'?: number;
  /** The second player's name, or `computer`. */
  readonly versus?: string;
  readonly skill?: UpTo<3>;
};

/** The numbers from 0 to `Count - 1`. */
type Below<Count extends number, Found extends number[] = []> = Found['length'] extends Count
  ? Found[number]
  : Below<Count, [...Found, Found['length']]>;

/** The numbers from 1 to `Last`. */
type UpTo<Last extends number> = Exclude<Below<Last>, 0> | Last;

/** Each letter of a text. */
type Letters<Text> = Text extends `${infer First}${infer Rest}` ? First | Letters<Rest> : never;

/** `T`, with the types that `Exact` gives for some of its keys. */
type Narrowed<T, Exact> = { [Key in keyof T]: Key extends keyof Exact ? Exact[Key] : T[Key] };
