/**
 * Sets of squares as 128-bit vectors. Each lane is a column, with its bottom square in bit 0.
 * `Lane` is u8, u16 or u32: the narrowest that holds the tallest column.
 */

export function zero(): v128 {
  return i64x2.splat(0);
}

export function anySet(squares: v128): bool {
  return v128.any_true(squares);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function andNot(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

export function popcount(squares: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(squares, 0)) + popcnt(i64x2.extract_lane(squares, 1)));
}

export function shiftUp<Lane>(squares: v128): v128 {
  return v128.add<Lane>(squares, squares);
}

/**
 * A square on the floor comes out at the top of the next lane, so callers mask it off. Processors
 * have no shift for byte lanes, and the one that WebAssembly makes up is five times as slow.
 */
export function shiftDown(squares: v128): v128 {
  return i32x4.shr_u(squares, 1);
}

/** In each column, every place below the lowest square; all of a column that has none. */
export function beneath<Lane>(squares: v128): v128 {
  return andNot(v128.add<Lane>(squares, i64x2.splat(-1)), squares);
}

/** In each column, every place above the lowest square. */
export function above<Lane>(squares: v128): v128 {
  return v128.xor(squares, v128.neg<Lane>(squares));
}

export function withoutLowest<Lane>(squares: v128): v128 {
  return and(squares, v128.add<Lane>(squares, i64x2.splat(-1)));
}

/** Each column takes the squares of the one on its left. The first takes the last of `before`. */
export function shiftRight<Lane>(before: v128, squares: v128): v128 {
  if (sizeof<Lane>() === 4) return v128.shuffle<u32>(before, squares, 3, 4, 5, 6);
  if (sizeof<Lane>() === 2) return v128.shuffle<u16>(before, squares, 7, 8, 9, 10, 11, 12, 13, 14);
  // biome-ignore format: the lanes read best on one line
  return i8x16.shuffle(before, squares, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

/** Each column takes the squares of the one on its right. The last takes the first of `after`. */
export function shiftLeft<Lane>(squares: v128, after: v128): v128 {
  if (sizeof<Lane>() === 4) return v128.shuffle<u32>(squares, after, 1, 2, 3, 4);
  if (sizeof<Lane>() === 2) return v128.shuffle<u16>(squares, after, 1, 2, 3, 4, 5, 6, 7, 8);
  return i8x16.shuffle(squares, after, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

/** A bit for each column that has none of these squares. */
export function emptyColumns<Lane>(squares: v128): i32 {
  return v128.bitmask<Lane>(v128.eq<Lane>(squares, zero()));
}

export function columnNumbers<Lane>(): v128 {
  if (sizeof<Lane>() === 4) return i32x4(0, 1, 2, 3);
  if (sizeof<Lane>() === 2) return i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** Every place in the columns left of this one. */
export function columnsBefore<Lane>(column: i32): v128 {
  const limit = v128.splat<Lane>(<Lane>column);
  if (sizeof<Lane>() === 4) return i32x4.lt_s(columnNumbers<Lane>(), limit);
  if (sizeof<Lane>() === 2) return i16x8.lt_s(columnNumbers<Lane>(), limit);
  return i8x16.lt_s(columnNumbers<Lane>(), limit);
}

/** The lowest of these squares in one column. */
export function lowestIn<Lane>(squares: v128, column: i32): v128 {
  const lane = v128.eq<Lane>(columnNumbers<Lane>(), v128.splat<Lane>(<Lane>column));
  return and(lane, and(squares, v128.neg<Lane>(squares)));
}

/** The squares that are in two or more of four sets. */
export function atLeastTwo(a: v128, b: v128, c: v128, d: v128): v128 {
  return or(or(and(a, b), and(c, d)), and(or(a, b), or(c, d)));
}

/** The sum of four 32-bit lanes. */
export function sumLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, v128.shuffle<u32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** Counts for each symbol, all 0 but one. */
export function inLane(symbol: i32, amount: i32): v128 {
  const lane = i16x8.eq(columnNumbers<u16>(), i16x8.splat(<i16>symbol));
  return v128.and(lane, i16x8.splat(<i16>amount));
}
