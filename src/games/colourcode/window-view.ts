// The line mode in a window: the target and the hand together, as large as the window allows.
import { sideBySide } from '../../screen/layout.ts';
import { lineWidth, type StyledLine, spansOf } from '../../screen/text.ts';
import type { FittedBoard, TextWindow } from '../game.ts';
import { drawPicture, GAP, HALF_MARK, MARK, type PictureStyle, wrapPictures } from './draw.ts';
import { HALF_SIZE, SIZE } from './picture.ts';
import { type Event, freeTiles, type State } from './rules.ts';
import { colourOf } from './tiles.ts';
import { type DrawTile, handBlocks, pictures, statusLines } from './view.ts';

/** Reserved under the pictures, so that the layout stays when the line about a wrong stack appears. */
const STATUS_ROWS = 2;

/** The size of a picture. The target and the tiles always share one, so that they can be compared. */
interface Scale extends Pick<PictureStyle, 'wide' | 'half'> {
  readonly width: number;
  readonly height: number;
}

const WIDE: Scale = { wide: true, width: 2 * SIZE, height: SIZE };
const NARROW: Scale = { width: SIZE, height: SIZE };
/** It needs colour, since a character then holds two cells, which may have different inks. */
const HALF: Scale = { half: true, width: SIZE, height: HALF_SIZE };

interface Plan {
  readonly pictures: readonly StyledLine[];
  readonly tiles: readonly number[];
  readonly scale: Scale;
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
  const pages = pagesOf(plan, window);
  const perPage = Math.ceil(plan.tiles.length / pages);
  const page = pageToShow(window, plan.tiles, perPage) % pages;

  const blocks = handBlocks(state, tileDrawer(plan.scale, window.pixels));
  const shown = plan.tiles.slice(page * perPage, (page + 1) * perPage);
  const hand = wrapPictures(
    shown.map((tile) => blocks[tile - 1] ?? []),
    Math.max(1, gridFor(plan, window).across),
  );
  const paging =
    pages > 1 ? [`The hand, page ${page + 1} of ${pages}: 'tiles' shows the next.`] : [];
  const board = plan.isBeside
    ? [...sideBySide([plan.pictures, hand], 3), ...paging]
    : [...plan.pictures, paging.join(''), ...hand];
  return { lines: [...board, ...statusLines(state, plan.scale.half ? HALF_MARK : MARK)], page };
}

function picturesAlone(state: State, window: TextWindow<Event>, ...notes: string[]): FittedBoard {
  const both = pictures(state, { wide: true, solid: window.pixels });
  return { lines: [...sideBySide(both, 1), ...statusLines(state), ...notes], page: 0 };
}

/** The largest plan that shows every free tile, or else the one with the fewest pages. */
function choosePlan(state: State, window: TextWindow<Event>): Plan {
  const { pixels } = window;
  const smallest = smallestScale(window);
  const framed = (scale: Scale): StyledLine[][] => pictures(state, { ...scale, solid: pixels });
  const tiles = state.puzzle.hand.map((_, at) => at + 1);
  const plansAt = (scale: Scale): Plan[] => {
    const both = sideBySide(framed(scale), 1);
    return [true, false].map((isBeside) => ({ pictures: both, tiles, scale, isBeside }));
  };
  // To save a page, leave out the laid tiles, or an empty "Yours".
  const isEmpty = state.stack.length === 0 && !state.wrong;
  const trimmed: Plan = {
    pictures: sideBySide(framed(smallest).slice(0, isEmpty ? 1 : 2), 1),
    tiles: freeTiles(state),
    scale: smallest,
    isBeside: true,
  };
  const larger = (pixels ? [WIDE, NARROW] : [WIDE]).flatMap(plansAt);
  return (
    larger.find((plan) => fits(plan, window)) ??
    [...plansAt(smallest), trimmed].reduce((a, b) =>
      pagesOf(b, window) < pagesOf(a, window) ? b : a,
    )
  );
}

function smallestScale({ pixels }: TextWindow<Event>): Scale {
  return pixels ? HALF : NARROW;
}

function fits(plan: Plan, window: TextWindow<Event>): boolean {
  return gridFor(plan, window).holds >= plan.tiles.length;
}

function pagesOf(plan: Plan, window: TextWindow<Event>): number {
  // A plan with a hand on several pages needs a row to say so.
  const paged = { ...window, rows: window.rows - (plan.isBeside ? 1 : 0) };
  if (fits(plan, window)) return 1;
  return Math.ceil(plan.tiles.length / Math.max(1, gridFor(plan, paged).holds));
}

function tileDrawer(scale: Scale, pixels: boolean): DrawTile {
  return (title, picture, style, ink) => {
    // Half blocks cannot show the ink's symbol, so the label does.
    const text = ` ${ink}`.slice(lineWidth(title) + 2 <= SIZE ? 0 : 1);
    const symbol = scale.half ? [{ text, colour: colourOf(ink), ...style }] : [];
    return [
      [...spansOf(title), ...symbol],
      ...drawPicture(picture, { ...scale, solid: pixels, style }),
    ];
  };
}

/** How many tiles fit in a row, and in all. */
function gridFor(plan: Plan, window: TextWindow<Event>): { across: number; holds: number } {
  const { width, height } = plan.scale;
  const spare = window.columns - lineWidth(plan.pictures[0] ?? '');
  const columns = plan.isBeside ? spare - 3 : window.columns;
  const rows = window.rows - STATUS_ROWS - (plan.isBeside ? 0 : plan.pictures.length + 1);
  const across = Math.max(0, Math.floor((columns + GAP) / (width + GAP)));
  // A tile has a label above it, and an empty row parts it from the next.
  const down = Math.floor((rows + 1) / (height + 2));
  const least = plan.isBeside && plan.scale === smallestScale(window) ? 1 : 0;
  return { across, holds: across * Math.max(least, down) };
}

function pageToShow(
  { events: [event], page }: TextWindow<Event>,
  tiles: readonly number[],
  perPage: number,
): number {
  if (event?.kind === 'turned') return Math.floor(tiles.indexOf(event.tile) / perPage);
  return event?.kind === 'handShown' ? page + 1 : page;
}
