import { Node } from './node';

/** Values are in 64ths of a point. All values this far or more below the best are sorted as equal. */
const MAX_SPAN = 64 * 32_768;
const MIN_BUCKETS = 1024;
const MAX_BUCKETS = 32_768;
const PATTERN_BITS = 12;
const MAX_SEEN = 255;

/** Puts the nodes of a layer in order, by their value and by how unlike the rest they are. */
@unmanaged
export class Ranking {
  private values: usize;
  private order: usize;
  private starts: usize = heap.alloc((MAX_BUCKETS + 1) * 4);
  private bonuses: usize = heap.alloc((MAX_SEEN + 1) * 4);
  /** For each node, a short hash of each column. They lie apart from the nodes, to stay in cache. */
  private patterns: usize;
  /** For each column, how often each pattern has been seen there. */
  private seenCounts: usize;
  /** For each column, a 16-bit bonus for each pattern. 0 until one is given. */
  private favours: usize = 0;

  constructor(
    capacity: i32,
    private chunks: i32,
    novelty: i32,
  ) {
    this.values = heap.alloc(capacity * 4);
    this.order = heap.alloc(capacity * 4);
    this.patterns = heap.alloc(capacity * chunks * 16);
    this.seenCounts = heap.alloc((chunks * 8) << PATTERN_BITS);
    for (let seen = 0; seen <= MAX_SEEN; seen++) {
      const root = sqrt<f64>(seen + 1);
      store<i32>(this.bonuses + seen * 4, <i32>(novelty / (root * sqrt(root))));
    }
  }

  valueOf(index: i32): i32 {
    return load<i32>(this.values + index * 4);
  }

  setValue(index: i32, value: i32): void {
    store<i32>(this.values + index * 4, value);
  }

  /** A "column" here is 16 bits of a chunk: two of a low board's, or half of a tall one's. */
  storePatterns(index: i32, node: Node): void {
    for (let at = 0; at < this.chunks; at++) {
      const chunk = node.chunk(at);
      const patterns = patternsOf(chunk.filled, chunk.ones, chunk.twos, chunk.fours);
      v128.store(this.patterns + (index * this.chunks + at) * 16, patterns);
    }
  }

  /** The index of the node in this place, counting from the best. */
  at(place: i32): i32 {
    return load<i32>(this.order + place * 4);
  }

  /** A counting sort, with enough buckets that the nodes in one have nearly equal values. */
  sort(nodes: i32): void {
    if (nodes === 0) return;
    const values = this.values;
    const end = values + nodes * 4;
    let bottom = i32.MAX_VALUE;
    let top = i32.MIN_VALUE;
    for (let at = values; at < end; at += 4) {
      bottom = min(bottom, load<i32>(at));
      top = max(top, load<i32>(at));
    }
    const span = min(top - bottom, MAX_SPAN);
    const shift = 32 - clz(span / min(MIN_BUCKETS + 8 * nodes, MAX_BUCKETS));
    const starts = this.starts;
    const last = starts + (span >> shift) * 4;
    memory.fill(starts, 0, last - starts + 4);

    for (let at = values; at < end; at += 4) increment(starts + bucketOf(at, top, shift) * 4);
    for (let at = starts, start = 0; at <= last; at += 4) {
      const count = load<i32>(at);
      store<i32>(at, start);
      start += count;
    }
    const order = this.order;
    for (let index = 0; index < nodes; index++) {
      const place = increment(starts + bucketOf(values + index * 4, top, shift) * 4);
      store<i32>(order + place * 4, index);
    }
  }

  resetSeenCounts(): void {
    memory.fill(this.seenCounts, 0, (this.chunks * 8) << PATTERN_BITS);
  }

  /**
   * Gives a node a bonus for each of its columns, the larger the fewer better nodes have had that
   * column. Without it a beam fills with mixtures of the same few moves.
   */
  rewardNovelty(index: i32): void {
    const bonuses = this.bonuses;
    const first = this.patterns + index * this.chunks * 16;
    const end = first + this.chunks * 16;
    let table = this.seenCounts;
    let bonus = 0;
    for (let pattern = first; pattern < end; pattern += 2) {
      const counter = table + load<u16>(pattern);
      const seen = <i32>load<u8>(counter);
      store<u8>(counter, seen + <i32>(seen < MAX_SEEN));
      bonus += load<i32>(bonuses + seen * 4);
      table += 1 << PATTERN_BITS;
    }
    if (this.favours) bonus += this.favourOf(first, end);
    this.setValue(index, this.valueOf(index) + bonus);
  }

  /** Sets a bonus for every node that has this column, on a board of 16-bit lanes. */
  favour(column: i32, filled: i16, ones: i16, twos: i16, fours: i16, bonus: i16): void {
    if (!this.favours) {
      const bytes = (this.chunks * 16) << PATTERN_BITS;
      this.favours = heap.alloc(bytes);
      memory.fill(this.favours, 0, bytes);
    }
    const patterns = patternsOf(
      i16x8.splat(filled),
      i16x8.splat(ones),
      i16x8.splat(twos),
      i16x8.splat(fours),
    );
    const pattern = <i32>i16x8.extract_lane_u(patterns, 0);
    store<i16>(this.favours + ((column << PATTERN_BITS) + pattern) * 2, bonus);
  }

  private favourOf(first: usize, end: usize): i32 {
    let table = this.favours;
    let bonus = 0;
    for (let pattern = first; pattern < end; pattern += 2) {
      bonus += load<i16>(table + <usize>load<u16>(pattern) * 2);
      table += 2 << PATTERN_BITS;
    }
    return bonus;
  }
}

function bucketOf(value: usize, top: i32, shift: i32): i32 {
  return min(top - load<i32>(value), MAX_SPAN) >> shift;
}

/** Adds one to a counter, and gives what it was. */
function increment(counter: usize): i32 {
  const before = load<i32>(counter);
  store<i32>(counter, before + 1);
  return before;
}

function patternsOf(filled: v128, ones: v128, twos: v128, fours: v128): v128 {
  const hash = scramble(combine(combine(combine(filled, ones), twos), fours));
  return i16x8.shr_u(hash, 16 - PATTERN_BITS);
}

function combine(hash: v128, plane: v128): v128 {
  const scrambled = scramble(hash);
  return v128.xor(v128.xor(scrambled, i16x8.shr_u(scrambled, 7)), plane);
}

function scramble(lanes: v128): v128 {
  return i16x8.mul(lanes, i16x8.splat(0x6a35));
}
