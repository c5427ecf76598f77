import type { Task } from '../../../base/task.ts';
import { type Step, stepsTo } from '../../game.ts';
import { isMistake, type Verdict } from '../../reviewer.ts';
import { hasUsed, solution, type Types } from '../analysis.ts';
import type { Move } from '../moves.ts';
import { play, type State, slotsOf } from '../rules.ts';
import type { PlacedTile, Stack } from '../stack.ts';
import {
  canComplete,
  type Fault,
  findFault,
  type Standard,
  standardFor,
  tilesIn,
} from './faults.ts';

export interface TileVerdict extends Verdict<Move, State> {
  readonly played: Move;
  readonly why?: Fault;
  /** For a tile that is not judged: the earlier mistake that is still in the stack. */
  readonly earlier?: Fault;
  /** True if a stack was begun, at the bottom, with a tile that can be the top one. */
  readonly isTopTile?: boolean;
}

const MOVES_PER_SLICE = 20;

export function* judge(step: Step<Types>): Task<TileVerdict> {
  yield;
  return judgeMove(standardOf(step), step);
}

export function* review(last: Step<Types>): Task<TileVerdict[]> {
  const standard = standardOf(last);
  const verdicts: TileVerdict[] = [];
  for (const step of stepsTo(last).slice(1)) {
    if (verdicts.push(judgeMove(standard, step)) % MOVES_PER_SLICE === 0) yield;
  }
  const at = verdicts.findLastIndex(isMistake);
  const verdict = verdicts[at];
  const isLosing = verdict && last.state.status === 'lost';
  return isLosing ? verdicts.with(at, { ...verdict, grade: 'losing' }) : verdicts;
}

/** The stack to draw. A wrong stack is cleared from `stack`, but is still shown. */
export function shownStack({ wrong, stack }: State): Stack {
  return wrong ?? stack;
}

/** The tile that a move adds to the stack, in any slot. */
export function tileOf(move: Move | undefined): PlacedTile | undefined {
  return move && 'turn' in move ? { tile: move.tile, turn: move.turn } : undefined;
}

export function stateAfter(state: State, move: Move | undefined): State {
  const played = move && play(state, move);
  return played?.ok ? played.value.state : state;
}

function standardOf(last: Step<Types>): Standard {
  return standardFor(last.state.puzzle, hasUsed(last, ['under']));
}

/** Placing a tile is a mistake if the stack cannot then be completed. Each fault is blamed once. */
function judgeMove(standard: Standard, step: Step<Types>): TileVerdict {
  const played = step.move as Move;
  const previous = step.previous as Step<Types>;
  if (!tileOf(played)) return { grade: 'neutral', played };
  const slots = slotsOf(step.state);
  if (canComplete(standard, slots)) return { grade: 'good', played };

  const order = tilesIn(slots).toSorted((a, b) => placedAt(step, a) - placedAt(step, b));
  const fault = findFault(standard, slots, order);
  const wasBlamed =
    isOfAttempt(previous, placedAt(step, fault.placed)) &&
    !canComplete(standard, slotsOf(previous.state));
  if (wasBlamed) return { grade: 'neutral', played, earlier: fault };

  // Suggest the same kind of move with the tile that fits, if that alone mends the stack.
  const swapped = { ...played, ...fault.fits };
  const mended = play(previous.state, swapped);
  const isEnough = mended.ok && canComplete(standard, slotsOf(mended.value.state));
  const better = isEnough ? swapped : solution(previous).moves[0];
  const isTopTile =
    played.kind === 'lay' && order.length === 1 && canComplete(standard, slots.toReversed());
  return { grade: 'mistake', played, why: fault, better, isTopTile };
}

/** The number of the last move that chose this tile's place. A `put` may move two tiles. */
function placedAt(last: Step<Types>, { tile }: PlacedTile): number {
  for (let step = last; step.previous; step = step.previous) {
    const { move, previous } = step;
    const displaced = move?.kind === 'put' ? slotsOf(previous.state)[move.slot - 1] : undefined;
    if (tileOf(move)?.tile === tile || displaced?.tile === tile) return step.moves;
  }
  return 0;
}

/** Whether move `number` belongs to the attempt that is under way at `last`. */
function isOfAttempt(last: Step<Types>, number: number): boolean {
  for (let step = last; step.previous && !step.state.wrong; step = step.previous)
    if (step.moves === number) return true;
  return false;
}
