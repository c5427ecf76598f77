import { err, ok, type Result } from '../../base/result.ts';
import type { MoveResult } from '../game.ts';
import type { Puzzle } from './deal.ts';
import { type Shown, tileAsHeld } from './held.ts';
import type { Move } from './moves.ts';
import { countDifferences, nextTurn, type Picture } from './picture.ts';
import {
  fromSlots,
  layOnTop,
  putInSlot,
  type Slots,
  type StackWithGaps,
  slideUnder,
  slotOf,
  toSlots,
} from './slots.ts';
import {
  containsTile,
  formatPlacedTile,
  type PlacedTile,
  pictureOf,
  type Stack,
  tileIn,
} from './stack.ts';
import { isRotationSymmetric } from './tiles.ts';

export interface State extends StackWithGaps, Shown {
  readonly puzzle: Puzzle;
  readonly status: 'playing' | 'won' | 'lost';
  /** The attempt under way, from 1; once the game is over, the last one. */
  readonly attempts: number;
  readonly maxAttempts?: number;
  /** The stack that the last move showed to be wrong. `take` and `put` bring it back. */
  readonly wrong?: Stack;
}

/** A `put` that moves or replaces a laid tile has a second event: that tile is `lifted`. */
export type Event =
  | { kind: 'laid'; placed: PlacedTile }
  | { kind: 'slidUnder'; placed: PlacedTile }
  | { kind: 'put'; placed: PlacedTile; slot: number }
  | { kind: 'wrong'; stack: Stack; attempt: number; cells: number }
  | { kind: 'correct' | 'handShown' }
  | { kind: 'lifted' | 'turned'; tile: number };

export type MoveError =
  | { kind: 'notInHand'; tile: number; tiles: number }
  | { kind: 'alreadyLaid' | 'cannotLayTurned' | 'notInStack'; tile: number }
  | { kind: 'noSuchSlot'; slot: number; slots: number }
  | { kind: 'alreadyInSlot'; tile: number; slot: number }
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
  return { puzzle, status: 'playing', stack: [], gaps: [], attempts: 1, maxAttempts, held: {} };
}

/** The numbers of the tiles that are not in the stack. */
export function freeTiles({ puzzle, stack }: State): number[] {
  return puzzle.hand.map((_, at) => at + 1).filter((tile) => !containsTile(stack, tile));
}

/** The slots that `take` and `put` work on. Straight after a wrong stack, they hold that stack. */
export function slotsOf(state: State): Slots {
  return state.wrong ?? toSlots(state, state.puzzle.needed);
}

/** `under`, `put` and `take` are accepted but not listed, since they would multiply the list. */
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
    case 'under':
      return withHandAsDealt(lay(state, { tile: move.tile, turn: move.turn }, move.kind));
    case 'put':
      return put(state, { tile: move.tile, turn: move.turn }, move.slot);
    case 'take':
      return take(state, move.tile);
    case 'lift':
      return withHandAsDealt(lift(state));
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
    // Copies, so that a library caller cannot change the puzzle through them.
    target: [...target],
    picture: pictureOf(hand, stack),
    tiles: Object.fromEntries(hand.map(({ faces }, at) => [at + 1, [...faces[0]]])),
    needed,
    stack: stack.map(formatPlacedTile),
    attempts,
    maxAttempts: maxAttempts ?? null,
    wrong: wrong ? pictureOf(hand, wrong) : null,
  };
}

/**
 * Ends the turns in the hand, so that an old `turn` does not change what a number lays. `put` and
 * `take` keep them: they are the full screen's moves, where several tiles may be turned in advance.
 */
function withHandAsDealt(played: Played): Played {
  if (!played.ok) return played;
  const { state } = played.value;
  const held = Object.fromEntries(
    Object.entries(state.held).filter(([tile]) => containsTile(state.stack, Number(tile))),
  );
  return ok({ ...played.value, state: { ...state, held } });
}

function lay(state: State, placed: PlacedTile, where: 'lay' | 'under'): Played {
  const free = checkFree(state, placed.tile);
  if (!free.ok) return free;
  if (!state.puzzle.turns.includes(placed.turn)) return refuseTurned(state, placed.tile);
  const slots = toSlots(state, state.puzzle.needed);
  return ok(
    where === 'lay'
      ? judge(state, layOnTop(slots, placed), { kind: 'laid', placed })
      : judge(state, slideUnder(slots, placed), { kind: 'slidUnder', placed }),
  );
}

function put(state: State, placed: PlacedTile, slot: number): Played {
  const { tile, turn } = placed;
  const slots = slotsOf(state);
  const known = checkInHand(state, tile);
  if (!known.ok) return known;
  if (!state.puzzle.turns.includes(turn)) return refuseTurned(state, tile);
  if (slot < 1 || slot > slots.length)
    return err({ kind: 'noSuchSlot', slot, slots: slots.length });
  const old = slots[slot - 1];
  if (old?.tile === tile && old.turn === turn) return err({ kind: 'alreadyInSlot', tile, slot });

  const result = judge(state, putInSlot(slots, placed, slot), { kind: 'put', placed, slot });
  const lifted = slotOf(slots, tile) > 0 ? placed : old;
  const isTurnedInPlace = old?.tile === tile;
  if (!lifted || isTurnedInPlace) return ok(result);
  return ok({ ...result, events: [...result.events, { kind: 'lifted', tile: lifted.tile }] });
}

/** No shorter stack makes the target, so only a full one has to be judged. */
function judge(state: State, slots: Slots, ifNotFull: Event): MoveResult<State, Event> {
  const { puzzle, attempts, maxAttempts } = state;
  const after = withSlots(state, slots);
  const { stack } = after;
  if (stack.length < puzzle.needed) return { state: after, events: [ifNotFull] };

  const cells = countDifferences(pictureOf(puzzle.hand, stack), puzzle.target);
  if (cells === 0) return { state: { ...after, status: 'won' }, events: [{ kind: 'correct' }] };
  const next = attempts === maxAttempts ? { status: 'lost' as const } : { attempts: attempts + 1 };
  return {
    state: { ...after, ...next, stack: [], wrong: stack },
    events: [{ kind: 'wrong', stack, attempt: attempts, cells }],
  };
}

function lift(state: State): Played {
  const top = state.stack.at(-1);
  return top ? take(state, top.tile) : err({ kind: 'emptyStack' });
}

function take(state: State, tile: number): Played {
  const known = checkInHand(state, tile);
  if (!known.ok) return known;
  const slots = slotsOf(state);
  const slot = slotOf(slots, tile);
  if (slot === 0) return err({ kind: 'notInStack', tile });
  const after = withSlots(state, slots.with(slot - 1, undefined));
  return ok({ state: after, events: [{ kind: 'lifted', tile }] });
}

function withSlots(state: State, slots: Slots): State {
  return { ...state, ...fromSlots(slots), wrong: undefined };
}

function refuseTurned({ puzzle }: State, tile: number): Played {
  return err(puzzle.name ? { kind: 'pictureNeedsNoTurn' } : { kind: 'cannotLayTurned', tile });
}

/** Turns a tile in the hand a quarter further, unless that would not show. */
function turnInHand(state: State, tile: number): Played {
  if (state.puzzle.turns.length === 1)
    return err({ kind: state.puzzle.name ? 'pictureNeedsNoTurn' : 'cannotTurn' });
  const free = checkFree(state, tile);
  if (!free.ok) return free;
  const { turn: before } = tileAsHeld(state, tile);
  const turn = isRotationSymmetric(tileIn(state.puzzle.hand, tile)) ? before : nextTurn(before);
  const held = { ...state.held, [tile]: turn };
  return ok({ state: { ...state, held }, events: [{ kind: 'turned', tile }], viewOnly: true });
}

function checkInHand({ puzzle }: State, tile: number): Result<void, MoveError> {
  const tiles = puzzle.hand.length;
  return tile < 1 || tile > tiles ? err({ kind: 'notInHand', tile, tiles }) : ok(undefined);
}

function checkFree(state: State, tile: number): Result<void, MoveError> {
  if (containsTile(state.stack, tile)) return err({ kind: 'alreadyLaid', tile });
  return checkInHand(state, tile);
}
