import { err, ok, type Result } from '../../base/result.ts';
import type { MoveResult } from '../game.ts';
import type { Puzzle } from './deal.ts';
import type { Move } from './moves.ts';
import { countDifferences, type Picture, type Rotation, TURNS } from './picture.ts';
import {
  containsTile,
  formatPlacedTile,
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
  /** How far `turn` has turned the tiles in the hand, by number. It never changes a move. */
  readonly held: Readonly<Record<number, Rotation>>;
}

/** `heldAs` is given when a tile that was turned in the hand is laid by its bare number. */
export type Event =
  | { kind: 'laid'; placed: PlacedTile; heldAs?: PlacedTile }
  | { kind: 'wrong'; stack: Stack; attempt: number; cells: number; heldAs?: PlacedTile }
  | { kind: 'correct' | 'handShown' }
  | { kind: 'lifted' | 'turned'; tile: number };

export type MoveError =
  | { kind: 'notInHand'; tile: number; tiles: number }
  | { kind: 'alreadyLaid' | 'cannotLayTurned'; tile: number }
  | { kind: 'pictureNeedsNoTurn' }
  | { kind: 'cannotTurn' | 'emptyStack' };

/** Pictures are rows of characters, with `.` where they are see-through. */
export interface Observation {
  readonly level: number;
  readonly target: Picture;
  readonly picture: Picture;
  /** The hand as it was dealt, by tile number. */
  readonly tiles: Readonly<Record<number, Picture>>;
  readonly needed: number;
  readonly stack: string[];
  readonly attempts: number;
  readonly maxAttempts: number | null;
  /** The picture that the last move showed to be wrong. */
  readonly wrong: Picture | null;
}

type Played = Result<MoveResult<State, Event>, MoveError>;

export function initialState(puzzle: Puzzle, maxAttempts?: number): State {
  return { puzzle, status: 'playing', stack: [], attempts: 1, maxAttempts, held: {} };
}

export function tileAsHeld(state: State, tile: number): PlacedTile {
  return { tile, turn: state.held[tile] ?? 0 };
}

/** The numbers of the tiles that are not in the stack. */
export function freeTiles({ puzzle, stack }: State): number[] {
  return puzzle.hand.map((_, at) => at + 1).filter((tile) => !containsTile(stack, tile));
}

export function legalMoves(state: State): Move[] {
  if (state.status !== 'playing') return [];
  const lays = freeTiles(state).flatMap((tile) =>
    state.puzzle.turns.map((turn): Move => ({ kind: 'lay', tile, turn })),
  );
  return state.stack.length > 0 ? [...lays, { kind: 'lift' }] : lays;
}

export function play(state: State, move: Move): Played {
  switch (move.kind) {
    case 'lay':
      return lay(state, { tile: move.tile, turn: move.turn });
    case 'lift':
      return lift(state);
    case 'turn':
      return turnInHand(state, move.tile);
    case 'tiles':
      return ok({ state, events: [{ kind: 'handShown' }], viewOnly: true });
  }
}

export function observe({ puzzle, stack, attempts, maxAttempts, wrong }: State): Observation {
  const { level, hand, target, needed } = puzzle;
  return {
    level,
    target,
    picture: pictureOf(hand, stack),
    tiles: Object.fromEntries(hand.map(({ faces }, at) => [at + 1, faces[0]])),
    needed,
    stack: stack.map(formatPlacedTile),
    attempts,
    maxAttempts: maxAttempts ?? null,
    wrong: wrong ? pictureOf(hand, wrong) : null,
  };
}

function lay(state: State, placed: PlacedTile): Played {
  const { puzzle, attempts, maxAttempts } = state;
  const free = checkFree(state, placed.tile);
  if (!free.ok) return free;
  if (!puzzle.turns.includes(placed.turn))
    return err({ kind: puzzle.name ? 'pictureNeedsNoTurn' : 'cannotLayTurned', tile: placed.tile });

  const stack = [...state.stack, placed];
  const heldAs = heldDifferently(state, placed);
  // No shorter stack makes the target, so only a full one has to be judged.
  if (stack.length < puzzle.needed)
    return played({ ...state, stack, wrong: undefined }, { kind: 'laid', placed, heldAs });

  const cells = countDifferences(pictureOf(puzzle.hand, stack), puzzle.target);
  if (cells === 0) return played({ ...state, stack, status: 'won' }, { kind: 'correct' });
  const next = attempts === maxAttempts ? { status: 'lost' as const } : { attempts: attempts + 1 };
  return played(
    { ...state, ...next, stack: [], wrong: stack },
    { kind: 'wrong', stack, attempt: attempts, cells, heldAs },
  );
}

function lift(state: State): Played {
  const top = state.stack.at(-1);
  if (!top) return err({ kind: 'emptyStack' });
  return played({ ...state, stack: state.stack.slice(0, -1) }, { kind: 'lifted', tile: top.tile });
}

/** Turns a tile in the hand a quarter further, unless that would not show. */
function turnInHand(state: State, tile: number): Played {
  if (state.puzzle.turns.length === 1)
    return err({ kind: state.puzzle.name ? 'pictureNeedsNoTurn' : 'cannotTurn' });
  const free = checkFree(state, tile);
  if (!free.ok) return free;
  const quarters = isRotationSymmetric(tileIn(state.puzzle.hand, tile)) ? 0 : 1;
  const turn = ((tileAsHeld(state, tile).turn + quarters) % TURNS.length) as Rotation;
  const held = { ...state.held, [tile]: turn };
  return ok({ state: { ...state, held }, events: [{ kind: 'turned', tile }], viewOnly: true });
}

function checkFree({ puzzle, stack }: State, tile: number): Result<void, MoveError> {
  const tiles = puzzle.hand.length;
  if (tile < 1 || tile > tiles) return err({ kind: 'notInHand', tile, tiles });
  return containsTile(stack, tile) ? err({ kind: 'alreadyLaid', tile }) : ok(undefined);
}

function heldDifferently(state: State, placed: PlacedTile): PlacedTile | undefined {
  const held = tileAsHeld(state, placed.tile);
  if (placed.turn !== 0 || held.turn === 0) return undefined;
  const { hand } = state.puzzle;
  const differs = countDifferences(rotatedPicture(hand, held), rotatedPicture(hand, placed)) > 0;
  return differs ? held : undefined;
}

function played(state: State, event: Event): Played {
  return ok({ state, events: [event] });
}
