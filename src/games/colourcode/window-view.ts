// The line mode in a window: the target and the hand together, as large as the window allows.
import { sideBySide } from '../../screen/layout.ts';
import { lineWidth, type StyledLine, spansOf } from '../../screen/text.ts';
import type { FittedBoard, TextWindow } from '../game.ts';
import { drawHalfHeight, drawPicture, GAP, wrapPictures } from './draw.ts';
import { HALF_SIZE, SIZE } from './picture.ts';
import { type Event, freeTiles, type State } from './rules.ts';
import { colourOf } from './tiles.ts';
import { type DrawTile, handBlocks, pictures, statusLines } from './view.ts';

/** Reserved under the pictures, so that the layout stays when the line about a wrong stack appears. */
const STATUS_ROWS = 2;

/** The columns and rows of a tile's picture. */
const TILE_SIZES = {
  wide: { width: 2 * SIZE, height: SIZE },
  narrow: { width: SIZE, height: SIZE },
  small: { width: SIZE, height: HALF_SIZE },
} as const;
type TileSize = keyof typeof TILE_SIZES;

/**
 * Pairs of picture width and tile size, best first. Each pair draws a shape in the same
 * proportions.
 */
const SCALES: readonly (readonly [wide: boolean, size: TileSize])[] = [
  [true, 'wide'],
  [false, 'narrow'],
  [true, 'small'],
];

interface Plan {
  readonly pictures: readonly StyledLine[];
  readonly tiles: readonly number[];
  readonly size: TileSize;
  /** Whether the hand is to the right of the pictures, or under them. */
  readonly isBeside: boolean;
}

export function windowView(state: State, window: TextWindow<Event>): FittedBoard {
  if (state.status !== 'playing') return picturesAlone(state, window);

  const plan = choosePlan(state, window);
  const unmarked = { ...state, wrong: undefined };
  // If a wrong stack's picture would split the hand into pages, show only one of them at a time.
  if (state.wrong && !fits(plan, window) && fits(choosePlan(unmarked, window), window))
    return window.events.some(({ kind }) => kind === 'wrong')
      ? picturesAlone(state, window, "Type 'tiles' to see the hand.")
      : windowView(unmarked, window);
  const { across, holds } = gridFor(plan, window);
  const pages = Math.ceil(plan.tiles.length / Math.max(1, holds));
  const perPage = Math.ceil(plan.tiles.length / pages);
  const page = pageToShow(window, perPage) % pages;

  const blocks = handBlocks(state, tileDrawer(plan.size, window.pixels));
  const shown = plan.tiles.slice(page * perPage, (page + 1) * perPage);
  const hand = wrapPictures(
    shown.map((tile) => blocks[tile - 1] ?? []),
    Math.max(1, across),
  );
  const paging =
    pages > 1 ? [`The hand, page ${page + 1} of ${pages}:`, "'tiles' shows the next."] : [];
  const board = plan.isBeside
    ? sideBySide([[...plan.pictures, ...paging], hand], 3)
    : [...plan.pictures, paging.join(' '), ...hand];
  return { lines: [...board, ...statusLines(state)], page };
}

function picturesAlone(state: State, window: TextWindow<Event>, ...notes: string[]): FittedBoard {
  const both = pictures(state, { wide: true, solid: window.pixels });
  return { lines: [...sideBySide(both, 1), ...statusLines(state), ...notes], page: 0 };
}

/** The best plan that shows every free tile, or else the one with the fewest pages. */
function choosePlan(state: State, window: TextWindow<Event>): Plan {
  const framed = (wide: boolean): StyledLine[][] => pictures(state, { wide, solid: window.pixels });
  const tiles = state.puzzle.hand.map((_, at) => at + 1);
  const plansAt = (wide: boolean, size: TileSize): Plan[] => {
    const both = sideBySide(framed(wide), 1);
    return [true, false].map((isBeside) => ({ pictures: both, tiles, size, isBeside }));
  };
  const smallest = plansAt(false, 'small');
  // Before using pages, try leaving out the laid tiles, or an empty "Yours".
  const isEmpty = state.stack.length === 0 && !state.wrong;
  const trimmed: Plan = {
    pictures: sideBySide(framed(false).slice(0, isEmpty ? 1 : 2), 1),
    tiles: freeTiles(state),
    size: 'small',
    isBeside: true,
  };
  const holds = (plan: Plan): number => gridFor(plan, window).holds;
  return (
    [...SCALES.flatMap(([wide, size]) => plansAt(wide, size)), ...smallest, trimmed].find((plan) =>
      fits(plan, window),
    ) ?? smallest.reduce((a, b) => (holds(b) > holds(a) ? b : a))
  );
}

function fits(plan: Plan, window: TextWindow<Event>): boolean {
  return gridFor(plan, window).holds >= plan.tiles.length;
}

function tileDrawer(size: TileSize, pixels: boolean): DrawTile {
  return (title, picture, style, ink) => {
    if (size !== 'small')
      return [title, ...drawPicture(picture, { wide: size === 'wide', solid: pixels, style })];
    // Half blocks cannot show the ink's symbol, so the label does.
    const text = ` ${ink}`.slice(lineWidth(title) + 2 <= SIZE ? 0 : 1);
    const symbol = pixels ? [{ text, colour: colourOf(ink), ...style }] : [];
    return [[...spansOf(title), ...symbol], ...drawHalfHeight(picture, pixels, style)];
  };
}

/** How many tiles fit in a row, and in all. */
function gridFor(plan: Plan, window: TextWindow<Event>): { across: number; holds: number } {
  const { width, height } = TILE_SIZES[plan.size];
  const spare = window.columns - lineWidth(plan.pictures[0] ?? '');
  const columns = plan.isBeside ? spare - 3 : window.columns;
  const rows = window.rows - STATUS_ROWS - (plan.isBeside ? 0 : plan.pictures.length + 1);
  const across = Math.max(0, Math.floor((columns + GAP) / (width + GAP)));
  // A tile has a label above it, and an empty row parts it from the next.
  const down = Math.floor((rows + 1) / (height + 2));
  return { across, holds: across * Math.max(plan.isBeside && plan.size === 'small' ? 1 : 0, down) };
}

function pageToShow({ events: [event], page }: TextWindow<Event>, perPage: number): number {
  if (event?.kind === 'turned') return Math.floor((event.tile - 1) / perPage);
  return event?.kind === 'handShown' ? page + 1 : page;
}
