import { CHUNK_BYTES } from '../../../../src/solver/kernel/bitboard';
import { Groups } from '../../../../src/solver/kernel/groups';
import { LearnedEvaluator } from '../../../../src/solver/kernel/learned-evaluator';
import { HEADER_BYTES, Node } from '../../../../src/solver/kernel/node';
import { Ranking } from '../../../../src/solver/kernel/ranking';
import { inLane } from '../../../../src/solver/kernel/simd';
import { Lesson } from './lesson';

const NODE_BYTES = HEADER_BYTES + 2 * CHUNK_BYTES;
const POINT = 64;
/** No position has more groups than this, and no game more moves. */
export const MAX_MOVES = 140;

/** The prices of the easier game that the network learns from. */
@unmanaged
export class Fines {
  /** For each extra piece of the saved symbol, in the first large group. */
  first: i32;
  /** The same for a later symbol, and for one that has only a few squares. */
  later: i32;
  few: i32;
  /** The hundredths of a later symbol's other pieces that count towards its largest. */
  credit: i32;
}

/**
 * A narrow beam, in a game with one more move: take all of the saved symbol, and pay a fine for
 * each extra piece that it lies in. By the true rules so narrow a beam seldom joins the symbol, and
 * the network would learn to give up on it. A wide beam does, and the fine stands for that effort.
 */
@unmanaged
export class Game {
  fines: Fines = new Fines();
  /** The best result of the last game. */
  best: i32 = 0;
  private groups: Groups = new Groups();
  private ranking: Ranking;
  private nodes: usize;
  private children: usize;
  private hashes: usize;
  private childCount: i32 = 0;

  constructor(
    private evaluator: LearnedEvaluator,
    private lesson: Lesson,
    private width: i32,
    novelty: i32,
  ) {
    this.ranking = new Ranking(width * MAX_MOVES, 2, novelty * POINT);
    this.nodes = heap.alloc(width * MAX_MOVES * NODE_BYTES);
    this.children = heap.alloc(width * MAX_MOVES * NODE_BYTES);
    this.hashes = heap.alloc(width * MAX_MOVES * 8);
    memory.fill(this.nodes, 0, NODE_BYTES);
  }

  place(column: i32, level: i32, symbol: i32): void {
    this.node(0).place<u16>(column, level, symbol);
  }

  /** Plays the board that was placed, and records it in the lesson. */
  play(reach: i32): void {
    const lesson = this.lesson;
    const start = this.node(0);
    this.best = i32.MIN_VALUE;
    lesson.clear();
    lesson.addPosition(start, this.evaluator.valueInPlay(start), -1);
    for (let from = 0, to = 1; from < to; from = to, to = lesson.positions) {
      lesson.beginLayer(from, to);
      this.childCount = 0;
      const opened = (start.left - this.node((from + to) >> 1).left) / 12;
      for (let parent = from; parent < to; parent++) this.expand(parent, reach + opened);
      this.keepBest();
    }
  }

  clearBoard(): void {
    memory.fill(this.nodes, 0, NODE_BYTES);
  }

  /** As in the solver's beam, moves past `reach` are tried only if no other has been found. */
  private expand(index: i32, reach: i32): void {
    const parent = this.node(index);
    const groups = this.groups;
    const totals = this.evaluator.network.totals;
    totals.count(parent);
    const saved = totals.saved;
    const early = totals.early;
    const size = parent.countOf(saved);
    let pieces = size;
    let largest = 1;
    let found = false;

    groups.reset<u16>(parent, 2);
    for (let column = 0; column < parent.columns; column++) {
      const open = column < reach || !found;
      while (groups.take<u16>(parent, column)) {
        if (groups.symbol === saved) {
          pieces -= groups.size - 1;
          largest = max(largest, groups.size);
        }
        if (!open) continue;
        found = found || groups.symbol !== 0;
        const gain = points(groups.size);
        this.addChild(index, groups.symbol, groups.size, groups.partIn(0), groups.partIn(1), gain);
      }
    }

    const fines = this.fines;
    const counted = early ? size : largest + (fines.credit * (size - largest)) / 100;
    const fine = early ? fines.first : size > 8 ? fines.later : fines.few;
    const gain = points(counted) - fine * (size === 1 ? 1 : pieces - 1);
    const first = parent.chunk(0).squaresOf(saved);
    this.addChild(index, saved, size, first, parent.chunk(1).squaresOf(saved), gain);
  }

  private addChild(index: i32, symbol: i32, size: i32, first: v128, last: v128, gain: i32): void {
    const parent = this.node(index);
    const child = this.child(this.childCount);
    child.counts = i16x8.sub(parent.counts, inLane(symbol, size));
    child.score = parent.score + gain;
    child.left = parent.left - size;
    child.columns = parent.columns;
    if (child.left === 0) {
      this.best = max(this.best, child.score);
      this.lesson.addStep(index, -1, child.score * POINT);
      return;
    }
    child.chunk(0).drop<u16>(parent.chunk(0), first);
    child.chunk(1).drop<u16>(parent.chunk(1), last);
    child.closeGaps<u16>();

    const hash = child.hash<u16>();
    let same = 0;
    while (same < this.childCount && load<u64>(this.hashes + same * 8) !== hash) same++;
    const kept = this.child(same);
    if (same === this.childCount) {
      store<u64>(this.hashes + this.childCount++ * 8, hash);
      this.ranking.storePatterns(same, child);
      // A child's link is free, and holds its value less its score.
      child.link = this.evaluator.valueInPlay(child) - child.score * POINT;
    }
    this.lesson.addStep(index, same, kept.link + child.score * POINT);
    kept.score = max(kept.score, child.score);
    this.ranking.setValue(same, kept.link + kept.score * POINT);
  }

  private keepBest(): void {
    const ranking = this.ranking;
    ranking.sort(this.childCount);
    ranking.resetSeenCounts();
    for (let place = 0; place < this.childCount; place++) ranking.rewardNovelty(ranking.at(place));
    ranking.sort(this.childCount);
    for (let place = 0; place < min(this.width, this.childCount); place++) {
      const child = this.child(ranking.at(place));
      const node = this.node(this.lesson.positions);
      memory.copy(changetype<usize>(node), changetype<usize>(child), NODE_BYTES);
      this.lesson.addPosition(node, child.link + child.score * POINT, ranking.at(place));
    }
  }

  private node(index: i32): Node {
    return changetype<Node>(this.nodes + index * NODE_BYTES);
  }

  private child(index: i32): Node {
    return changetype<Node>(this.children + index * NODE_BYTES);
  }
}

function points(size: i32): i32 {
  return size < 2 ? 0 : (size - 2) * (size - 2);
}
