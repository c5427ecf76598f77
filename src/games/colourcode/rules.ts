import { plural } from '../../base/format.ts';
import { err, ok, type Refusal, type Result } from '../../base/result.ts';
import type { MoveResult } from '../game.ts';
import type { Puzzle } from './deal.ts';
import type { Move } from './moves.ts';
import { countDifferences, type Rotation, TURNS } from './picture.ts';
import {
  containsTile,
  formatPlacedTile,
  formatStack,
  type PlacedTile,
  pictureOf,
  rotatedPicture,
  type Stack,
  tileIn,
} from './stack.ts';
import { isRotationSymmetric } from './tiles.ts';

export interface State {
  readonly puzzle: Puzzle;
  readonly status: 'playing' | 'won' | 'lost';
  readonly stack: Stack;
  /** The attempt under way, from 1; once the game is over, the last one. */
  readonly attempts: number;
  readonly maxAttempts?: number;
  /** The stack that the last move showed to be wrong. The next move clears it. */
  readonly wrong?: Stack;
  /** The latest wrong attempts, oldest first, for the review. */
  readonly misses: readonly FailedAttempt[];
  /** How far `turn` has turned the tiles in the hand, by number. It never changes a move. */
  readonly held: Readonly<Record<number, Rotation>>;
}

export interface FailedAttempt {
  readonly attempt: number;
  readonly stack: Stack;
}

/** A bound keeps states small however long a game runs. */
const MISSES_KEPT = 8;
const UNTURNED = 'Tiles are not turned at level 1';

export function start(puzzle: Puzzle, maxAttempts?: number): State {
  return { puzzle, status: 'playing', stack: [], attempts: 1, maxAttempts, misses: [], held: {} };
}

/** A tile as the hand shows it. */
export function tileAsHeld(state: State, tile: number): PlacedTile {
  return { tile, turn: state.held[tile] ?? 0 };
}

/** The numbers of the tiles that are not in the stack. */
export function freeTiles({ puzzle, stack }: State): number[] {
  return puzzle.hand.map((_, at) => at + 1).filter((tile) => !containsTile(stack, tile));
}

export function legal(state: State): Move[] {
  if (state.status !== 'playing') return [];
  const lays = freeTiles(state).flatMap((tile) =>
    state.puzzle.turns.map((turn): Move => ({ kind: 'lay', tile, turn })),
  );
  return state.stack.length > 0 ? [...lays, { kind: 'lift' }] : lays;
}

export function lay(state: State, layer: PlacedTile): Result<MoveResult<State>> {
  const { hand, target, needed, turns } = state.puzzle;
  const missing = notInHand(state, layer.tile);
  if (missing) return missing;
  if (!turns.includes(layer.turn)) return err(`${UNTURNED}: type ${layer.tile}.`);

  const stack = [...state.stack, layer];
  const aside = rotationReminder(state, layer, stack.length === needed);
  // No shorter stack makes the target, so only a full one has to be judged.
  if (stack.length < needed) {
    const message = `Laid ${describeTile(state, layer)}; ${needed - stack.length} to go.${aside}`;
    return ok({ state: { ...state, stack, wrong: undefined }, message });
  }
  const off = countDifferences(pictureOf(hand, stack), target);
  if (off === 0) {
    const message = `CORRECT! ${formatStack(stack)} makes the picture.`;
    return ok({ state: { ...state, stack, status: 'won' }, message });
  }
  const next = miss(state, stack);
  const verdict = `WRONG: ${formatStack(stack)} differs from the target in ${plural(off, 'cell')}.`;
  const onward = next.status === 'lost' ? '' : ` Attempt ${next.attempts} begins.${aside}`;
  return ok({ state: next, message: verdict + onward });
}

export function lift(state: State): Result<MoveResult<State>> {
  const top = state.stack.at(-1);
  if (!top) return err('There is no tile to lift: the stack is empty.');
  const message = `Lifted ${describeTile(state, { tile: top.tile, turn: 0 })}.`;
  return ok({ state: { ...state, stack: state.stack.slice(0, -1) }, message });
}

/** Turns a tile in the hand a quarter further, unless that would not show. */
export function turnInHand(state: State, tile: number): Result<State> {
  if (state.puzzle.turns.length === 1) return err(`${UNTURNED}: that begins at level 2.`);
  const missing = notInHand(state, tile);
  if (missing) return missing;
  if (isRotationSymmetric(tileIn(state.puzzle.hand, tile))) return ok(state);
  const turn = ((tileAsHeld(state, tile).turn + 1) % TURNS.length) as Rotation;
  return ok({ ...state, held: { ...state.held, [tile]: turn } });
}

/** `tile 3 (disc)`, or `tile 4 (half) turned 90`. */
export function describeTile({ puzzle }: State, { tile, turn }: PlacedTile): string {
  const named = `tile ${tile} (${tileIn(puzzle.hand, tile).name})`;
  return turn === 0 ? named : `${named} turned ${90 * turn}`;
}

function notInHand({ puzzle, stack }: State, tile: number): Refusal | undefined {
  if (tile < 1 || tile > puzzle.hand.length) {
    return err(`There is no tile ${tile} in the hand: it has tiles 1 to ${puzzle.hand.length}.`);
  }
  if (!containsTile(stack, tile)) return undefined;
  return err(`Tile ${tile} is already laid; 'lift' takes the top tile back.`);
}

function miss(state: State, stack: Stack): State {
  const { attempts, maxAttempts } = state;
  const misses = [...state.misses, { attempt: attempts, stack }].slice(-MISSES_KEPT);
  const emptied = { ...state, stack: [], wrong: stack, misses };
  return attempts === maxAttempts
    ? { ...emptied, status: 'lost' }
    : { ...emptied, attempts: attempts + 1 };
}

/** A word to a player who turned a tile to look at it, and then laid it by its bare number. */
function rotationReminder(state: State, layer: PlacedTile, emptied: boolean): string {
  const { hand } = state.puzzle;
  const held = tileAsHeld(state, layer.tile);
  if (
    layer.turn !== 0 ||
    countDifferences(rotatedPicture(hand, held), rotatedPicture(hand, layer)) === 0
  )
    return '';
  const typed = emptied ? formatPlacedTile(held) : `lift, then ${formatPlacedTile(held)}`;
  return `\nTile ${layer.tile} was laid as dealt. To lay it as you turned it, type ${typed}.`;
}
