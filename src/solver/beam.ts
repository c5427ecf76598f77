import { type Board, squaresLeft } from '../board/board.ts';
import type { BoardState } from '../board/rules.ts';
import type { BeamConfig, LearnedConfig } from './beam-config.ts';
import type { Handle, Kernel } from './kernel.ts';
import type { MoveSequence } from './plan.ts';
import { FEATURES, weightsAt } from './weights.ts';

/** The kernel counts in 64ths of a point. */
const POINT = 64;
/** A link is a parent's place times this, plus a move. */
const SQUARES = 1024;
/** Room for children. A layer with more drops its worst parents. */
const CHILDREN_PER_PARENT = 14;
const SPARE_CHILDREN = 400;
const PARENTS_PER_CALL = 128;
const CHILDREN_PER_CALL = 16_384;
/** A position takes about twice as long with the network, and counts as that much work. */
const NETWORK_COST = 2;
/** kernel/large-groups.ts takes every board as two chunks of 16-bit lanes. */
const GROUPS_SHAPE = { laneBytes: 2, chunks: 2 } as const;

export function fitsLargeGroups({ columns }: Board): boolean {
  return columns.length <= 16 && columns.every((stack) => stack.length <= 16);
}

/** The widest beam on this board that fits in so many bytes. */
export function widestBeam(board: Board, bytes: number, withGroups = false): number {
  const { chunks } = withGroups ? GROUPS_SHAPE : shapeOf(board);
  const node = 32 + 64 * chunks;
  // A child also has a value, a rank, room in the hash table, and a pattern for each column.
  const child = node + 24 + 16 * chunks;
  const links = 4 * (squaresLeft(board) / 2);
  return Math.floor(bytes / (node + CHILDREN_PER_PARENT * child + links));
}

/** A beam search: it goes a move deeper at a time, keeping only the most promising positions. */
export class Beam {
  /** The positions in the last layer. The search is over when there are none. */
  size = 1;
  /** For each layer, how each of its positions was reached. */
  readonly layers: Int32Array[] = [];
  /** No line is worth more than this, as a count of each symbol shows. */
  readonly upperBound: number;
  private readonly kernel: Kernel;
  private readonly handle: Handle;
  private readonly config: BeamConfig;
  private readonly columns: number;
  private readonly cost: number;
  private readonly squaresAtStart: number;

  constructor(kernel: Kernel, { board, rules }: BoardState, config: BeamConfig, width: number) {
    const { laneBytes, chunks } =
      config.groupWeights || config.learned ? GROUPS_SHAPE : shapeOf(board);
    const capacity = width * CHILDREN_PER_PARENT + SPARE_CHILDREN;
    const scored = rules === 'samegame';
    const novelty = config.novelty * POINT;
    const handle = kernel.newBeam(laneBytes, chunks, scored, width, capacity, novelty);
    (config.mirrored ? board.columns.toReversed() : board.columns).forEach((stack, column) => {
      stack.forEach((symbol, level) => {
        kernel.placeInBeam(handle, column, level, config.symbols.indexOf(symbol));
      });
    });
    config.groupWeights?.forEach((weight, symbol) => {
      kernel.setGroupWeight(handle, symbol, Math.round(weight * POINT));
    });
    if (config.learned) useNetwork(kernel, handle, config.learned);
    this.upperBound = kernel.upperBound(handle, 0);
    this.kernel = kernel;
    this.handle = handle;
    this.config = config;
    this.columns = board.columns.length;
    this.cost = chunks * (config.learned ? NETWORK_COST : 1);
    this.squaresAtStart = this.squaresToClear;
  }

  /**
   * Ranks a position higher by so many points for each column that it shares with one of these
   * boards. Only for a beam with large groups or the network.
   */
  favour(boards: readonly Board[], points: number): void {
    const { kernel, handle, config } = this;
    for (const { columns } of boards) {
      (config.mirrored ? columns.toReversed() : columns).forEach((stack, column) => {
        const numbers = stack.map((symbol) => config.symbols.indexOf(symbol));
        const [ones, twos, fours] = [planeOf(numbers, 0), planeOf(numbers, 1), planeOf(numbers, 2)];
        kernel.favour(handle, column, stack.length, ones, twos, fours, Math.round(points * POINT));
      });
    }
  }

  /** True while nothing has been dropped, so that the best line seen is the best there is. */
  get exhaustive(): boolean {
    return this.kernel.wasTruncated(this.handle) === 0;
  }

  /** How far the game has to go, judged by the position in the middle of the layer. */
  get squaresToClear(): number {
    return this.kernel.squaresToClear(this.handle, this.size >> 1);
  }

  /**
   * Makes every child of the last layer, yielding the work as it is done: one for each chunk of
   * each position. Gives the best line that ends here, if it is worth more than `toBeat`.
   */
  *expand(toBeat: number): Generator<number, MoveSequence | undefined, void> {
    const { kernel, handle } = this;
    const reach = this.exhaustive ? this.columns : this.reach();
    this.weigh(weightsAt(this.config.weights, this.squaresToClear));
    kernel.beginLayer(handle, toBeat);
    for (let from = 0; from < this.size; from += PARENTS_PER_CALL) {
      const to = Math.min(from + PARENTS_PER_CALL, this.size);
      yield kernel.expand(handle, from, to, reach) * this.cost;
    }
    const link = kernel.bestLink(handle);
    if (link < 0) return undefined;
    const moves = this.pathTo(link).map((step) => step % SQUARES);
    return { value: kernel.bestValue(handle), moves, mirrored: this.config.mirrored };
  }

  /** The best of the children become the next layer. It yields its work as `expand` does. */
  *narrow(width: number): Generator<number, void, void> {
    const { kernel, handle } = this;
    const children = kernel.childCount(handle);
    if (children > width) {
      kernel.sortChildren(handle);
      for (let from = 0; from < children; from += CHILDREN_PER_CALL) {
        const to = Math.min(from + CHILDREN_PER_CALL, children);
        kernel.rewardNovelty(handle, from, to);
        yield ((to - from) * this.cost) >> 2;
      }
    }
    this.size = kernel.keepBest(handle, width);
    const links = new Int32Array(kernel.memory.buffer, kernel.linksAddress(handle), this.size);
    this.layers.push(links.slice());
  }

  /** The features of each position in the last layer, for learning their weights. */
  features(): number[][] {
    const rows = Array.from({ length: this.size }, (): number[] => []);
    for (const feature of FEATURES) {
      this.weigh(FEATURES.map((other) => (other === feature ? 1 / POINT : 0)));
      for (const [index, row] of rows.entries())
        row.push(this.kernel.parentValue(this.handle, index));
    }
    return rows;
  }

  /**
   * Moves far apart do not affect each other, so little is lost by clearing from one side to the
   * other, and each position has half as many children.
   */
  private reach(): number {
    const cleared = 1 - this.squaresToClear / Math.max(1, this.squaresAtStart);
    return Math.floor(this.config.reach + this.columns * cleared);
  }

  private weigh(weights: readonly number[]): void {
    weights.forEach((weight, feature) => {
      this.kernel.setWeight(this.handle, feature, Math.round(weight * POINT));
    });
  }

  /** The links from the start to a child of the last layer. */
  private pathTo(link: number): number[] {
    const path = [link];
    for (const layer of this.layers.toReversed()) {
      path.unshift(layer[Math.floor((path[0] ?? 0) / SQUARES)] ?? 0);
    }
    return path;
  }
}

function useNetwork(kernel: Kernel, handle: Handle, config: LearnedConfig): void {
  const { network, networkWeight, secondWeight, groupWeight } = config;
  const address = kernel.useNetwork(
    handle,
    Math.round(networkWeight * POINT),
    Math.round(secondWeight * POINT),
    Math.round(groupWeight * POINT),
  );
  new Uint8Array(kernel.memory.buffer, address).set(network);
}

/** One bit of each symbol's number, up a column. */
function planeOf(symbols: readonly number[], bit: number): number {
  return symbols.reduce((plane, symbol, level) => plane | (((symbol >> bit) & 1) << level), 0);
}

/** A column takes the narrowest lane that holds the tallest, and 16 bytes of lanes make a chunk. */
function shapeOf({ columns }: Board): { laneBytes: number; chunks: number } {
  const tallest = Math.max(...columns.map((stack) => stack.length));
  const laneBytes = tallest <= 8 ? 1 : tallest <= 16 ? 2 : 4;
  return { laneBytes, chunks: Math.ceil((columns.length * laneBytes) / 16) };
}
