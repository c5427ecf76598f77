// The next step for a player who works from the top of the stack down.
import type { Move } from './moves.ts';
import { play, type State, slotsOf } from './rules.ts';
import { containsTile, type PlacedTile, type Stack } from './stack.ts';

/** The highest tile of a right stack that the player has still to place. */
export interface Missing {
  readonly placed: PlacedTile;
  readonly slot: number;
  /** The tile just above it, unless it is the top one. */
  readonly above?: PlacedTile;
}

export function highestMissing({ stack }: State, right: Stack): Missing {
  const at = right.findLastIndex(({ tile }) => !containsTile(stack, tile));
  return { placed: right[at] as PlacedTile, slot: at + 1, above: right[at + 1] };
}

/** The move that places that tile. `advised` stands if it does so, or takes a wrong tile out. */
export function moveFromTop(state: State, right: Stack, advised: Move): Move {
  if (!('turn' in advised)) return advised;
  const { placed, slot } = highestMissing(state, right);
  if (advised.tile === placed.tile) return advised;
  const leavesAllInPlace = (move: Move): boolean => {
    const played = play(state, move);
    return (
      played.ok &&
      slotsOf(played.value.state).every((laid, at) => !laid || laid.tile === right[at]?.tile)
    );
  };
  const ways: Move[] = [
    { kind: 'under', ...placed },
    { kind: 'lay', ...placed },
    { kind: 'put', slot, ...placed },
  ];
  // A stack that must move down by several slots has to be built upwards to reach that tile.
  const upwards = right.findLastIndex(({ tile }) => containsTile(state.stack, tile)) + 1;
  const next = right[upwards];
  return ways.find(leavesAllInPlace) ?? (next ? { kind: 'lay', ...next } : advised);
}
