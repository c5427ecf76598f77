import { BitboardChunk, CHUNK_BYTES, chunkAt, emptyChunk, place } from './bitboard';
import { emptyColumns, inLane, sumLanes, zero } from './simd';

export const HEADER_BYTES = 32;
const CLEARING_BONUS = 1000;

/** A position in a beam. Its chunks follow it in memory. */
@unmanaged
export class Node {
  /** How many there are of each symbol, in 16-bit lanes. */
  counts: v128;
  score: i32;
  left: i32;
  columns: i32;
  /** The parent's place in the layer before, times 1024, plus the square of the move. */
  link: i32;

  get board(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }

  chunk(index: i32): BitboardChunk {
    return chunkAt(this.board, index);
  }

  place<Lane>(column: i32, level: i32, symbol: i32): void {
    place<Lane>(this.board, column, level, symbol);
    this.counts = i16x8.add(this.counts, inLane(symbol, 1));
    this.columns = max(this.columns, column + 1);
    this.left++;
  }

  /** The chunks that are not empty. */
  chunks<Lane>(): i32 {
    return (this.columns * <i32>sizeof<Lane>() + 15) >> 4;
  }

  /** What all the symbols would score if each went as one group. */
  potential(): i32 {
    const excess = i16x8.sub_sat_u(this.counts, i16x8.splat(2));
    return sumLanes(i32x4.dot_i16x8_s(excess, excess));
  }

  /** What one symbol would score if it went as one group. */
  potentialOf(symbol: i32): i32 {
    const excess = max(0, this.countOf(symbol) - 2);
    return excess * excess;
  }

  countOf(symbol: i32): i32 {
    return load<u16>(changetype<usize>(this) + symbol * 2);
  }

  /** Squares of symbols too few to make a group. */
  stranded(minGroup: i32): i32 {
    const few = v128.and(this.counts, i16x8.lt_s(this.counts, i16x8.splat(<i16>minGroup)));
    return v128.any_true(few) ? sumLanes(i32x4.extadd_pairwise_i16x8_s(few)) : 0;
  }

  /** The value of a game that ends here: its score, or else minus the squares left. */
  finalValue(scored: bool): i32 {
    if (!scored) return -this.left;
    if (this.left === 0) return this.score + CLEARING_BONUS;
    return this.score - this.potential() - this.stranded(2);
  }

  /** No line from here has a higher value. */
  upperBound(scored: bool): i32 {
    if (!scored) return -this.stranded(3);
    const lone = this.stranded(2);
    return this.score + this.potential() + (lone === 0 ? CLEARING_BONUS : -lone);
  }

  /** The chunk after this one, which past the last is blank. */
  after<Lane>(index: i32): BitboardChunk {
    return index + 1 < this.chunks<Lane>() ? this.chunk(index + 1) : emptyChunk();
  }

  closeGaps<Lane>(): void {
    const perChunk = 16 / <i32>sizeof<Lane>();
    for (let index = 0; index < this.chunks<Lane>(); ) {
      const gap = ctz(emptyColumns<Lane>(this.chunk(index).filled) | (1 << perChunk));
      if (gap < perChunk && index * perChunk + gap < this.columns) this.close<Lane>(index, gap);
      else index++;
    }
  }

  hash<Lane>(): u64 {
    let hash: u64 = 0;
    for (let index = this.chunks<Lane>() - 1; index >= 0; index--) {
      hash = this.chunk(index).hash(hash);
    }
    return hash;
  }

  hasBoardOf<Lane>(other: Node): bool {
    if (this.columns !== other.columns) return false;
    let changes = zero();
    for (let at = this.chunks<Lane>() * CHUNK_BYTES - 16; at >= 0; at -= 16) {
      changes = v128.or(changes, v128.xor(v128.load(this.board + at), v128.load(other.board + at)));
    }
    return !v128.any_true(changes);
  }

  private close<Lane>(first: i32, column: i32): void {
    for (let index = first; index < this.chunks<Lane>(); index++) {
      this.chunk(index).close<Lane>(index === first ? column : 0, this.after<Lane>(index));
    }
    this.columns--;
  }
}
