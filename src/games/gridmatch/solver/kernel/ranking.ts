import { Node } from './node';

/** Values are in 64ths of a point. Those further than this below the best are as good as equal. */
const WIDEST_SPAN = 64 * 32_768;
const FEWEST_BUCKETS = 1024;
const MOST_BUCKETS = 32_768;
const PATTERN_BITS = 12;
const MOST_SIGHTINGS = 255;

/** Puts the nodes of a layer in order, by their value and by how unlike the rest they are. */
@unmanaged
export class Ranking {
  private values: usize;
  private order: usize;
  private starts: usize = heap.alloc((MOST_BUCKETS + 2) * 4);
  private top: i32 = 0;
  private shift: i32 = 0;
  private bonuses: usize = heap.alloc((MOST_SIGHTINGS + 1) * 4);
  /** For each node, a short hash of each column. They lie apart from the nodes, to stay in cache. */
  private patterns: usize;
  /** For each column, how often each pattern has been seen there. */
  private sightings: usize;

  constructor(
    capacity: i32,
    private strips: i32,
    novelty: i32,
  ) {
    this.values = heap.alloc(capacity * 4);
    this.order = heap.alloc(capacity * 4);
    this.patterns = heap.alloc(capacity * strips * 16);
    this.sightings = heap.alloc((strips * 8) << PATTERN_BITS);
    for (let seen = 0; seen <= MOST_SIGHTINGS; seen++) {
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

  /** A "column" here is 16 bits of a strip: two of a low board's, or half of a tall one's. */
  notePatterns(index: i32, node: Node): void {
    for (let at = 0; at < this.strips; at++) {
      const strip = node.strip(at);
      const hash = scramble(stir(stir(stir(strip.filled, strip.ones), strip.twos), strip.fours));
      const patterns = i16x8.shr_u(hash, 16 - PATTERN_BITS);
      v128.store(this.patterns + (index * this.strips + at) * 16, patterns);
    }
  }

  /** The index of the node in this place, counting from the best. */
  at(place: i32): i32 {
    return load<i32>(this.order + place * 4);
  }

  /** A counting sort, with enough buckets that those who share one hardly differ. */
  sort(nodes: i32): void {
    if (nodes === 0) return;
    let bottom = i32.MAX_VALUE;
    let top = i32.MIN_VALUE;
    for (let index = 0; index < nodes; index++) {
      bottom = min(bottom, this.valueOf(index));
      top = max(top, this.valueOf(index));
    }
    const span = min(top - bottom, WIDEST_SPAN);
    this.top = top;
    this.shift = 32 - clz(span / min(FEWEST_BUCKETS + 8 * nodes, MOST_BUCKETS));
    const last = this.starts + (span >> this.shift) * 4;
    memory.fill(this.starts, 0, last - this.starts + 8);

    for (let index = 0; index < nodes; index++) increment(this.startOf(index) + 4);
    for (let at = this.starts; at < last; at += 4) {
      store<i32>(at + 4, load<i32>(at) + load<i32>(at + 4));
    }
    for (let index = 0; index < nodes; index++) {
      store<i32>(this.order + increment(this.startOf(index)) * 4, index);
    }
  }

  forgetSightings(): void {
    memory.fill(this.sightings, 0, (this.strips * 8) << PATTERN_BITS);
  }

  /**
   * Gives a node a bonus for each of its columns, the larger the fewer better nodes have had that
   * column. Without it a beam fills with mixtures of the same few moves.
   */
  rewardNovelty(index: i32): void {
    const bonuses = this.bonuses;
    const first = this.patterns + index * this.strips * 16;
    const end = first + this.strips * 16;
    let table = this.sightings;
    let bonus = 0;
    for (let pattern = first; pattern < end; pattern += 2) {
      const sighting = table + load<u16>(pattern);
      const seen = <i32>load<u8>(sighting);
      store<u8>(sighting, seen + <i32>(seen < MOST_SIGHTINGS));
      bonus += load<i32>(bonuses + seen * 4);
      table += 1 << PATTERN_BITS;
    }
    this.setValue(index, this.valueOf(index) + bonus);
  }

  /** Where the next place in a node's bucket is kept. */
  private startOf(index: i32): usize {
    return this.starts + (min(this.top - this.valueOf(index), WIDEST_SPAN) >> this.shift) * 4;
  }
}

/** Adds one to a counter, and gives what it was. */
function increment(counter: usize): i32 {
  const before = load<i32>(counter);
  store<i32>(counter, before + 1);
  return before;
}

function stir(hash: v128, plane: v128): v128 {
  const scrambled = scramble(hash);
  return v128.xor(v128.xor(scrambled, i16x8.shr_u(scrambled, 7)), plane);
}

function scramble(lanes: v128): v128 {
  return i16x8.mul(lanes, i16x8.splat(0x6a35));
}
