import { BitboardChunk, emptyChunk, place, squareOf } from './bitboard';
import {
  and,
  andNot,
  anySet,
  atLeastTwo,
  columnsBefore,
  emptyColumns,
  lowestIn,
  or,
  popcount,
  shiftDown,
  shiftLeft,
  shiftRight,
  shiftUp,
  zero,
} from './simd';

const MIN_GROUP = 3;
const MAX_MOVES = 128 / MIN_GROUP;
const FRAME_BYTES = 160;
const FIRST_SLOT_BITS = 10;
/** A table of this size fits the processor's cache. A larger one helps only a long search. */
const CACHED_SLOT_BITS = 17;
const MAX_SLOT_BITS = 23;

/** A position on the path being tried. */
@unmanaged
class Frame extends BitboardChunk {
  up: v128;
  right: v128;
  /** Squares of the groups that are still to be tried from here. */
  untried: v128;
  /** The square that names the move being tried. */
  move: v128;
  /** A byte for each symbol: how many of it there are. */
  counts: u64;
  left: i32;
  /** Squares of symbols too few to make a group. No line from here leaves fewer. */
  stranded: i32;

  /** Finds the groups that reach `firstColumn` or beyond. False if the game is over. */
  findMoves(firstColumn: i32): bool {
    const up = this.linksUp<u8>();
    const right = this.linksRight<u8>(emptyChunk());
    // A group has three squares or more just when one of them has two links.
    const hubs = atLeastTwo(up, shiftUp<u8>(up), right, shiftRight<u8>(zero(), right));
    const marks = or(hubs, shiftRight<u8>(zero(), and(hubs, right)));
    this.up = up;
    this.right = right;
    this.untried = andNot(marks, columnsBefore<u8>(firstColumn));
    return anySet(hubs);
  }

  closeGaps(): void {
    let standing = ~emptyColumns<u8>(this.filled) & 0xffff;
    while (standing & (standing + 1)) {
      this.close<u8>(ctz(~standing), emptyChunk());
      standing = ~emptyColumns<u8>(this.filled) & 0xffff;
    }
  }

  /** Takes the leftmost untried group. */
  nextGroup(): v128 {
    const up = this.up;
    const right = this.right;
    let group = lowestIn<u8>(this.untried, firstColumnOf(this.untried));
    let before = group;
    this.move = group;
    do {
      before = group;
      group = spread(spread(group, up, right), up, right);
    } while (anySet(andNot(group, before)));
    this.untried = andNot(this.untried, group);
    return group;
  }
}

/**
 * A depth-first search of every line under the standard rules, for boards of up to 8 rows by 16
 * columns. It keeps its own stack, so that it can stop and go on.
 */
@unmanaged
export class ExactSearch {
  /** The fewest squares left by any line known. */
  best: i32 = i32.MAX_VALUE;
  /** The length of the line that this search last found. */
  length: i32 = 0;
  private line: usize = heap.alloc(MAX_MOVES * 4);
  private root: usize = heap.alloc((MAX_MOVES + 1) * FRAME_BYTES);
  private top: usize = 0;
  private positions: u64 = 0;
  private slotBits: i32 = FIRST_SLOT_BITS;
  /** Hashes of positions seen. A new hash overwrites its slot, which can only cause repeated work. */
  private slots: usize = 0;

  constructor() {
    this.slots = heap.alloc(8 << FIRST_SLOT_BITS);
    memory.fill(this.slots, 0, 8 << FIRST_SLOT_BITS);
    memory.fill(this.root, 0, FRAME_BYTES);
  }

  place(column: i32, level: i32, symbol: i32): void {
    const root = changetype<Frame>(this.root);
    place<u8>(this.root, column, level, symbol);
    root.counts += (<u64>1) << (8 * symbol);
    root.left++;
  }

  /** Tries so many more moves. True once every line has been tried. */
  advance(moves: i32): bool {
    if (this.top === 0) this.begin();
    const perSlot: u64 = this.slotBits < CACHED_SLOT_BITS ? 1 : 6;
    if (this.positions >> this.slotBits >= perSlot && this.slotBits < MAX_SLOT_BITS)
      this.growSlots();
    this.positions += moves;

    let top = this.top;
    for (let tried = 0; tried < moves; tried++) {
      while (this.isExhausted(changetype<Frame>(top))) {
        if (top === this.root) return true;
        top -= FRAME_BYTES;
      }
      if (this.step(changetype<Frame>(top), changetype<Frame>(top + FRAME_BYTES))) {
        top += FRAME_BYTES;
      }
    }
    this.top = top;
    return false;
  }

  moveAt(index: i32): i32 {
    return load<i32>(this.line + index * 4);
  }

  private begin(): void {
    const root = changetype<Frame>(this.root);
    for (let symbol = 0; symbol < 8; symbol++) root.stranded += strandedOf(root.counts, symbol);
    root.findMoves(0);
    this.top = this.root;
  }

  private isExhausted(frame: Frame): bool {
    return !anySet(frame.untried) || frame.stranded >= this.best;
  }

  /** Makes the parent's next move. True if the child is worth searching. */
  private step(parent: Frame, child: Frame): bool {
    const group = parent.nextGroup();
    const size = popcount(group);
    const symbol = parent.symbolOf(group);
    child.left = parent.left - size;
    child.counts = parent.counts - ((<u64>size) << (8 * symbol));
    child.stranded = parent.stranded + strandedOf(child.counts, symbol);
    if (child.stranded >= this.best) return false;

    child.drop<u8>(parent, group);
    child.closeGaps();

    // A group with a column between it and this one could have gone first, to the same effect.
    // Moves are tried from the left, so that order has been tried already.
    if (child.findMoves(firstColumnOf(group) - 1))
      return anySet(child.untried) && this.isNew(child);
    if (child.left < this.best) this.keepLine(child);
    return false;
  }

  private isNew(frame: Frame): bool {
    const hash = frame.hash(0);
    const slot = this.slotOf(hash);
    if (load<u64>(slot) === hash) return false;
    store<u64>(slot, hash);
    return true;
  }

  private slotOf(hash: u64): usize {
    return this.slots + <usize>(hash >> (64 - this.slotBits)) * 8;
  }

  /** Doubles the table in place, from the top down, so that nothing unread is overwritten. */
  private growSlots(): void {
    this.slots = heap.realloc(this.slots, 16 << this.slotBits);
    for (let index = (1 << this.slotBits++) - 1; index >= 0; index--) {
      const hash = load<u64>(this.slots + index * 8);
      v128.store(this.slots + index * 16, zero());
      if (hash !== 0) store<u64>(this.slotOf(hash), hash);
    }
  }

  private keepLine(end: Frame): void {
    this.best = end.left;
    this.length = 0;
    for (let at = this.root; at < changetype<usize>(end); at += FRAME_BYTES) {
      const column = firstColumnOf(changetype<Frame>(at).move);
      const level = ctz(<i32>load<u8>(at + offsetof<Frame>('move') + column));
      store<i32>(this.line + this.length++ * 4, squareOf(column, level));
    }
  }
}

function spread(group: v128, up: v128, right: v128): v128 {
  const vertical = or(shiftUp<u8>(and(group, up)), and(shiftDown(group), up));
  const rightward = shiftRight<u8>(zero(), and(group, right));
  const leftward = and(shiftLeft<u8>(group, zero()), right);
  return or(or(group, vertical), or(rightward, leftward));
}

function firstColumnOf(squares: v128): i32 {
  return ctz(~emptyColumns<u8>(squares));
}

function strandedOf(counts: u64, symbol: i32): i32 {
  const squares = <i32>(counts >> (8 * symbol)) & 0xff;
  return squares < MIN_GROUP ? squares : 0;
}
