// What a click does on each tile and slot, and the caption that says so. Every change to the stack is a move of the game.
import type { Selection } from '../../../screen/scene.ts';
import { tileAsHeld } from '../held.ts';
import { formatMove, type Move, parseMove } from '../moves.ts';
import { nextTurn } from '../picture.ts';
import { play, type State, slotsOf } from '../rules.ts';
import { type Slots, slotOf } from '../slots.ts';
import { formatPlacedTile, type PlacedTile, tileIn } from '../stack.ts';
import { describeTile } from '../text.ts';
import { isRotationSymmetric } from '../tiles.ts';

/** The selection that waits for a second pick: an empty slot, a free tile, or a laid tile. */
export interface Picked {
  /** 0 for none. */
  readonly slot: number;
  /** The selected tile, at the turn that it would be laid at. */
  readonly placed?: PlacedTile;
}

export type Choice = Move | Selection;

/** A tile of the hand or a slot of the stack. */
export interface Spot {
  readonly id: string;
  /** Undefined for a tile of the hand. */
  readonly slot?: number;
  /** The tile that the spot shows. */
  readonly placed?: PlacedTile;
  readonly isPicked: boolean;
  readonly click?: Choice;
  readonly turn?: Choice;
}

const DESELECT: Selection = { kind: 'select' };

/** A selection is the name of a tile, as `3/90`, or of an empty slot, as `slot 2`. */
export function parsePicked(slots: Slots, selected = ''): Picked {
  const move = moveIn(selected);
  if (move?.kind !== 'lay') return { slot: Number(selected.slice('slot '.length)) };
  return { slot: slotOf(slots, move.tile), placed: { tile: move.tile, turn: move.turn } };
}

export function moveIn(line = ''): Move | undefined {
  const parsed = parseMove(line.split(' '));
  return parsed?.ok ? parsed.value.move : undefined;
}

export function actOf(choice: Choice, state: State): string | Selection {
  return choice.kind === 'select' ? choice : formatMove(choice, state);
}

/** The slot for the next tile: the picked one, or else the highest empty one; 0 if the stack is full. */
function nextSlot(slots: Slots, picked: Picked): number {
  return picked.slot > 0 ? picked.slot : 1 + slots.lastIndexOf(undefined);
}

/** The slot that the arrow marks. While a hint names a tile, that is where the tile would go. */
export function markedSlot(state: State, picked: Picked, hint?: Move): number {
  if (state.status !== 'playing') return 0;
  if (!hint || !('turn' in hint)) return nextSlot(slotsOf(state), picked);
  const hinted = play(state, hint);
  return hinted.ok ? slotOf(slotsOf(hinted.value.state), hint.tile) : 0;
}

/** Picking a free tile lays it, and picking a laid one lifts it. A hinted tile makes the hinted move. */
export function tileSpot(state: State, tile: number, picked: Picked, hint?: Move): Spot {
  const slots = slotsOf(state);
  const id = `tile ${tile}`;
  const laid = slots.find((placed) => placed?.tile === tile);
  const isPicked = !laid && picked.placed?.tile === tile;
  const isHinted = hint && ('tile' in hint ? hint.tile : state.stack.at(-1)?.tile) === tile;
  if (isHinted && 'turn' in hint) return { id, placed: hint, isPicked, click: hint };
  if (laid) {
    // A laid tile shares its slot's turn action, and picking it also confirms a previewed turn.
    const inSlot = slotSpot(state, slotOf(slots, tile), picked);
    const isTurning = inSlot.placed?.turn !== laid.turn;
    const lift: Move = isHinted ? hint : { kind: 'take', tile };
    return { ...inSlot, id, slot: undefined, isPicked, click: isTurning ? inSlot.click : lift };
  }

  const placed = isPicked && picked.placed ? picked.placed : tileAsHeld(state, tile);
  const slot = nextSlot(slots, picked);
  const click = slot > 0 ? put(placed, slot) : isPicked ? DESELECT : select(placed);
  const turn: Choice = isPicked ? select(turned(placed)) : { kind: 'turn', tile };
  return { id, placed, isPicked, click, turn: canTurn(state, tile) ? turn : undefined };
}

/** The first pick selects a slot. Picking it again empties it, and picking another moves its tile. */
export function slotSpot(state: State, slot: number, picked: Picked): Spot {
  const id = `slot ${slot}`;
  const isPicked = picked.slot === slot;
  const laid = slotsOf(state)[slot - 1];
  const placed = isPicked ? picked.placed : laid;
  const moved = picked.placed && put(picked.placed, slot);
  if (!laid || !placed) {
    const click = moved ?? (isPicked ? DESELECT : { ...DESELECT, value: id });
    return { id, slot, isPicked, click };
  }

  const isTakenOut = isPicked && placed.turn === laid.turn;
  const click: Choice = isTakenOut
    ? { kind: 'take', tile: laid.tile }
    : (moved ?? (picked.slot > 0 ? put(laid, picked.slot) : select(laid)));
  // Any change to a full stack spends an attempt, so preview a turn until it is picked.
  const turn = state.wrong ? select(turned(placed)) : put(turned(placed), slot);
  return { id, slot, placed, isPicked, click, turn: canTurn(state, laid.tile) ? turn : undefined };
}

/** What picking the pointed spot would do, where the screen does not already show it. */
export function captionOf(state: State, picked: Picked, pointed: Spot | undefined): string {
  if (state.status !== 'playing') return '';
  const click = pointed?.click;
  const slot = pointed?.slot;
  if (click?.kind === 'put') {
    const question = `Put ${describeTile(state, click)} in slot ${click.slot}?`;
    if (state.wrong) return `${question} That is an attempt.`;
    return slot ? question : '';
  }
  if (picked.placed && picked.slot > 0)
    return 'Pick another slot to move it, a tile to replace it, or it again to lift it.';
  if (picked.placed) return 'Pick the slot for this tile. Esc puts it down.';
  if (slot && !pointed.isPicked)
    return `${describeSlot(state, slot)}: Enter or a click picks ${pointed.placed ? 'its tile, to move or lift it' : 'it for the next tile'}.`;
  if (picked.slot > 0) return `Pick a tile for slot ${picked.slot}.`;
  if (state.wrong) return 'Pick a laid tile to lift it.';
  return click?.kind === 'take' ? 'Pick it again to lift it.' : '';
}

function describeSlot({ puzzle }: State, slot: number): string {
  if (slot === puzzle.needed) return `Slot ${slot}, the top`;
  return slot === 1 ? 'Slot 1, the bottom' : `Slot ${slot}`;
}

function put({ tile, turn }: PlacedTile, slot: number): Move {
  return { kind: 'put', tile, turn, slot };
}

function select(placed: PlacedTile): Selection {
  return { kind: 'select', value: formatPlacedTile(placed) };
}

function turned({ tile, turn }: PlacedTile): PlacedTile {
  return { tile, turn: nextTurn(turn) };
}

function canTurn({ puzzle }: State, tile: number): boolean {
  return puzzle.turns.length > 1 && !isRotationSymmetric(tileIn(puzzle.hand, tile));
}
