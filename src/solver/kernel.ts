import { KERNEL } from './kernel.built.ts';
import { SolverUnavailable } from './unavailable.ts';

/** Node has this global, but TypeScript declares it only along with the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

/** The address of a search in a kernel's memory. */
export type Handle = number;
type Flag = 0 | 1;

/** What kernel/index.ts exports. A kernel holds one search at a time. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };

  newExactSearch(): Handle;
  placeInExactSearch(search: Handle, column: number, level: number, symbol: number): void;
  advanceExactSearch(search: Handle, moves: number, leftToBeat: number): Flag;
  exactLeft(search: Handle): number;
  exactLength(search: Handle): number;
  exactMove(search: Handle, index: number): number;

  newBeam(
    laneBytes: number,
    chunks: number,
    scored: boolean,
    width: number,
    capacity: number,
    novelty: number,
  ): Handle;
  placeInBeam(beam: Handle, column: number, level: number, symbol: number): void;
  setWeight(beam: Handle, feature: number, weight: number): void;
  setGroupWeight(beam: Handle, symbol: number, weight: number): void;
  useNetwork(
    beam: Handle,
    networkWeight: number,
    secondWeight: number,
    groupWeight: number,
  ): number;
  favour(
    beam: Handle,
    column: number,
    height: number,
    ones: number,
    twos: number,
    fours: number,
    bonus: number,
  ): void;
  beginLayer(beam: Handle, valueToBeat: number): void;
  expand(beam: Handle, from: number, to: number, reach: number): number;
  sortChildren(beam: Handle): void;
  rewardNovelty(beam: Handle, from: number, to: number): void;
  keepBest(beam: Handle, width: number): number;
  childCount(beam: Handle): number;
  bestValue(beam: Handle): number;
  bestLink(beam: Handle): number;
  wasTruncated(beam: Handle): Flag;
  linksAddress(beam: Handle): number;
  upperBound(beam: Handle, index: number): number;
  squaresToClear(beam: Handle, index: number): number;
  parentValue(beam: Handle, index: number): number;
}

/** A kernel for each kind of search, made when first needed. Boards may use them in turn. */
export interface KernelPool {
  proof(): Kernel;
  beam(): Kernel;
}

export function createKernelPool(): KernelPool {
  const compiled = once(() => new WebAssembly.Module(Buffer.from(KERNEL, 'base64')));
  const instance = (): Kernel => {
    try {
      return new WebAssembly.Instance(compiled()).exports as Kernel;
    } catch (error) {
      // Node has no WebAssembly, the processor has no vectors, or there is no address space.
      throw new SolverUnavailable((error as Error).message);
    }
  };
  return { proof: once(instance), beam: once(instance) };
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
