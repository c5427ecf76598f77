import { Strip } from './bitboard';
import { Node } from './node';
import {
  beneath,
  both,
  count,
  either,
  fromLeft,
  fromRight,
  lowered,
  none,
  raised,
  some,
  twoOf,
  without,
  withoutLowest,
} from './simd';

/** What a position is judged by, in the order of the rows in ../weights.ts, which explains each. */
enum Feature {
  Banked,
  SecondPotential,
  OtherPotential,
  Stranded,
  Squares,
  UpLinks,
  Groups,
  Hubs,
  Alone,
  AloneOnFloor,
  AloneLow,
  AloneAfterOne,
  AloneAfterTwo,
  AloneAfterThree,
  Low,
  Buried,
  SavedGroups,
  SavedAlone,
  Count,
}

const FARTHEST_FALL = 3;
export const GAME_OVER = i32.MIN_VALUE;

/** Guesses how good a position is, as a weighted sum of things counted on it. */
@unmanaged
export class Judge {
  private weights: usize = heap.alloc(Feature.Count * 4);
  /** The strip in hand, seen from one column to the left. */
  private beside: Strip = new Strip();
  /** For each fall, what a strip hands on to the first column of the next. */
  private carries: usize = heap.alloc((FARTHEST_FALL + 1) * 16);

  /** Under SameGame rules symbol 0 is being saved for one great move, and is counted apart. */
  constructor(private scored: bool) {}

  setWeight(feature: i32, weight: i32): void {
    store<i32>(this.weights + feature * 4, weight);
  }

  value<Lane>(node: Node): i32 {
    const strips = node.strips<Lane>();
    let value = this.valueOfCounts(node);
    let moves = none();
    let rightBefore = none();

    for (let index = 0; index < strips; index++) {
      const strip = node.strip(index);
      const squares = this.unsaved(strip);
      const saved = without(strip.filled, squares);

      const up = strip.linksUp<Lane>();
      const right = strip.linksRight<Lane>(node.after<Lane>(index));
      const left = fromLeft<Lane>(rightBefore, right);
      const hubs = twoOf(up, raised<Lane>(up), right, left);
      const alone = without(
        strip.filled,
        either(either(up, raised<Lane>(up)), either(right, left)),
      );
      // A group has one top for each of its runs in a column, and one join fewer between them.
      const tops = without(strip.filled, up);
      const joins = without(right, both(up, lowered(right)));
      moves = either(moves, this.scored ? either(up, right) : hubs);
      rightBefore = right;

      // Saved squares stay, so a square can fall only as far as it has others under it.
      const falls1 = withoutLowest<Lane>(squares);
      const falls3 = withoutLowest<Lane>(withoutLowest<Lane>(falls1));
      const lonely = both(alone, squares);
      value +=
        this.weigh(Feature.UpLinks, count(both(up, squares))) +
        this.weigh(Feature.Groups, count(both(tops, squares)) - count(both(joins, squares))) +
        this.weigh(Feature.SavedGroups, count(both(tops, saved)) - count(both(joins, saved))) +
        this.weigh(Feature.SavedAlone, count(both(alone, saved))) +
        this.weigh(Feature.Hubs, count(both(hubs, squares))) +
        this.weigh(Feature.Alone, count(lonely)) +
        this.weigh(Feature.AloneOnFloor, count(without(lonely, falls1))) +
        this.weigh(Feature.AloneLow, count(without(lonely, falls3))) +
        this.weigh(Feature.Low, count(without(squares, falls3))) +
        this.weigh(Feature.Buried, count(both(squares, beneath<Lane>(saved)))) +
        this.valueOfFalls<Lane>(node, index, lonely);
    }
    return some(moves) ? value : GAME_OVER;
  }

  squaresToClear(node: Node): i32 {
    return node.left - (this.scored ? node.countOf(0) : 0);
  }

  private valueOfCounts(node: Node): i32 {
    const first = node.potentialOf(0);
    const second = node.potentialOf(1);
    return (
      this.weigh(Feature.Banked, node.score + first) +
      this.weigh(Feature.SecondPotential, second) +
      this.weigh(Feature.OtherPotential, node.potential() - first - second) +
      this.weigh(Feature.Stranded, node.stranded(this.scored ? 2 : 3)) +
      this.weigh(Feature.Squares, this.squaresToClear(node))
    );
  }

  /** Weighs the lone squares of a strip that a fall of one row, or two or three, would not pair. */
  private valueOfFalls<Lane>(node: Node, index: i32, alone: v128): i32 {
    const strip = node.strip(index);
    const next = node.after<Lane>(index);
    const squares = this.unsaved(strip);
    const beside = this.beside;
    beside.filled = fromRight<Lane>(squares, this.unsaved(next));
    beside.ones = fromRight<Lane>(strip.ones, next.ones);
    beside.twos = fromRight<Lane>(strip.twos, next.twos);
    beside.fours = fromRight<Lane>(strip.fours, next.fours);

    let value = 0;
    let lonely = alone;
    let falls = squares;
    let besideFalls = beside.filled;
    // Squares with no saved one in the rows that lie between them and a partner above.
    let run = both(squares, v128.shr<Lane>(squares, 1));
    for (let fall = 1; fall <= FARTHEST_FALL; fall++) {
      falls = withoutLowest<Lane>(falls);
      besideFalls = withoutLowest<Lane>(besideFalls);
      run = both(squares, v128.shr<Lane>(run, 1));
      // Pairs that such a fall would make, each marked at its lower square.
      const mineLower = both(squares, alike<Lane>(strip, beside, besideFalls, fall));
      const theirsLower = both(beside.filled, alike<Lane>(beside, strip, falls, fall));
      const stacked = both(run, alike<Lane>(strip, strip, squares, fall + 1));
      const mine = either(mineLower, v128.shl<Lane>(theirsLower, fall));
      const theirs = either(theirsLower, v128.shl<Lane>(mineLower, fall));

      const carry = this.carries + fall * 16;
      const handed = fromLeft<Lane>(index === 0 ? none() : v128.load(carry), theirs);
      v128.store(carry, theirs);
      const inColumn = either(stacked, v128.shl<Lane>(stacked, fall + 1));
      lonely = without(lonely, either(either(mine, handed), inColumn));
      value += this.weigh(Feature.AloneAfterOne + fall - 1, count(lonely));
    }
    return value;
  }

  private unsaved(strip: Strip): v128 {
    return this.scored ? either(strip.ones, either(strip.twos, strip.fours)) : strip.filled;
  }

  private weigh(feature: Feature, amount: i32): i32 {
    return amount * load<i32>(this.weights + feature * 4);
  }
}

/** The places in `lower` whose symbol is that of one of these squares of `upper`, once fallen. */
function alike<Lane>(lower: Strip, upper: Strip, squares: v128, fall: i32): v128 {
  const ones = v128.xor(lower.ones, v128.shr<Lane>(upper.ones, fall));
  const twos = v128.xor(lower.twos, v128.shr<Lane>(upper.twos, fall));
  const fours = v128.xor(lower.fours, v128.shr<Lane>(upper.fours, fall));
  return without(v128.shr<Lane>(squares, fall), either(ones, either(twos, fours)));
}
