// A game's attempts, and the first mistake of one that was not simply laid from the bottom up.
import { type Step, stepsTo } from '../game.ts';
import type { Mistake, Types } from './analysis.ts';
import type { Puzzle } from './deal.ts';
import { mend } from './mending.ts';
import { slotsOf } from './rules.ts';
import { type Slots, slotOf } from './slots.ts';
import { containsTile, type PlacedTile, type Stack } from './stack.ts';

export interface Judgement {
  /** The tiles that were placed before the mistake, and a right stack that has them. */
  readonly sound: Stack;
  readonly right: Stack;
  readonly mistake?: Mistake;
}

/** The steps of each attempt, oldest first. */
export function splitAttempts(last: Step<Types>): Step<Types>[][] {
  const attempts: Step<Types>[][] = [];
  for (const step of stepsTo(last).slice(1)) {
    if (step.moves === 1 || step.previous?.state.wrong) attempts.push([]);
    attempts.at(-1)?.push(step);
  }
  return attempts;
}

/** Whether the step chose this tile's place. A `put` may also move the tile that was in the slot. */
export function placesTile({ move, previous }: Step<Types>, tile: number): boolean {
  if (!move || !previous || !('turn' in move)) return false;
  const slots = slotsOf(previous.state);
  return move.tile === tile || (move.kind === 'put' && slots[move.slot - 1]?.tile === tile);
}

/**
 * Judges the tiles in the order in which they were placed. `canSlide` is for a player who uses
 * `under`, whose unfinished stack may yet move up or down as a whole.
 */
export function judgeInOrder(end: Step<Types>, canSlide: boolean): Judgement {
  const { puzzle } = end.state;
  const steps = stepsTo(end);
  const slots = slotsOf(end.state);
  const stack = slots.filter((placed) => placed !== undefined);
  const placedAt = ({ tile }: PlacedTile): number =>
    steps.findLastIndex((step) => placesTile(step, tile));
  const order = stack.toSorted((a, b) => placedAt(a) - placedAt(b));
  const slid = Array.from({ length: canSlide ? slots.length - stack.length + 1 : 0 }, (_, below) =>
    slots.map((_, at) => stack[at - below]),
  );
  return [slots, ...slid]
    .map((layout) => judgeLayout(puzzle, layout, order))
    .reduce((best, next) => (next.sound.length > best.sound.length ? next : best));
}

function judgeLayout(puzzle: Puzzle, slots: Slots, order: Stack): Judgement {
  const mendOnly = (tiles: Stack) =>
    mend(
      puzzle,
      slots.map((placed) => (placed && containsTile(tiles, placed.tile) ? placed : undefined)),
    );
  const first = order.findIndex((_, at) => mendOnly(order.slice(0, at + 1)).strays.length > 0);
  const played = order[first];
  const sound = played ? order.slice(0, first) : order;
  const { right } = mendOnly(sound);
  if (!played) return { sound, right };

  const layer = slotOf(slots, played.tile);
  const home = slotOf(right, played.tile);
  const misplaced = home > layer ? 'tooLow' : 'tooHigh';
  const kind = home === 0 ? 'notNeeded' : home === layer ? 'wronglyTurned' : misplaced;
  return { sound, right, mistake: { kind, layer, played, better: right[layer - 1] as PlacedTile } };
}
