import { GAME_OVER } from './evaluate';
import { LargeGroups } from './large-groups';
import { Network } from './network';
import { Node } from './node';
import { anySet, or } from './simd';

const POINT = 64;

/**
 * * Values a SameGame position by the points scored and those that its groups would score. The
 * * network estimates the change that play will make. Weights are in 64ths. The network was
 * trained with those given here, and a search may vary them.
 */
@unmanaged
export class LearnedEvaluator {
  /** For what the second symbol would score as one group. */
  secondWeight: i32 = 13;
  /** For what the large groups would score as they stand. */
  groupWeight: i32 = 38;
  networkWeight: i32 = POINT;
  network: Network;
  private groups: LargeGroups = new LargeGroups();

  constructor(cacheBits: i32) {
    this.network = new Network(cacheBits);
    for (let symbol = 0; symbol < 8; symbol++) this.groups.setWeight(symbol, 1);
  }

  value(node: Node): i32 {
    return hasMove(node) ? this.valueInPlay(node) : GAME_OVER;
  }

  valueInPlay(node: Node): i32 {
    const estimate = this.network.estimate(node);
    const totals = this.network.totals;
    return (
      (node.score + node.potentialOf(totals.saved)) * POINT +
      node.potentialOf(totals.second) * this.secondWeight +
      this.groups.value(node, totals.saved) * this.groupWeight +
      ((estimate * this.networkWeight) >> 6)
    );
  }
}

function hasMove(node: Node): bool {
  const first = node.chunk(0);
  const last = node.chunk(1);
  if (anySet(or(first.linksUp<u16>(), last.linksUp<u16>()))) return true;
  return anySet(or(first.linksRight<u16>(last), last.linksRight<u16>(node.after<u16>(1))));
}
