import { Node } from './node';
import { andNot, columnNumbers } from './simd';

/** Symbol 0 is being saved while it has this many squares. After that, the commonest is. */
const STILL_SAVED = 25;
/** A total has a row of weights for each value below this. */
const VALUES = 128;
export const TOTALS = 5;
export const TOTAL_ROWS = TOTALS * VALUES;

/** The network's inputs that describe the whole position. */
@unmanaged
export class Totals {
  /** True until the first large group has gone. */
  early: bool = true;
  /** The symbol to be taken as one group, and the commonest of the others. */
  saved: i32 = 0;
  second: i32 = 0;
  private rows: usize = heap.alloc(TOTALS * 4);

  count(node: Node): void {
    // A symbol's rank is its count, and then the lower number.
    const order = i16x8.sub(i16x8.splat(8), columnNumbers<u16>());
    const ranks = i16x8.add(i16x8.shl(node.counts, 4), order);
    this.early = node.countOf(0) >= STILL_SAVED;
    this.saved = this.early ? 0 : highest(ranks);
    const others = without(ranks, this.saved);
    this.second = highest(others);
    const third = highest(without(others, this.second));
    const single = popcnt(i16x8.bitmask(i16x8.eq(node.counts, i16x8.splat(1))));

    this.set(0, node.countOf(this.saved));
    this.set(1, node.countOf(this.second));
    this.set(2, node.countOf(third));
    this.set(3, node.left >> 1);
    this.set(4, <i32>this.early * 64 + min(single, 3) * 16 + node.columns - 1);
  }

  row(total: i32): i32 {
    return load<i32>(this.rows + total * 4);
  }

  private set(total: i32, value: i32): void {
    store<i32>(this.rows + total * 4, total * VALUES + min(value, VALUES - 1));
  }
}

/** The symbol of the highest rank. */
function highest(ranks: v128): i32 {
  const four = i16x8.max_s(ranks, v128.shuffle<u32>(ranks, ranks, 2, 3, 0, 1));
  const two = i16x8.max_s(four, v128.shuffle<u32>(four, four, 1, 0, 3, 2));
  return 8 - (max<i32>(i16x8.extract_lane_s(two, 0), i16x8.extract_lane_s(two, 1)) & 15);
}

function without(ranks: v128, symbol: i32): v128 {
  return andNot(ranks, i16x8.eq(columnNumbers<u16>(), i16x8.splat(<i16>symbol)));
}
