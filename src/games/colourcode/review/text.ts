import { plural } from '../../../base/format.ts';
import type { Reader } from '../../game.ts';
import type { Comparison } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import { formatToType } from '../held.ts';
import { formatMove } from '../moves.ts';
import { type State, slotsOf } from '../rules.ts';
import { formatPlacedTile, tileIn } from '../stack.ts';
import { INKS } from '../tiles.ts';
import { highestMissing } from '../top-down.ts';
import { canComplete, type Fault, standardFor } from './faults.ts';
import { type TileVerdict, tileOf } from './judge.ts';

const FAULTS: Readonly<Record<Fault['kind'], string>> = {
  wronglyTurned: 'is turned wrongly',
  tooLow: 'belongs higher up',
  tooHigh: 'belongs lower down',
  notNeeded: 'is not needed',
};

export function goal(state: State): string {
  if (state.stack.length === 0) return 'The picture can still be made. Work from the top down.';
  return canComplete(standardFor(state.puzzle, true), slotsOf(state))
    ? 'The picture can still be made on this stack.'
    : 'The picture can still be made, but a tile must come out.';
}

/** Going back takes back the attempts since, which the count at the end then leaves out. */
export function describeReturn({ attempts }: State): string {
  return `This is attempt ${attempts} again.`;
}

/** It says "can", because a picture may have several right stacks. */
export function nudge({ move, right }: Types['hint'], state: State): string {
  if (!tileOf(move)) return 'One of the tiles in your stack must come out.';
  const { placed, above } = highestMissing(state, right);
  const { ink } = tileIn(state.puzzle.hand, placed.tile);
  const where = above ? `lie just under tile ${above.tile}` : 'go on top, where nothing covers it';
  return `A tile with ${INKS[ink]} ink (${ink}) can ${where}.`;
}

export function describe(verdict: TileVerdict, before: State, reader: Reader): Comparison {
  const { grade, played, better, why, earlier, isTopTile } = verdict;
  if (why) {
    const fits = formatToType(why.fits, before);
    const typed = better && formatMove(better, before);
    const start = typed && typed !== fits ? ` Better: '${typed}'.` : '';
    // The full screen shows the slots, and fills the top one first.
    const fromTop =
      isTopTile && !reader.keyFor
        ? ` It can be the top tile: to start with it, type '${formatMove({ kind: 'under', ...why.placed }, before)}'.`
        : '';
    return {
      played: `Tile ${formatPlacedTile(why.placed)} ${describeFault(why)}: ${describeHarm(why)}.${fromTop}`,
      better: `Tile ${fits} fits as layer ${why.layer}.${start}`,
    };
  }
  const placed = tileOf(played);
  if (!placed) return { played: `'${formatMove(played)}' took a tile out of the stack.` };
  const tile = `Tile ${formatPlacedTile(placed)}`;
  if (grade === 'good' || !earlier) return { played: `${tile} was right.` };
  return { played: `${tile} is not judged: tile ${earlier.placed.tile} was already wrong.` };
}

/** Always mentions a wrong turn, because the turn alone may cause the marked cells. */
function describeFault({ kind, needsTurning }: Fault): string {
  if (!needsTurning || kind === 'wronglyTurned') return FAULTS[kind];
  return `is too ${kind === 'tooLow' ? 'low' : 'high'} and turned wrongly`;
}

function describeHarm({ harm, squares }: Fault): string {
  const cells = plural(squares.length, 'cell');
  if (harm === 'inkShows') return `its ink would spoil ${cells}`;
  return harm === 'inkHidden'
    ? `${squares.length} of its cells would be hidden`
    : `${cells} would come out wrong`;
}
