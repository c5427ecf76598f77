import { type Step, stepsTo } from '../../game.ts';
import type { Verdict } from '../../reviewer.ts';
import type { Mistake, Review, Types } from '../analysis.ts';
import type { Move } from '../moves.ts';
import { play, type State, slotsOf } from '../rules.ts';
import { containsTile, type PlacedTile, type Stack } from '../stack.ts';

export interface TileVerdict extends Verdict<Move> {
  readonly played: Move;
  readonly attempt: Attempt;
  /** Where the move's tile lay at the end of the attempt, from 1. It is 0 if it was not there. */
  readonly layer: number;
}

/** An attempt as it ended: judged, or given up. */
export interface Attempt {
  readonly number: number;
  readonly stack: Stack;
  readonly mistake?: Mistake;
}

/** The tiles on show. A wrong stack has left the state's own stack, but is still to be seen. */
export function shownStack({ wrong, stack }: State): Stack {
  return wrong ?? stack;
}

/** The tile that a move puts in the stack, wherever it puts it. */
export function tileOf(move: Move | undefined): PlacedTile | undefined {
  return move && 'turn' in move ? { tile: move.tile, turn: move.turn } : undefined;
}

export function stateAfter(state: State, move: Move | undefined): State {
  const played = move && play(state, move);
  return played?.ok ? played.value.state : state;
}

/** Each wrong attempt has one mistake: the move that brought in its first wrong tile. */
export function verdicts(last: Step<Types>, review: Review): (TileVerdict | undefined)[] {
  const attempts: Step<Types>[][] = [];
  for (const step of stepsTo(last).slice(1)) {
    if (step.moves === 1 || step.previous?.state.wrong) attempts.push([]);
    attempts.at(-1)?.push(step);
  }
  return attempts.flatMap((steps, at) => {
    const { state } = steps.at(-1) as Step<Types>;
    const reviewed = review.attempts.find(({ number }) => number === at + 1);
    // The review keeps only the latest attempts, and cannot judge layers that have a gap below.
    if (state.wrong ? !reviewed : state.gaps.length > 0) return steps.map(() => undefined);
    const attempt = { number: at + 1, stack: shownStack(state), mistake: reviewed?.mistake };
    const isLosing = at === attempts.length - 1 && state.status === 'lost';
    return judgeAttempt(steps, attempt, isLosing ? 'losing' : 'mistake');
  });
}

function judgeAttempt(
  steps: readonly Step<Types>[],
  attempt: Attempt,
  fault: Verdict['grade'],
): TileVerdict[] {
  const { stack, mistake } = attempt;
  const blamed =
    mistake && (steps.findLast(({ move }) => isSame(tileOf(move), mistake.played)) ?? steps[0]);
  return steps.map((step) => {
    const played = step.move as Move;
    const layer = stack.findIndex((placed) => isSame(placed, tileOf(played))) + 1;
    if (mistake && step === blamed)
      return {
        grade: fault,
        played,
        attempt,
        layer,
        better: betterMove(step.previous?.state as State, mistake),
      };
    const isRight = layer > 0 && layer < (mistake?.layer ?? Infinity);
    return { grade: isRight ? 'good' : 'neutral', played, attempt, layer };
  });
}

/** The move that puts the tile that fits in its layer, unless it was there already. */
function betterMove(before: State, { layer, better }: Mistake): Move | undefined {
  const { stack, gaps } = before;
  const isNext =
    gaps.length === 0 && stack.length === layer - 1 && !containsTile(stack, better.tile);
  if (isNext) return { kind: 'lay', ...better };
  return isSame(slotsOf(before)[layer - 1], better)
    ? undefined
    : { kind: 'put', ...better, slot: layer };
}

function isSame(a: PlacedTile | undefined, b: PlacedTile | undefined): boolean {
  return a !== undefined && a.tile === b?.tile && a.turn === b.turn;
}
