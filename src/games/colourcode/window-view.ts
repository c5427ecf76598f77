// The line mode at a terminal: the target and the hand together, as large as the window allows.
import { sideBySide } from '../../screen/layout.ts';
import { lineWidth, type StyledLine, spansOf } from '../../screen/text.ts';
import type { FittedBoard, TextWindow } from '../game.ts';
import { drawHalfHeight, GAP, wrapPictures } from './draw.ts';
import { HALF_SIZE, SIZE } from './picture.ts';
import { type Event, freeTiles, type State } from './rules.ts';
import { colourOf } from './tiles.ts';
import { type DrawTile, handBlocks, pictures, statusLines } from './view.ts';

/** Kept for the lines under the pictures, so that the layout stays when one more appears. */
const STATUS_ROWS = 3;

interface Plan {
  readonly pictures: readonly StyledLine[];
  readonly tiles: readonly number[];
  readonly isSmall: boolean;
  /** Whether the hand is to the right of the pictures, or under them. */
  readonly isBeside: boolean;
}

export function windowView(state: State, window: TextWindow<Event>): FittedBoard {
  if (state.status !== 'playing')
    return { lines: [...sideBySide(pictures(state, true), 1), ...statusLines(state)], page: 0 };

  const plans = plansFor(state);
  const paged = [true, false]
    .map((isBeside) => ({ ...planFor(state, false), isSmall: true, isBeside }))
    .reduce((a, b) => (gridFor(b, window).holds > gridFor(a, window).holds ? b : a));
  const plan = plans.find((each) => gridFor(each, window).holds >= each.tiles.length) ?? paged;
  const { across, holds } = gridFor(plan, window);
  const pages = Math.ceil(plan.tiles.length / Math.max(1, holds));
  const perPage = Math.ceil(plan.tiles.length / pages);
  const page = pageToShow(window, perPage) % pages;

  const blocks = handBlocks(state, plan.isSmall ? smallTile(window.pixels) : undefined);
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
  return { lines: [...board, ...statusLines(state), [{ text: tip(state), colour: 'grey' }]], page };
}

/** Half blocks have no symbol, so the label has the ink's, after a space if there is room. */
function smallTile(pixels: boolean): DrawTile {
  return (title, picture, style, ink) => {
    const text = ` ${ink}`.slice(lineWidth(title) + 2 <= SIZE ? 0 : 1);
    const symbol = pixels ? [{ text, colour: colourOf(ink), ...style }] : [];
    return [[...spansOf(title), ...symbol], ...drawHalfHeight(picture, pixels, style)];
  };
}

function planFor(state: State, wide: boolean): Pick<Plan, 'pictures' | 'tiles'> {
  const tiles = state.puzzle.hand.map((_, at) => at + 1);
  return { pictures: sideBySide(pictures(state, wide), 1), tiles };
}

/** The best first. The last saves room by leaving out the laid tiles, or an empty "Yours". */
function plansFor(state: State): Plan[] {
  const whole = [false, true].flatMap((isSmall) =>
    [true, false].flatMap((wide) =>
      [true, false].map((isBeside) => ({ ...planFor(state, wide), isSmall, isBeside })),
    ),
  );
  const isEmpty = state.stack.length === 0 && !state.wrong;
  const needed = sideBySide(pictures(state, false).slice(0, isEmpty ? 1 : 2), 1);
  return [...whole, { pictures: needed, tiles: freeTiles(state), isSmall: true, isBeside: true }];
}

/** How many tiles fit in a row, and in all. */
function gridFor(plan: Plan, window: TextWindow<Event>): { across: number; holds: number } {
  const spare = window.columns - lineWidth(plan.pictures[0] ?? '');
  const columns = plan.isBeside ? spare - 3 : window.columns;
  const rows = window.rows - STATUS_ROWS - (plan.isBeside ? 0 : plan.pictures.length + 1);
  const across = Math.max(0, Math.floor((columns + GAP) / (SIZE + GAP)));
  // A tile has a label above it, and an empty row parts it from the next.
  const down = Math.floor((rows + 1) / ((plan.isSmall ? HALF_SIZE : SIZE) + 2));
  return { across, holds: across * Math.max(plan.isBeside && plan.isSmall ? 1 : 0, down) };
}

function pageToShow({ events: [event], page }: TextWindow<Event>, perPage: number): number {
  if (event?.kind === 'turned') return Math.floor((event.tile - 1) / perPage);
  return event?.kind === 'handShown' ? page + 1 : page;
}

/** The moves that the prompt does not name, with tiles that they would accept now. */
function tip(state: State): string {
  const { stack, gaps, wrong } = state;
  const [free] = freeTiles(state);
  const laid = (wrong ?? stack)[0]?.tile;
  if (wrong)
    return `'take ${laid}' brings that stack back without tile ${laid}. Or start a new one.`;
  const under = `'under ${free}' slides a tile under the stack`;
  if (laid === undefined) return `To work from the top tile down, ${under}.`;
  const gap = gaps.find((slot, at) => slot > at + 1);
  return `${gap ? `'put ${free} in ${gap}' fills slot ${gap}` : under}; 'take ${laid}' takes one out.`;
}
