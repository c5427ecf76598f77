import {
  above,
  and,
  andNot,
  anySet,
  beneath,
  columnsBefore,
  or,
  shiftDown,
  shiftLeft,
  shiftUp,
} from './simd';

export const CHUNK_BYTES = 64;
const PLANE_BYTES = 16;

/**
 * As many columns as fit a vector, in four planes: which places are filled, and the three bits
 * of each symbol's number. A board is one chunk, or several in a row.
 */
@unmanaged
export class BitboardChunk {
  filled: v128;
  ones: v128;
  twos: v128;
  fours: v128;

  /** The squares that have the same symbol as the one above. */
  linksUp<Lane>(): v128 {
    const ones = v128.xor(this.ones, shiftUp<Lane>(this.ones));
    const twos = v128.xor(this.twos, shiftUp<Lane>(this.twos));
    const fours = v128.xor(this.fours, shiftUp<Lane>(this.fours));
    const pairs = and(this.filled, shiftUp<Lane>(this.filled));
    return shiftDown(andNot(pairs, or(ones, or(twos, fours))));
  }

  /** The squares that have the same symbol as the one on their right. */
  linksRight<Lane>(next: BitboardChunk): v128 {
    const ones = v128.xor(this.ones, shiftLeft<Lane>(this.ones, next.ones));
    const twos = v128.xor(this.twos, shiftLeft<Lane>(this.twos, next.twos));
    const fours = v128.xor(this.fours, shiftLeft<Lane>(this.fours, next.fours));
    const pairs = and(this.filled, shiftLeft<Lane>(this.filled, next.filled));
    return andNot(pairs, or(ones, or(twos, fours)));
  }

  /** The symbol that these squares share. */
  symbolOf(squares: v128): i32 {
    const ones = <i32>anySet(and(squares, this.ones));
    const twos = <i32>anySet(and(squares, this.twos));
    const fours = <i32>anySet(and(squares, this.fours));
    return ones | (twos << 1) | (fours << 2);
  }

  squaresOf(symbol: i32): v128 {
    const ones = v128.xor(this.ones, i32x4.splat((symbol & 1) - 1));
    const twos = v128.xor(this.twos, i32x4.splat(((symbol >> 1) & 1) - 1));
    const fours = v128.xor(this.fours, i32x4.splat((symbol >> 2) - 1));
    return and(and(this.filled, ones), and(twos, fours));
  }

  /**
   * Sets this chunk to `source` without a group. Each round removes one square from each column.
   */
  drop<Lane>(source: BitboardChunk, group: v128): void {
    let filled = source.filled;
    let ones = source.ones;
    let twos = source.twos;
    let fours = source.fours;
    for (let rest = group; anySet(rest); ) {
      const staying = beneath<Lane>(rest);
      const falling = above<Lane>(rest);
      filled = or(and(filled, staying), shiftDown(and(filled, falling)));
      ones = or(and(ones, staying), shiftDown(and(ones, falling)));
      twos = or(and(twos, staying), shiftDown(and(twos, falling)));
      fours = or(and(fours, staying), shiftDown(and(fours, falling)));
      rest = shiftDown(and(rest, falling));
    }
    this.filled = filled;
    this.ones = ones;
    this.twos = twos;
    this.fours = fours;
  }

  /** Slides every column after this one a place to the left, over it. */
  close<Lane>(column: i32, next: BitboardChunk): void {
    const staying = columnsBefore<Lane>(column);
    this.filled = v128.bitselect(this.filled, shiftLeft<Lane>(this.filled, next.filled), staying);
    this.ones = v128.bitselect(this.ones, shiftLeft<Lane>(this.ones, next.ones), staying);
    this.twos = v128.bitselect(this.twos, shiftLeft<Lane>(this.twos, next.twos), staying);
    this.fours = v128.bitselect(this.fours, shiftLeft<Lane>(this.fours, next.fours), staying);
  }

  /** Mixes the chunk into a 64-bit hash. */
  hash(start: u64): u64 {
    const first = combine(combine(start, this.filled), this.ones);
    return first + combine(combine(~start, this.twos), this.fours);
  }
}

export function chunkAt(board: usize, index: i32): BitboardChunk {
  return changetype<BitboardChunk>(board + index * CHUNK_BYTES);
}

/** An empty chunk, used as the neighbour of a board's first and last chunks. */
export function emptyChunk(): BitboardChunk {
  return changetype<BitboardChunk>(memory.data(CHUNK_BYTES, PLANE_BYTES));
}

export function place<Lane>(board: usize, column: i32, level: i32, symbol: i32): void {
  const planes = (symbol << 1) | 1;
  for (let plane = 0; plane < 4; plane++) {
    const lane = laneOf<Lane>(board, column) + plane * PLANE_BYTES;
    store<Lane>(lane, load<Lane>(lane) | <Lane>(((planes >> plane) & 1) << level));
  }
}

/** The address of a column in the first plane of its chunk. */
export function laneOf<Lane>(board: usize, column: i32): usize {
  const byte = <usize>column * sizeof<Lane>();
  return board + (byte / PLANE_BYTES) * CHUNK_BYTES + (byte % PLANE_BYTES);
}

/** A square as one number. */
export function squareOf(column: i32, level: i32): i32 {
  return column * 32 + level;
}

function combine(hash: u64, plane: v128): u64 {
  return mix(mix(hash ^ i64x2.extract_lane(plane, 0)) ^ i64x2.extract_lane(plane, 1));
}

function mix(word: u64): u64 {
  const product = word * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  return product ^ (product >> 32);
}
