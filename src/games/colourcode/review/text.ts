import { plural } from '../../../base/format.ts';
import type { Comparison } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import { formatMove } from '../moves.ts';
import { type State, slotsOf } from '../rules.ts';
import { formatPlacedTile, tileIn } from '../stack.ts';
import { INKS } from '../tiles.ts';
import { canComplete, type Fault, standardFor } from './faults.ts';
import { type TileVerdict, tileOf } from './judge.ts';

const FAULTS: Readonly<Record<Fault['kind'], string>> = {
  wronglyTurned: 'is turned wrongly',
  tooLow: 'belongs higher up',
  tooHigh: 'belongs lower down',
  notNeeded: 'is not needed',
};

export function goal(state: State): string {
  if (state.stack.length === 0) return 'The picture can still be made.';
  return canComplete(standardFor(state.puzzle, true), slotsOf(state))
    ? 'The picture can still be made on this stack.'
    : 'The picture can still be made, but a tile must come out.';
}

export function nudge({ move }: Types['hint'], { puzzle }: State): string {
  const placed = tileOf(move);
  if (!placed) return 'One of the tiles in your stack must come out.';
  const { ink } = tileIn(puzzle.hand, placed.tile);
  const where =
    move.kind === 'put' ? `in slot ${move.slot}` : move.kind === 'under' ? 'underneath' : 'next';
  return `The tile that goes ${where} has ${INKS[ink]} ink (${ink}).`;
}

export function describe({ grade, played, better, why, earlier }: TileVerdict): Comparison {
  if (why) {
    const fits = formatPlacedTile(why.fits);
    const start = better && formatMove(better) !== fits ? ` Better: '${formatMove(better)}'.` : '';
    return {
      played: `Tile ${formatPlacedTile(why.placed)} ${describeFault(why)}: ${describeHarm(why)}.`,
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
