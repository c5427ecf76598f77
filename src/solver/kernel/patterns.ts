import { laneOf } from './bitboard';
import { Node } from './node';
import { and, columnNumbers, or, zero } from './simd';

/** A pattern has a bit for a square's own level, and for this many above it and below. */
const RADIUS = 4;
export const PATTERN_BITS = 2 * RADIUS + 1;
/** A table has a row for each pattern in each role: the saved symbol, the second, and the rest. */
const ROWS_PER_ROLE = 1 << PATTERN_BITS;
const ROLES = 3;

/** What each table is looked up by. */
enum Table {
  /** The square's own symbol in the column to one side. Both sides use this table. */
  Beside,
  /** The square's symbol in the square's column. */
  Alike,
  /** The saved symbol in the square's column; for a saved square, the second symbol. */
  Saved,
  /** The squares of the column that are in a group. */
  Grouped,
  /** The squares that a fall of one row, theirs or a neighbour's, could put in a group. */
  Near,
  /** The squares that a fall of up to three rows could put in a group. */
  Far,
  /** The square's level, the saved squares under it, and the squares over it. */
  Place,
  /** Where the tops of the columns on each side are. */
  Tops,
  Count,
}

export const PATTERN_ROWS = Table.Count * ROLES * ROWS_PER_ROLE;
/** The rows that describe one square. */
export const LOOKUPS = Table.Count + 1;
/** Sixteen levels of 16-bit row numbers. */
export const LOOKUP_BYTES = 32;

/**
 * Describes each square of a column by what lies around it, as rows of the network's tables.
 * Here a lane of a vector is a symbol or a level, not a column.
 */
@unmanaged
export class Patterns {
  /** For each lookup, the row for each level. */
  rows: usize = heap.alloc(LOOKUPS * LOOKUP_BYTES);

  /** Fills `rows` for one column, and gives its height. */
  list(node: Node, column: i32, saved: i32, second: i32): i32 {
    const lane = laneOf<u16>(node.board, column);
    const middle = bySymbol(lane);
    const left = column > 0 ? bySymbol(laneOf<u16>(node.board, column - 1)) : zero();
    const right =
      column + 1 < node.columns ? bySymbol(laneOf<u16>(node.board, column + 1)) : zero();

    const touching = or(or(left, right), spread(middle, 1));
    const near = or(or(touching, spread(or(left, right), 1)), spread(middle, 2));
    const far = or(
      or(near, or(spread(or(left, right), 2), spread(or(left, right), 3))),
      or(spread(middle, 3), spread(middle, 4)),
    );
    const groupedSquares = union(and(middle, touching));
    const nearSquares = union(and(middle, near));
    const farSquares = union(and(middle, far));
    const savedSquares = pick(middle, i16x8.splat(<i16>saved));
    const secondSquares = pick(middle, i16x8.splat(<i16>second));
    const height = popcnt<i32>(load<u16>(lane));

    for (let base = 0; base < height; base += 8) {
      const levels = i16x8.add(columnNumbers<u16>(), i16x8.splat(<i16>base));
      const bits = i16x8.shl(i16x8(1, 2, 4, 8, 16, 32, 64, 128), base);
      const symbols = symbolsAt(lane, bits);
      const isSaved = i16x8.eq(symbols, i16x8.splat(<i16>saved));
      const isSecond = i16x8.eq(symbols, i16x8.splat(<i16>second));
      // A true lane is -1, so this counts down from the last role.
      const roles = i16x8.add(i16x8.add(isSaved, isSaved), i16x8.add(isSecond, i16x8.splat(2)));
      const first = i16x8.shl(roles, PATTERN_BITS);
      const out = this.rows + base * 2;
      const rival = v128.bitselect(secondSquares, savedSquares, isSaved);

      write(out, Table.Beside, first, around(pick(left, symbols), base));
      write(
        out + Table.Count * LOOKUP_BYTES,
        Table.Beside,
        first,
        around(pick(right, symbols), base),
      );
      write(out, Table.Alike, first, around(pick(middle, symbols), base));
      write(out, Table.Saved, first, around(rival, base));
      write(out, Table.Grouped, first, around(groupedSquares, base));
      write(out, Table.Near, first, around(nearSquares, base));
      write(out, Table.Far, first, around(farSquares, base));
      write(out, Table.Place, first, places(levels, height, and(savedSquares, less(bits, 1))));
      const tops = i16x8.add(i16x8.shl(topOf(left, levels), 4), topOf(right, levels));
      write(out, Table.Tops, first, tops);
    }
    return height;
  }
}

function write(out: usize, table: Table, first: v128, patterns: v128): void {
  const start = i16x8.splat(<i16>(table * ROLES * ROWS_PER_ROLE));
  v128.store(out + table * LOOKUP_BYTES, i16x8.add(i16x8.add(start, first), patterns));
}

/** The squares of one column, with a lane for each symbol. */
function bySymbol(lane: usize): v128 {
  const ones = v128.xor(v128.load16_splat(lane, 16), i16x8(-1, 0, -1, 0, -1, 0, -1, 0));
  const twos = v128.xor(v128.load16_splat(lane, 32), i16x8(-1, -1, 0, 0, -1, -1, 0, 0));
  const fours = v128.xor(v128.load16_splat(lane, 48), i16x8(-1, -1, -1, -1, 0, 0, 0, 0));
  return and(and(v128.load16_splat(lane), ones), and(twos, fours));
}

/** The symbol at the level that each lane's bit marks. */
function symbolsAt(lane: usize, bits: v128): v128 {
  const ones = i16x8.eq(and(v128.load16_splat(lane, 16), bits), bits);
  const twos = i16x8.eq(and(v128.load16_splat(lane, 32), bits), bits);
  const fours = i16x8.eq(and(v128.load16_splat(lane, 48), bits), bits);
  return or(or(and(ones, i16x8.splat(1)), and(twos, i16x8.splat(2))), and(fours, i16x8.splat(4)));
}

/** For each of `symbols`, that symbol's lane. */
function pick(lanes: v128, symbols: v128): v128 {
  return i8x16.swizzle(
    lanes,
    i16x8.add(i16x8.mul(symbols, i16x8.splat(0x202)), i16x8.splat(0x100)),
  );
}

/** The squares of all the lanes, in every lane. */
function union(lanes: v128): v128 {
  const four = or(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  const two = or(four, v128.shuffle<u32>(four, four, 1, 0, 3, 2));
  return or(two, v128.shuffle<u16>(two, two, 1, 0, 3, 2, 5, 4, 7, 6));
}

/** The places so many rows above and below these squares. */
function spread(squares: v128, rows: i32): v128 {
  return or(i16x8.shl(squares, rows), i16x8.shr_u(squares, rows));
}

/** For eight levels from `base`, the pattern of these squares around each. */
function around(squares: v128, base: i32): v128 {
  // Lanes cannot shift by different amounts, but they can be multiplied by them.
  const lifts = i16x8(2048, 1024, 512, 256, 128, 64, 32, 16);
  const lowered = base >> 1;
  const lifted = i16x8.mul(i16x8.shr_u(squares, lowered), i16x8.shr_u(lifts, lowered));
  return i16x8.shr_u(lifted, 16 - PATTERN_BITS);
}

function places(levels: v128, height: i32, savedUnder: v128): v128 {
  const under = i16x8.min_s(count(savedUnder), i16x8.splat(7));
  const over = i16x8.min_u(i16x8.sub(i16x8.splat(<i16>(height - 1)), levels), i16x8.splat(3));
  return i16x8.add(i16x8.add(i16x8.shl(levels, 5), i16x8.shl(under, 2)), over);
}

/** How far a column's top is above each level, from 1 to 12; or 0 if there is no column. */
function topOf(column: v128, levels: v128): v128 {
  const height = count(union(column));
  const offset = i16x8.add(i16x8.sub(height, levels), i16x8.splat(6));
  const limited = i16x8.min_s(i16x8.max_s(offset, i16x8.splat(1)), i16x8.splat(12));
  return and(limited, i16x8.ne(height, zero()));
}

function count(squares: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(squares));
}

function less(lanes: v128, amount: i16): v128 {
  return i16x8.sub(lanes, i16x8.splat(amount));
}
