import { Node } from './node';
import {
  and,
  andNot,
  anySet,
  atLeastTwo,
  or,
  popcount,
  shiftDown,
  shiftLeft,
  shiftRight,
  shiftUp,
  zero,
} from './simd';

/**
 * Values the large groups of a SameGame position by what they would score as they stand. The board
 * must be two chunks of 16-bit lanes, so that a whole group can grow in registers.
 */
@unmanaged
export class LargeGroups {
  /** For each symbol, the value of a point. */
  private weights: usize = heap.alloc(8 * 4);

  setWeight(symbol: i32, weight: i32): void {
    store<i32>(this.weights + symbol * 4, weight);
  }

  /**
   * A group counts as large if it has a hub between two others, a hub being a square that touches
   * two of its own symbol. The smaller groups are many, and score little.
   */
  value(node: Node, saved: i32): i32 {
    const first = node.chunk(0);
    const last = node.chunk(1);
    const up0 = first.linksUp<u16>();
    const up1 = last.linksUp<u16>();
    const right0 = first.linksRight<u16>(last);
    const right1 = last.linksRight<u16>(node.after<u16>(1));
    const down0 = shiftUp<u16>(up0);
    const down1 = shiftUp<u16>(up1);
    const left0 = shiftRight<u16>(zero(), right0);
    const left1 = shiftRight<u16>(right0, right1);
    const hubs0 = atLeastTwo(up0, down0, right0, left0);
    const hubs1 = atLeastTwo(up1, down1, right1, left1);
    let seeds0 = atLeastTwo(
      and(up0, shiftDown(hubs0)),
      and(down0, shiftUp<u16>(hubs0)),
      and(right0, shiftLeft<u16>(hubs0, hubs1)),
      and(left0, shiftRight<u16>(zero(), hubs0)),
    );
    let seeds1 = atLeastTwo(
      and(up1, shiftDown(hubs1)),
      and(down1, shiftUp<u16>(hubs1)),
      and(right1, shiftLeft<u16>(hubs1, zero())),
      and(left1, shiftRight<u16>(hubs0, hubs1)),
    );

    // The saved symbol is valued as one group already.
    seeds0 = andNot(seeds0, first.squaresOf(saved));
    seeds1 = andNot(seeds1, last.squaresOf(saved));

    let value = 0;
    while (anySet(or(seeds0, seeds1))) {
      let group0 = firstSquare(seeds0);
      let group1 = anySet(seeds0) ? zero() : firstSquare(seeds1);
      const symbol = first.symbolOf(group0) | last.symbolOf(group1);
      for (let grew = true; grew; ) {
        const tall0 = spreadInColumns(group0, up0, down0);
        const tall1 = spreadInColumns(group1, up1, down1);
        const wide0 = or(
          or(tall0, and(right0, shiftLeft<u16>(tall0, tall1))),
          and(left0, shiftRight<u16>(zero(), tall0)),
        );
        const wide1 = or(
          or(tall1, and(right1, shiftLeft<u16>(tall1, zero()))),
          and(left1, shiftRight<u16>(tall0, tall1)),
        );
        grew = anySet(or(andNot(wide0, group0), andNot(wide1, group1)));
        group0 = wide0;
        group1 = wide1;
      }
      seeds0 = andNot(seeds0, group0);
      seeds1 = andNot(seeds1, group1);
      const excess = popcount(group0) + popcount(group1) - 2;
      value += excess * excess * load<i32>(this.weights + symbol * 4);
    }
    return value;
  }
}

/** The lowest square of the first column that has any. */
function firstSquare(squares: v128): v128 {
  const lowest = and(squares, i64x2.neg(squares));
  const inFirstHalf = i64x2.ne(i64x2.shuffle(zero(), squares, 0, 2), zero());
  return andNot(lowest, inFirstHalf);
}

/** Grows a group one step down, and up to the top of each run: adding carries along the links. */
function spreadInColumns(group: v128, up: v128, down: v128): v128 {
  const carried = v128.xor(i16x8.add(and(group, up), up), up);
  return or(or(group, carried), shiftDown(and(group, down)));
}
