import { laneOf, STRIP_BYTES } from './bitboard';
import { Node } from './node';
import {
  both,
  count,
  either,
  fromLeft,
  fromRight,
  lowered,
  lowestIn,
  none,
  raised,
  some,
  twoOf,
  without,
} from './simd';

const MOST_STRIPS = 8;

/** What is known of one strip while its groups are listed. It is as large as a strip. */
@unmanaged
class Links {
  /** Squares that lie in a move not yet listed; every such move has at least one. */
  unlisted: v128;
  up: v128;
  right: v128;
  group: v128;
}

/** Lists the moves of a board of any number of strips. */
@unmanaged
export class Groups {
  /** The group last taken: its size, its symbol, and the level of a square in the column asked. */
  size: i32 = 0;
  symbol: i32 = 0;
  level: i32 = 0;
  private strips: i32 = 0;
  /** With a blank before and after, so that the strips at the edges are no special case. */
  private links: usize = heap.alloc((MOST_STRIPS + 2) * STRIP_BYTES) + STRIP_BYTES;

  /** Starts on a new board. */
  survey<Lane>(node: Node, minGroup: i32): void {
    const strips = node.strips<Lane>();
    let rightBefore = none();
    for (let index = 0; index < strips; index++) {
      const strip = node.strip(index);
      const up = strip.linksUp<Lane>();
      const right = strip.linksRight<Lane>(node.after<Lane>(index));
      const links = this.at(index);
      links.up = up;
      links.right = right;
      links.unlisted =
        minGroup === 2
          ? either(up, right)
          : twoOf(up, raised<Lane>(up), right, fromLeft<Lane>(rightBefore, right));
      rightBefore = right;
    }
    this.at(-1).group = none();
    this.at(strips).group = none();
    this.strips = strips;
  }

  /** Takes a group that has a square in this column. False if there are no more. */
  take<Lane>(node: Node, column: i32): bool {
    const unlisted = <u32>load<Lane>(laneOf<Lane>(this.links, column));
    if (unlisted === 0) return false;

    const perStrip: u32 = 16 / <u32>sizeof<Lane>();
    const home = <u32>column / perStrip;
    const seed = lowestIn<Lane>(this.at(home).unlisted, <u32>column % perStrip);
    for (let index = 0; index < this.strips; index++) this.at(index).group = none();
    this.at(home).group = seed;
    while (this.spread<Lane>()) {}

    let size = 0;
    for (let index = 0; index < this.strips; index++) {
      const links = this.at(index);
      links.unlisted = without(links.unlisted, links.group);
      size += count(links.group);
    }
    this.size = size;
    this.symbol = node.strip(home).symbolOf(seed);
    this.level = ctz(unlisted);
    return true;
  }

  /** The part of the group last taken that lies in one strip. */
  partIn(index: i32): v128 {
    return this.at(index).group;
  }

  /** Grows the group by a step along its links. False once it is whole. */
  private spread<Lane>(): bool {
    let gained = none();
    let rightwardBefore = none();
    for (let index = 0; index < this.strips; index++) {
      const links = this.at(index);
      const group = links.group;
      const vertical = either(raised<Lane>(both(group, links.up)), both(lowered(group), links.up));
      const rightward = both(group, links.right);
      const leftward = both(fromRight<Lane>(group, this.at(index + 1).group), links.right);
      const reached = either(
        either(vertical, leftward),
        fromLeft<Lane>(rightwardBefore, rightward),
      );
      links.group = either(group, reached);
      gained = either(gained, without(reached, group));
      rightwardBefore = rightward;
    }
    return some(gained);
  }

  private at(index: i32): Links {
    return changetype<Links>(this.links + index * STRIP_BYTES);
  }
}
