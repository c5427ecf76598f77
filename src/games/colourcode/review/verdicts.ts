import type { Step } from '../../game.ts';
import type { Verdict } from '../../reviewer.ts';
import type { Attempt, Mistake, Review, Types } from '../analysis.ts';
import { placesTile, splitAttempts } from '../attempts.ts';
import type { Move } from '../moves.ts';
import { play, type State, slotsOf } from '../rules.ts';
import { containsTile, type PlacedTile, type Stack } from '../stack.ts';

export interface TileVerdict extends Verdict<Move> {
  readonly played: Move;
  readonly attempt: Attempt;
  /** The place of the move's tile in the attempt's stack, from 1. It is 0 if it was not there. */
  readonly layer: number;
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
  const attempts = splitAttempts(last);
  return attempts.flatMap((steps, at) => {
    const { state } = steps.at(-1) as Step<Types>;
    const reviewed = review.attempts.find(({ number }) => number === at + 1);
    // The review keeps only the latest attempts.
    if (state.wrong && !reviewed) return steps.map(() => undefined);
    const attempt = reviewed ?? { number: at + 1, stack: state.stack, sound: state.stack };
    const isLosing = at === attempts.length - 1 && state.status === 'lost';
    return judgeAttempt(steps, attempt, isLosing ? 'losing' : 'mistake');
  });
}

function judgeAttempt(
  steps: readonly Step<Types>[],
  attempt: Attempt,
  fault: Verdict['grade'],
): TileVerdict[] {
  const { stack, sound, mistake } = attempt;
  const blamed =
    mistake && (steps.findLast((step) => placesTile(step, mistake.played.tile)) ?? steps[0]);
  return steps.map((step) => {
    const played = step.move as Move;
    const layer = stack.findIndex((placed) => isSame(placed, tileOf(played))) + 1;
    if (mistake && step === blamed)
      return {
        grade: fault,
        played,
        attempt,
        layer,
        better: betterMove(step.previous?.state as State, played, mistake),
      };
    const isRight = sound.some((placed) => isSame(placed, tileOf(played)));
    return { grade: isRight ? 'good' : 'neutral', played, attempt, layer };
  });
}

/** The move that puts the tile that fits in its layer, unless it was there already. */
function betterMove(before: State, played: Move, mistake: Mistake): Move | undefined {
  const { layer, better } = mistake;
  const { kind } = played;
  const canSwap =
    isSame(tileOf(played), mistake.played) && !containsTile(before.stack, better.tile);
  if (canSwap && (kind === 'lay' || kind === 'under')) return { kind, ...better };
  return isSame(slotsOf(before)[layer - 1], better)
    ? undefined
    : { kind: 'put', ...better, slot: layer };
}

function isSame(a: PlacedTile | undefined, b: PlacedTile | undefined): boolean {
  return a !== undefined && a.tile === b?.tile && a.turn === b.turn;
}
