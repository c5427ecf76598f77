// What is wrong with an unfinished stack, measured against every right stack of the puzzle.

import type { Square } from '../../../base/square.ts';
import type { Why } from '../../reviewer.ts';
import type { Puzzle } from '../deal.ts';
import { looksSame } from '../mending.ts';
import { CLEAR, cellAt } from '../picture.ts';
import { type Slots, slotOf } from '../slots.ts';
import { findStack } from '../solver.ts';
import { containsTile, type PlacedTile, pictureOf, rotatedPicture, type Stack } from '../stack.ts';

/** What a player's stack is judged against. */
export interface Standard {
  readonly puzzle: Puzzle;
  readonly rightStacks: readonly Stack[];
  /** True for a player who uses `under`, whose unfinished stack may yet move up as a whole. */
  readonly canSlide: boolean;
}

/** A tile that no right stack has in its place, together with the tiles placed before it. */
export interface Fault extends Why<'wronglyTurned' | 'tooLow' | 'tooHigh' | 'notNeeded'> {
  readonly placed: PlacedTile;
  /** From 1, at the bottom. */
  readonly layer: number;
  /** True if a right stack has the tile, but turned another way. */
  readonly needsTurning: boolean;
  /** What a right stack has in that layer. */
  readonly fits: PlacedTile;
  /** The tiles placed before the faulty one. Some right stack has them all. */
  readonly sound: Stack;
  /** What goes wrong in `squares`, even if the empty slots are filled from that right stack. */
  readonly harm: 'inkShows' | 'inkHidden' | 'inkMissing';
}

/** A right stack, and where the player's tiles would lie in it. */
interface Completion {
  readonly layout: Slots;
  readonly right: Stack;
}

export function standardFor(puzzle: Puzzle, canSlide: boolean): Standard {
  const rightStacks: Stack[] = [];
  findStack({ ...puzzle, height: puzzle.needed }, (stack) => {
    rightStacks.push(stack);
    return false;
  });
  return { puzzle, rightStacks, canSlide };
}

/** Whether adding tiles can make the picture, with none taken back. */
export function canComplete(standard: Standard, slots: Slots): boolean {
  return findCompletions(standard, slots, tilesIn(slots)).length > 0;
}

/** The first fault, taking the tiles in the order given. The stack must have one. */
export function findFault(standard: Standard, slots: Slots, order: Stack): Fault {
  const first = order.findIndex(
    (_, at) => findCompletions(standard, slots, order.slice(0, at + 1)).length === 0,
  );
  const [placed, sound] = [order[first] as PlacedTile, order.slice(0, first)];
  // The completion that needs the least change gives the plainest reason.
  const distance = ({ layout, right }: Completion): number =>
    containsTile(right, placed.tile)
      ? Math.abs(slotOf(right, placed.tile) - slotOf(layout, placed.tile))
      : right.length;
  const { layout, right } = findCompletions(standard, slots, sound).reduce((best, next) =>
    distance(next) < distance(best) ? next : best,
  );

  const [layer, home] = [slotOf(layout, placed.tile), slotOf(right, placed.tile)];
  const misplaced = home > layer ? 'tooLow' : 'tooHigh';
  const kind = home === 0 ? 'notNeeded' : home === layer ? 'wronglyTurned' : misplaced;
  const fits = right[layer - 1] as PlacedTile;
  const needsTurning = home > 0 && !looksSame(standard.puzzle, right[home - 1], placed);
  const kept = [...sound, placed];
  const spare = right.filter(
    ({ tile }) => !containsTile(kept, tile) && (home > 0 || tile !== fits.tile),
  );
  const filled = layout.map((laid) =>
    laid && containsTile(kept, laid.tile) ? laid : (spare.shift() as PlacedTile),
  );
  const harm = findHarm(standard.puzzle, filled, placed);
  return { kind, placed, layer, needsTurning, fits, sound, ...harm };
}

export function tilesIn(slots: Slots): Stack {
  return slots.filter((placed) => placed !== undefined);
}

/** The right stacks that have these of the slots' tiles where they lie. */
function findCompletions(standard: Standard, slots: Slots, tiles: Stack): Completion[] {
  const { puzzle, rightStacks, canSlide } = standard;
  const stack = tilesIn(slots);
  const slid = Array.from({ length: canSlide ? slots.length - stack.length + 1 : 0 }, (_, below) =>
    slots.map((_, at) => stack[at - below]),
  );
  return [slots, ...slid].flatMap((layout) =>
    rightStacks
      .filter((right) =>
        tiles.every((laid) => looksSame(puzzle, right[slotOf(layout, laid.tile) - 1], laid)),
      )
      .map((right) => ({ layout, right })),
  );
}

/** The cells in which a full stack is wrong. Cells inked by the placed tile are preferred. */
function findHarm(
  { hand, target }: Puzzle,
  stack: Stack,
  placed: PlacedTile,
): Pick<Fault, 'harm' | 'squares'> {
  const [picture, tile] = [pictureOf(hand, stack), rotatedPicture(hand, placed)];
  const cells: Record<Fault['harm'], Square[]> = { inkShows: [], inkHidden: [], inkMissing: [] };
  for (const [row, line] of target.entries()) {
    for (const [column, wanted] of [...line].entries()) {
      const [shown, ink] = [cellAt(picture, row, column), cellAt(tile, row, column)];
      if (shown === wanted) continue;
      const kind = ink === shown ? 'inkShows' : ink === wanted ? 'inkHidden' : 'inkMissing';
      cells[ink === CLEAR ? 'inkMissing' : kind].push({ row, column });
    }
  }
  const harm =
    cells.inkShows.length > 0
      ? 'inkShows'
      : cells.inkHidden.length > 0
        ? 'inkHidden'
        : 'inkMissing';
  return { harm, squares: cells[harm] };
}
