import { CHUNK_BYTES, laneOf } from './bitboard';
import { Node } from './node';
import {
  and,
  andNot,
  anySet,
  atLeastTwo,
  lowestIn,
  or,
  popcount,
  shiftDown,
  shiftLeft,
  shiftRight,
  shiftUp,
  zero,
} from './simd';

const MAX_CHUNKS = 8;

/** What is known of one chunk while its groups are listed. It is as large as a chunk. */
@unmanaged
class Links {
  /** Squares that lie in a move not yet listed; every such move has at least one. */
  unlisted: v128;
  up: v128;
  right: v128;
  group: v128;
}

/** Lists the moves of a board of any number of chunks. */
@unmanaged
export class Groups {
  /** The group last taken: its size, its symbol, and the level of a square in the column asked. */
  size: i32 = 0;
  symbol: i32 = 0;
  level: i32 = 0;
  private chunks: i32 = 0;
  /** With a blank before and after, so that the chunks at the edges are no special case. */
  private links: usize = heap.alloc((MAX_CHUNKS + 2) * CHUNK_BYTES) + CHUNK_BYTES;

  /** Starts on a new board. */
  reset<Lane>(node: Node, minGroup: i32): void {
    const chunks = node.chunks<Lane>();
    let rightBefore = zero();
    for (let index = 0; index < chunks; index++) {
      const chunk = node.chunk(index);
      const up = chunk.linksUp<Lane>();
      const right = chunk.linksRight<Lane>(node.after<Lane>(index));
      const links = this.at(index);
      links.up = up;
      links.right = right;
      links.unlisted =
        minGroup === 2
          ? or(up, right)
          : atLeastTwo(up, shiftUp<Lane>(up), right, shiftRight<Lane>(rightBefore, right));
      rightBefore = right;
    }
    this.at(-1).group = zero();
    this.at(chunks).group = zero();
    this.chunks = chunks;
  }

  /** Takes a group that has a square in this column. False if there are no more. */
  take<Lane>(node: Node, column: i32): bool {
    const unlisted = <u32>load<Lane>(laneOf<Lane>(this.links, column));
    if (unlisted === 0) return false;

    const perChunk: u32 = 16 / <u32>sizeof<Lane>();
    const home = <u32>column / perChunk;
    const seed = lowestIn<Lane>(this.at(home).unlisted, <u32>column % perChunk);
    for (let index = 0; index < this.chunks; index++) this.at(index).group = zero();
    this.at(home).group = seed;
    while (this.spread<Lane>()) {}

    let size = 0;
    for (let index = 0; index < this.chunks; index++) {
      const links = this.at(index);
      links.unlisted = andNot(links.unlisted, links.group);
      size += popcount(links.group);
    }
    this.size = size;
    this.symbol = node.chunk(home).symbolOf(seed);
    this.level = ctz(unlisted);
    return true;
  }

  /** The part of the group last taken that lies in one chunk. */
  partIn(index: i32): v128 {
    return this.at(index).group;
  }

  /** Grows the group by a step along its links. False once it is whole. */
  private spread<Lane>(): bool {
    let gained = zero();
    let rightwardBefore = zero();
    for (let index = 0; index < this.chunks; index++) {
      const links = this.at(index);
      const group = links.group;
      const vertical = or(shiftUp<Lane>(and(group, links.up)), and(shiftDown(group), links.up));
      const rightward = and(group, links.right);
      const leftward = and(shiftLeft<Lane>(group, this.at(index + 1).group), links.right);
      const reached = or(or(vertical, leftward), shiftRight<Lane>(rightwardBefore, rightward));
      links.group = or(group, reached);
      gained = or(gained, andNot(reached, group));
      rightwardBefore = rightward;
    }
    return anySet(gained);
  }

  private at(index: i32): Links {
    return changetype<Links>(this.links + index * CHUNK_BYTES);
  }
}
