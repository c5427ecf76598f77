import { CHUNK_BYTES, squareOf } from './bitboard';
import { Evaluator, GAME_OVER } from './evaluate';
import { Groups } from './groups';
import { LargeGroups } from './large-groups';
import { LearnedEvaluator } from './learned-evaluator';
import { MoveFilter } from './move-filter';
import { HEADER_BYTES, Node } from './node';
import { Ranking } from './ranking';
import { inLane, zero } from './simd';

const SQUARES = 1024;

/** One layer of a beam search at a time: make every child, rank them, and keep the best. */
@unmanaged
export class Beam {
  parentCount: i32 = 1;
  childCount: i32 = 0;
  /** The value of the best finished game known, and the link to it if it is in this layer. */
  best: i32 = i32.MIN_VALUE;
  bestLink: i32 = -1;
  /** Set once any position has been dropped that might have led to a better game. */
  truncated: bool = false;
  links: usize;
  evaluator: Evaluator;
  /** If set, the large groups' value is added to the evaluator's. */
  largeGroups: LargeGroups | null = null;
  /** If set, the network replaces the evaluator. */
  learned: LearnedEvaluator | null = null;
  /** If set, moves that the filter has found to be poor are skipped. */
  filter: MoveFilter | null = null;
  private groups: Groups = new Groups();
  ranking: Ranking;
  private nodeBytes: i32;
  private parents: usize;
  private children: usize;
  /** For finding a child made twice: part of a hash, and the child's index plus one. */
  private slots: usize;
  private slotBits: i32 = 0;

  constructor(
    public laneBytes: i32,
    private chunks: i32,
    public scored: bool,
    width: i32,
    private capacity: i32,
    novelty: i32,
  ) {
    const nodeBytes = HEADER_BYTES + chunks * CHUNK_BYTES;
    this.nodeBytes = nodeBytes;
    this.evaluator = new Evaluator(scored);
    this.ranking = new Ranking(capacity, chunks, novelty);
    this.links = heap.alloc(width * 4);
    this.parents = heap.alloc(width * nodeBytes);
    this.children = heap.alloc(capacity * nodeBytes);
    this.slots = heap.alloc(8 << bitsFor(capacity));
    memory.fill(this.parents, 0, nodeBytes);
  }

  parent(index: i32): Node {
    return changetype<Node>(this.parents + index * this.nodeBytes);
  }

  beginLayer(): void {
    this.childCount = 0;
    this.bestLink = -1;
    const filter = this.filter;
    if (filter) filter.beginLayer();
    this.slotBits = bitsFor(min(this.capacity, 32 * this.parentCount));
    memory.fill(this.slots, 0, 8 << this.slotBits);
  }

  /**
   * Makes a parent's children, and says how many it tried. Only moves in the first `reach`
   * columns are tried, unless there is none there but of the saved symbol.
   */
  expand<Lane>(index: i32, reach: i32): i32 {
    const parent = this.parent(index);
    const groups = this.groups;
    groups.reset<Lane>(parent, this.scored ? 2 : 3);
    const filter = this.filter;
    if (filter) filter.setParent(parent);
    let tried = 0;
    let found = false;
    for (let column = 0; column < parent.columns; column++) {
      if (found && column >= reach) return this.truncate(tried);
      while (groups.take<Lane>(parent, column)) {
        if (this.childCount === this.capacity) return this.truncate(tried);
        found = found || !this.scored || groups.symbol !== 0;
        const square = squareOf(column, groups.level);
        if (filter ? filter.rejects(groups, square) : false) {
          this.truncated = true;
          continue;
        }
        this.addChild<Lane>(parent, index * SQUARES + square);
        tried++;
      }
    }
    return tried;
  }

  sort(): void {
    this.ranking.sort(this.childCount);
    this.ranking.resetSeenCounts();
  }

  /** Rewards novelty in the sorted children from `from` up to, but not including, `to`. */
  rewardNovelty(from: i32, to: i32): void {
    for (let place = from; place < to; place++) this.ranking.rewardNovelty(this.ranking.at(place));
  }

  /** The best children become the parents. */
  keep(width: i32): void {
    if (this.childCount > width) this.truncated = true;
    this.ranking.sort(this.childCount);
    this.parentCount = min(width, this.childCount);
    for (let place = 0; place < this.parentCount; place++) {
      const child = this.child(this.ranking.at(place));
      copy(changetype<usize>(this.parent(place)), changetype<usize>(child), this.nodeBytes);
      store<i32>(this.links + place * 4, child.link);
    }
  }

  /** Builds the child left by removing the last group taken, and keeps it if it may be useful. */
  private addChild<Lane>(parent: Node, link: i32): void {
    const size = this.groups.size;
    const child = this.child(this.childCount);
    child.counts = i16x8.sub(parent.counts, inLane(this.groups.symbol, size));
    child.score = this.scored ? parent.score + (size - 2) * (size - 2) : 0;
    if (child.upperBound(this.scored) <= this.best) return;

    child.left = parent.left - size;
    child.columns = parent.columns;
    child.link = link;
    for (let index = 0; index < this.chunks; index++) {
      const part = index < parent.chunks<Lane>() ? this.groups.partIn(index) : zero();
      child.chunk(index).drop<Lane>(parent.chunk(index), part);
    }
    child.closeGaps<Lane>();

    const hash = child.hash<Lane>();
    const slot = this.slots + <usize>(hash >> (64 - this.slotBits)) * 8;
    const duplicate = load<u32>(slot) === <u32>hash ? load<i32>(slot, 4) - 1 : -1;
    if (duplicate >= 0 && child.hasBoardOf<Lane>(this.child(duplicate))) {
      if (child.score > this.child(duplicate).score) this.improve<Lane>(duplicate, child);
      return;
    }

    const value = this.evaluate<Lane>(child);
    if (value !== GAME_OVER) {
      const filter = this.filter;
      if (filter) filter.learn(value);
      this.ranking.storePatterns(this.childCount, child);
      this.ranking.setValue(this.childCount++, value);
      store<u32>(slot, <u32>hash);
      store<i32>(slot, this.childCount, 4);
    } else if (child.finalValue(this.scored) > this.best) {
      this.best = child.finalValue(this.scored);
      this.bestLink = link;
    }
  }

  /** If the same board is already a child, keeps the better of the two paths to it. */
  private improve<Lane>(index: i32, better: Node): void {
    const child = this.child(index);
    child.score = better.score;
    child.link = better.link;
    this.ranking.setValue(index, this.evaluate<Lane>(child));
  }

  evaluate<Lane>(child: Node): i32 {
    const learned = this.learned;
    if (learned) return learned.value(child);
    const value = this.evaluator.value<Lane>(child);
    const largeGroups = this.largeGroups;
    return largeGroups && value !== GAME_OVER ? value + largeGroups.value(child, 0) : value;
  }

  private truncate(tried: i32): i32 {
    this.truncated = true;
    return tried;
  }

  private child(index: i32): Node {
    return changetype<Node>(this.children + index * this.nodeBytes);
  }
}

function bitsFor(count: i32): i32 {
  return 32 - clz(count);
}

/** For a few vectors this is quicker than `memory.copy`, which calls out to the host. */
function copy(to: usize, from: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}
