import { createRandom, type Random } from '../../base/random.ts';

// The order of these lists is part of every deal, so it must never change.
const CARD_COLOURS = ['red', 'yellow', 'green', 'blue', 'purple', 'cyan'] as const;
export const PLAIN_SHAPES = ['circle', 'square', 'triangle', 'heart', 'star', 'cross'] as const;
export const COMPOSITE_SHAPES = ['house', 'boat', 'tree', 'key', 'fish', 'car'] as const;

export type CardColour = (typeof CARD_COLOURS)[number];
export type Shape = (typeof PLAIN_SHAPES)[number] | (typeof COMPOSITE_SHAPES)[number];

export interface Card {
  readonly colour: CardColour;
  readonly shape: Shape;
}

export interface Level {
  readonly rows: number;
  readonly columns: number;
  /** How many of `CARD_COLOURS` the level uses. The easiest to name and tell apart come first. */
  readonly palette: number;
  /** The shape on every card, at a level where only colour counts. */
  readonly shape?: Shape;
}

export const LEVELS: readonly Level[] = [
  { rows: 2, columns: 3, palette: 4, shape: 'circle' },
  { rows: 3, columns: 4, palette: 6, shape: 'square' },
  { rows: 4, columns: 4, palette: 4 },
  { rows: 4, columns: 6, palette: 6 },
];

export function levelOf(level: number): Level {
  return LEVELS[level - 1] as Level;
}

/** The cards in reading order. They do not depend on the rules, so a seed has one layout. */
export function dealCards(seed: string, level: number): Card[] {
  const random = createRandom(seed, 'memory', level);
  const { rows, columns, palette, shape } = levelOf(level);
  const colours = random.shuffle(CARD_COLOURS.slice(0, palette));
  const faces = shape
    ? colours.slice(0, (rows * columns) / 2).map((colour) => ({ colour, shape }))
    : ringOf(colours, random);
  return random.shuffle([...faces, ...faces]);
}

export function isPair(one: Card, other: Card): boolean {
  return one.colour === other.colour && one.shape === other.shape;
}

/** `red house`. */
export function cardName({ colour, shape }: Card): string {
  return `${colour} ${shape}`;
}

/**
 * Colours and shapes alternate around a ring, and each two neighbours make a face. So every
 * colour comes with two shapes and every shape in two colours, and neither is enough alone.
 */
function ringOf(colours: readonly CardColour[], random: Random): Card[] {
  const half = (shapes: readonly Shape[]): Shape[] =>
    random.shuffle(shapes).slice(0, colours.length / 2);
  const shapes = random.shuffle([...half(PLAIN_SHAPES), ...half(COMPOSITE_SHAPES)]);
  return colours.flatMap((colour, at) =>
    [at, (at + 1) % shapes.length].map((next) => ({ colour, shape: shapes[next] as Shape })),
  );
}
