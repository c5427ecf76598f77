import { Groups } from './groups';
import { LearnedEvaluator } from './learned-evaluator';
import { Node } from './node';
import { emptyColumns } from './simd';

const MAX_COLUMNS = 16;
const TABLE_BITS = 16;
/** A move is poor if it loses more than this, in 64ths of a point. */
const MARGIN = 20 * 64;
const MIXER: u32 = 0x2c1b3c6d;

/**
 * Remembers the moves that lowered a position's value. The positions of a layer share most of
 * their moves, and one that was poor in a better position, among the same columns, is not tried
 * again. The board must be two chunks of 16-bit lanes.
 */
@unmanaged
export class MoveFilter {
  /** The keys of poor moves. */
  private table: usize = heap.alloc(4 << TABLE_BITS);
  /** For each column of the parent, a sum of the hashes of those before it. */
  private sums: usize = heap.alloc((MAX_COLUMNS + 1) * 4);
  private layer: u32 = 0;
  private parentValue: i32 = 0;
  private key: u32 = 0;

  constructor(private evaluator: LearnedEvaluator) {
    memory.fill(this.table, 0, 4 << TABLE_BITS);
    store<u32>(this.sums, 0);
  }

  /** What a move is worth changes as the game goes on, so each layer judges afresh. */
  beginLayer(): void {
    this.layer++;
  }

  setParent(parent: Node): void {
    this.parentValue = this.evaluator.valueInPlay(parent);
    let sum: u32 = 0;
    for (let column = 0; column < MAX_COLUMNS; column++) {
      sum += this.evaluator.network.hashOf(column) * <u32>(2 * column + 1);
      store<u32>(this.sums + column * 4, sum, 4);
    }
  }

  /** Whether the group last taken, at this square, is known to be a poor move. */
  rejects(groups: Groups, square: i32): bool {
    const empty = emptyColumns<u16>(groups.partIn(0)) | (emptyColumns<u16>(groups.partIn(1)) << 8);
    const columns = empty ^ 0xffff;
    // The key covers the group's columns, and one more on each side.
    const from = max(0, ctz(columns) - 1);
    const to = min(MAX_COLUMNS, 33 - clz(columns));
    const around = load<u32>(this.sums + to * 4) - load<u32>(this.sums + from * 4);
    this.key = (around + ((this.layer << 10) + square) * MIXER) * MIXER;
    return load<u32>(this.slot()) === this.key;
  }

  /** Records whether the last move was poor, given the value of its child. */
  learn(value: i32): void {
    if (value < this.parentValue - MARGIN) store<u32>(this.slot(), this.key);
  }

  private slot(): usize {
    return this.table + <usize>(this.key >> (32 - TABLE_BITS)) * 4;
  }
}
