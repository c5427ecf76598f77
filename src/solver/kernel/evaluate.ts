import { BitboardChunk } from './bitboard';
import { Node } from './node';
import {
  and,
  andNot,
  anySet,
  atLeastTwo,
  beneath,
  or,
  popcount,
  shiftDown,
  shiftLeft,
  shiftRight,
  shiftUp,
  withoutLowest,
  zero,
} from './simd';

/** What a position is evaluated by, in the order of the rows in ../weights.ts, which explains each. */
enum Feature {
  Banked,
  SecondPotential,
  OtherPotential,
  Stranded,
  Squares,
  UpLinks,
  Groups,
  Hubs,
  Alone,
  AloneOnFloor,
  AloneLow,
  AloneAfterOne,
  AloneAfterTwo,
  AloneAfterThree,
  Low,
  Buried,
  SavedGroups,
  SavedAlone,
  Count,
}

const MAX_FALL = 3;
export const GAME_OVER = i32.MIN_VALUE;

/** Estimates how good a position is, as a weighted sum of things counted on it. */
@unmanaged
export class Evaluator {
  private weights: usize = heap.alloc(Feature.Count * 4);
  /** The current chunk, seen from one column to the left. */
  private beside: BitboardChunk = new BitboardChunk();
  /** For each fall, what a chunk passes to the first column of the next. */
  private carries: usize = heap.alloc((MAX_FALL + 1) * 16);

  /** Under SameGame rules symbol 0 is being saved for one large group, and is counted apart. */
  constructor(private scored: bool) {}

  setWeight(feature: i32, weight: i32): void {
    store<i32>(this.weights + feature * 4, weight);
  }

  value<Lane>(node: Node): i32 {
    const chunks = node.chunks<Lane>();
    let value = this.valueOfCounts(node);
    let moves = zero();
    let rightBefore = zero();

    for (let index = 0; index < chunks; index++) {
      const chunk = node.chunk(index);
      const squares = this.unsaved(chunk);
      const saved = andNot(chunk.filled, squares);

      const up = chunk.linksUp<Lane>();
      const right = chunk.linksRight<Lane>(node.after<Lane>(index));
      const left = shiftRight<Lane>(rightBefore, right);
      const hubs = atLeastTwo(up, shiftUp<Lane>(up), right, left);
      const alone = andNot(chunk.filled, or(or(up, shiftUp<Lane>(up)), or(right, left)));
      // A group has one top for each of its runs in a column, and one join fewer between them.
      const tops = andNot(chunk.filled, up);
      const joins = andNot(right, and(up, shiftDown(right)));
      moves = or(moves, this.scored ? or(up, right) : hubs);
      rightBefore = right;

      // Saved squares stay, so a square can fall only as far as it has others under it.
      const falls1 = withoutLowest<Lane>(squares);
      const falls3 = withoutLowest<Lane>(withoutLowest<Lane>(falls1));
      const lonely = and(alone, squares);
      value +=
        this.weigh(Feature.UpLinks, popcount(and(up, squares))) +
        this.weigh(Feature.Groups, popcount(and(tops, squares)) - popcount(and(joins, squares))) +
        this.weigh(Feature.SavedGroups, popcount(and(tops, saved)) - popcount(and(joins, saved))) +
        this.weigh(Feature.SavedAlone, popcount(and(alone, saved))) +
        this.weigh(Feature.Hubs, popcount(and(hubs, squares))) +
        this.weigh(Feature.Alone, popcount(lonely)) +
        this.weigh(Feature.AloneOnFloor, popcount(andNot(lonely, falls1))) +
        this.weigh(Feature.AloneLow, popcount(andNot(lonely, falls3))) +
        this.weigh(Feature.Low, popcount(andNot(squares, falls3))) +
        this.weigh(Feature.Buried, popcount(and(squares, beneath<Lane>(saved)))) +
        this.valueOfFalls<Lane>(node, index, lonely);
    }
    return anySet(moves) ? value : GAME_OVER;
  }

  squaresToClear(node: Node): i32 {
    return node.left - (this.scored ? node.countOf(0) : 0);
  }

  private valueOfCounts(node: Node): i32 {
    const first = node.potentialOf(0);
    const second = node.potentialOf(1);
    return (
      this.weigh(Feature.Banked, node.score + first) +
      this.weigh(Feature.SecondPotential, second) +
      this.weigh(Feature.OtherPotential, node.potential() - first - second) +
      this.weigh(Feature.Stranded, node.stranded(this.scored ? 2 : 3)) +
      this.weigh(Feature.Squares, this.squaresToClear(node))
    );
  }

  /** Weighs the lone squares of a chunk that a fall of one row, or two or three, would not pair. */
  private valueOfFalls<Lane>(node: Node, index: i32, alone: v128): i32 {
    const chunk = node.chunk(index);
    const next = node.after<Lane>(index);
    const squares = this.unsaved(chunk);
    const beside = this.beside;
    beside.filled = shiftLeft<Lane>(squares, this.unsaved(next));
    beside.ones = shiftLeft<Lane>(chunk.ones, next.ones);
    beside.twos = shiftLeft<Lane>(chunk.twos, next.twos);
    beside.fours = shiftLeft<Lane>(chunk.fours, next.fours);

    // Written out, because shifts by a constant are much quicker.
    const after1 = andNot(alone, this.pairedByFall<Lane>(chunk, index, 1));
    const after2 = andNot(after1, this.pairedByFall<Lane>(chunk, index, 2));
    const after3 = andNot(after2, this.pairedByFall<Lane>(chunk, index, 3));
    return (
      this.weigh(Feature.AloneAfterOne, popcount(after1)) +
      this.weigh(Feature.AloneAfterTwo, popcount(after2)) +
      this.weigh(Feature.AloneAfterThree, popcount(after3))
    );
  }

  /** The squares that a fall of just so many rows, theirs or a neighbour's, would pair. */
  @inline
  private pairedByFall<Lane>(chunk: BitboardChunk, index: i32, fall: i32): v128 {
    const beside = this.beside;
    const squares = this.unsaved(chunk);
    // Each pair is marked at its lower square.
    const mineLower = and(
      squares,
      alike<Lane>(chunk, beside, canFall<Lane>(beside.filled, fall), fall),
    );
    const theirsLower = and(
      beside.filled,
      alike<Lane>(beside, chunk, canFall<Lane>(squares, fall), fall),
    );
    const stacked = and(
      unbroken<Lane>(squares, fall),
      alike<Lane>(chunk, chunk, squares, fall + 1),
    );
    const mine = or(mineLower, v128.shl<Lane>(theirsLower, fall));
    const theirs = or(theirsLower, v128.shl<Lane>(mineLower, fall));

    const carry = this.carries + fall * 16;
    const carried = shiftRight<Lane>(index === 0 ? zero() : v128.load(carry), theirs);
    v128.store(carry, theirs);
    return or(or(mine, carried), or(stacked, v128.shl<Lane>(stacked, fall + 1)));
  }

  private unsaved(chunk: BitboardChunk): v128 {
    return this.scored ? or(chunk.ones, or(chunk.twos, chunk.fours)) : chunk.filled;
  }

  private weigh(feature: Feature, amount: i32): i32 {
    return amount * load<i32>(this.weights + feature * 4);
  }
}

/** The places in `lower` whose symbol is that of one of these squares of `upper`, once fallen. */
function alike<Lane>(lower: BitboardChunk, upper: BitboardChunk, squares: v128, fall: i32): v128 {
  const ones = v128.xor(lower.ones, v128.shr<Lane>(upper.ones, fall));
  const twos = v128.xor(lower.twos, v128.shr<Lane>(upper.twos, fall));
  const fours = v128.xor(lower.fours, v128.shr<Lane>(upper.fours, fall));
  return andNot(v128.shr<Lane>(squares, fall), or(ones, or(twos, fours)));
}

/** The squares that have this many others under them, up to three. */
function canFall<Lane>(squares: v128, fall: i32): v128 {
  const one = withoutLowest<Lane>(squares);
  const two = withoutLowest<Lane>(one);
  return fall === 1 ? one : fall === 2 ? two : withoutLowest<Lane>(two);
}

/** The squares with no saved one over them, as far as a partner that would fall this far. */
function unbroken<Lane>(squares: v128, fall: i32): v128 {
  const one = and(squares, v128.shr<Lane>(and(squares, v128.shr<Lane>(squares, 1)), 1));
  const two = and(squares, v128.shr<Lane>(one, 1));
  return fall === 1 ? one : fall === 2 ? two : and(squares, v128.shr<Lane>(two, 1));
}
