import { CHUNK_BYTES } from './bitboard';
import { Node } from './node';
import { LOOKUP_BYTES, LOOKUPS, PATTERN_ROWS, Patterns } from './patterns';
import { sumLanes, zero } from './simd';
import { TOTAL_ROWS, TOTALS, Totals } from './totals';

/** The numbers in a row of weights, and the units in the hidden layer. A row is four vectors. */
export const CHANNELS = 32;
export const ROW_BYTES = CHANNELS * 2;
/** The weights are rows: the patterns', the totals', the hidden layer's, and the output's. */
export const FIRST_TOTAL_ROW = PATTERN_ROWS;
export const FIRST_HIDDEN_ROW = FIRST_TOTAL_ROW + TOTAL_ROWS;
export const OUTPUT_ROW = FIRST_HIDDEN_ROW + CHANNELS;
export const ROWS = OUTPUT_ROW + 1;

const MAX_COLUMNS = 16;

/**
 * A learned estimate of the points still to come in a SameGame, on a board of two chunks of 16-bit
 * lanes. Each square adds up the rows for its patterns, and keeps the positive channels. Their sum
 * over the board, with the rows for its totals, feeds one hidden layer. All is in 16-bit integers.
 *
 * A column's sum depends only on it and its neighbours. The positions of a beam share most of
 * those, so the sums are cached.
 */
@unmanaged
export class Network {
  /** The caller fills in the weights. The hidden layer's are stored in pairs of inputs, for `dot`. */
  weights: usize = allocateRows(ROWS);
  patterns: Patterns = new Patterns();
  totals: Totals = new Totals();
  /** The values of the layers, and the key of each column's sum, for the last position. */
  inputs: usize = allocateRows(1);
  hidden: usize = allocateRows(1);
  keys: usize = heap.alloc(MAX_COLUMNS * 4);
  /** A hash of each column, with an empty column's on each side. */
  private hashes: usize = heap.alloc((MAX_COLUMNS + 2) * 4);
  private cachedKeys: usize;
  private cachedSums: usize;

  constructor(private cacheBits: i32) {
    this.cachedKeys = heap.alloc(4 << cacheBits);
    this.cachedSums = allocateRows(1 << cacheBits);
    memory.fill(this.hashes, 0, (MAX_COLUMNS + 2) * 4);
    this.clearCache();
  }

  clearCache(): void {
    memory.fill(this.cachedKeys, 0, 4 << this.cacheBits);
  }

  /** The estimate, in 64ths of a point. Afterwards `totals` describes this position. */
  estimate(node: Node): i32 {
    this.totals.count(node);
    this.findKeys(node);
    this.sumColumns(node);
    this.runHidden(0);
    this.runHidden(ROW_BYTES / 2);
    const output = this.weights + OUTPUT_ROW * ROW_BYTES;
    let sum = zero();
    for (let at = 0; at < ROW_BYTES; at += 16) {
      sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(this.hidden + at), v128.load(output + at)));
    }
    return sumLanes(sum) >> 5;
  }

  /** A hash of one column of the last position. */
  hashOf(column: i32): u32 {
    return load<u32>(this.hashes + column * 4, 4);
  }

  /** A key is a hash of three columns and the symbols' roles. It is never 0. */
  private findKeys(node: Node): void {
    const hashes = this.hashes;
    for (let index = 0; index < 2; index++) {
      const chunk = node.chunk(index);
      const at = hashes + 4 + index * (CHUNK_BYTES / 2);
      v128.store(at, hash(lowPairs(chunk.filled, chunk.ones), lowPairs(chunk.twos, chunk.fours)));
      const high = hash(highPairs(chunk.filled, chunk.ones), highPairs(chunk.twos, chunk.fours));
      v128.store(at, high, 16);
    }
    const roles = i32x4.splat(this.totals.saved * 8 + this.totals.second);
    for (let at = 0; at < node.columns * 4; at += 16) {
      const left = i32x4.add(v128.load(hashes + at), roles);
      const all = hash(
        i32x4.add(scramble(left), v128.load(hashes + at, 4)),
        v128.load(hashes + at, 8),
      );
      v128.store(this.keys + at, v128.or(all, i32x4.splat(1)));
    }
  }

  private sumColumns(node: Node): void {
    const keys = this.keys;
    const cachedKeys = this.cachedKeys;
    const cachedSums = this.cachedSums;
    const shift = 32 - this.cacheBits;
    let sum0 = zero();
    let sum1 = zero();
    let sum2 = zero();
    let sum3 = zero();
    for (let column = 0, columns = node.columns; column < columns; column++) {
      const key = load<u32>(keys + column * 4);
      const slot = <usize>(key >> shift);
      const sum = cachedSums + slot * ROW_BYTES;
      if (load<u32>(cachedKeys + slot * 4) !== key) {
        store<u32>(cachedKeys + slot * 4, key);
        this.sumSquares(node, column, sum);
      }
      sum0 = i16x8.add_sat_s(sum0, v128.load(sum));
      sum1 = i16x8.add_sat_s(sum1, v128.load(sum, 16));
      sum2 = i16x8.add_sat_s(sum2, v128.load(sum, 32));
      sum3 = i16x8.add_sat_s(sum3, v128.load(sum, 48));
    }
    storeRow(this.inputs, sum0, sum1, sum2, sum3);
  }

  private sumSquares(node: Node, column: i32, out: usize): void {
    const height = this.patterns.list(node, column, this.totals.saved, this.totals.second);
    const weights = this.weights;
    const rows = this.patterns.rows;
    let sum0 = zero();
    let sum1 = zero();
    let sum2 = zero();
    let sum3 = zero();
    for (let square = rows; square < rows + height * 2; square += 2) {
      let part0 = zero();
      let part1 = zero();
      let part2 = zero();
      let part3 = zero();
      // Three lookups a turn, since the compiler does not unroll loops.
      for (let at = square; at < square + LOOKUPS * LOOKUP_BYTES; at += 3 * LOOKUP_BYTES) {
        const a = weights + load<u16>(at) * <usize>ROW_BYTES;
        const b = weights + load<u16>(at, LOOKUP_BYTES) * <usize>ROW_BYTES;
        const c = weights + load<u16>(at, 2 * LOOKUP_BYTES) * <usize>ROW_BYTES;
        part0 = addAll(part0, v128.load(a), v128.load(b), v128.load(c));
        part1 = addAll(part1, v128.load(a, 16), v128.load(b, 16), v128.load(c, 16));
        part2 = addAll(part2, v128.load(a, 32), v128.load(b, 32), v128.load(c, 32));
        part3 = addAll(part3, v128.load(a, 48), v128.load(b, 48), v128.load(c, 48));
      }
      sum0 = i16x8.add(sum0, positive(part0));
      sum1 = i16x8.add(sum1, positive(part1));
      sum2 = i16x8.add(sum2, positive(part2));
      sum3 = i16x8.add(sum3, positive(part3));
    }
    storeRow(out, sum0, sum1, sum2, sum3);
  }

  /** Finds the half of the hidden layer that starts at this byte of its row. */
  private runHidden(start: usize): void {
    let weights = this.weights + FIRST_HIDDEN_ROW * ROW_BYTES + start * 2;
    let sum0 = zero();
    let sum1 = zero();
    let sum2 = zero();
    let sum3 = zero();
    for (let at = this.inputs, end = at + ROW_BYTES; at < end; at += 4) {
      const pair = v128.load32_splat(at);
      sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(pair, v128.load(weights)));
      sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(pair, v128.load(weights, 16)));
      sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(pair, v128.load(weights, 32)));
      sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(pair, v128.load(weights, 48)));
      weights += 2 * ROW_BYTES;
    }
    let low = narrow(sum0, sum1);
    let high = narrow(sum2, sum3);
    const first = this.weights + FIRST_TOTAL_ROW * ROW_BYTES + start;
    for (let total = 0; total < TOTALS; total++) {
      const row = first + this.totals.row(total) * ROW_BYTES;
      low = i16x8.add_sat_s(low, v128.load(row));
      high = i16x8.add_sat_s(high, v128.load(row, 16));
    }
    v128.store(this.hidden + start, positive(low));
    v128.store(this.hidden + start, positive(high), 16);
  }
}

/** Each row lies in one line of the processor's cache. */
function allocateRows(rows: i32): usize {
  return (heap.alloc((rows + 1) * ROW_BYTES) + ROW_BYTES - 1) & ~(ROW_BYTES - 1);
}

function storeRow(row: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(row, a);
  v128.store(row, b, 16);
  v128.store(row, c, 32);
  v128.store(row, d, 48);
}

function addAll(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(i16x8.add(a, b), i16x8.add(c, d));
}

function positive(lanes: v128): v128 {
  return i16x8.max_s(lanes, zero());
}

/** Scales eight sums back to 16 bits. */
function narrow(a: v128, b: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(a, 11), i32x4.shr_s(b, 11));
}

function lowPairs(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highPairs(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function hash(a: v128, b: v128): v128 {
  return scramble(i32x4.add(scramble(a), b));
}

function scramble(lanes: v128): v128 {
  const product = i32x4.mul(lanes, i32x4.splat(0x2c1b3c6d));
  return v128.xor(product, i32x4.shr_u(product, 15));
}
