/**
 * The solver's inner loops, in AssemblyScript: TypeScript's syntax over WebAssembly's types, which
 * gives them 128-bit vectors. These are the functions that ../kernel.ts declares. An instance
 * holds one search at a time, and starting a new one frees the last.
 */
import { Beam } from './beam';
import { ExactSearch } from './exact-search';
import { LargeGroups } from './large-groups';
import { LearnedEvaluator } from './learned-evaluator';
import { MoveFilter } from './move-filter';

/** The network keeps 2 MB of columns' sums. More was no quicker. */
const CACHE_BITS = 15;

export function newExactSearch(): ExactSearch {
  heap.reset();
  return new ExactSearch();
}

export function placeInExactSearch(
  search: ExactSearch,
  column: i32,
  level: i32,
  symbol: i32,
): void {
  search.place(column, level, symbol);
}

export function advanceExactSearch(search: ExactSearch, moves: i32, leftToBeat: i32): bool {
  search.best = min(search.best, leftToBeat);
  return search.advance(moves);
}

export function exactLeft(search: ExactSearch): i32 {
  return search.best;
}

export function exactLength(search: ExactSearch): i32 {
  return search.length;
}

export function exactMove(search: ExactSearch, index: i32): i32 {
  return search.moveAt(index);
}

export function newBeam(
  laneBytes: i32,
  chunks: i32,
  scored: bool,
  width: i32,
  capacity: i32,
  novelty: i32,
): Beam {
  heap.reset();
  return new Beam(laneBytes, chunks, scored, width, capacity, novelty);
}

export function placeInBeam(beam: Beam, column: i32, level: i32, symbol: i32): void {
  if (beam.laneBytes === 1) beam.parent(0).place<u8>(column, level, symbol);
  else if (beam.laneBytes === 2) beam.parent(0).place<u16>(column, level, symbol);
  else beam.parent(0).place<u32>(column, level, symbol);
}

export function setWeight(beam: Beam, feature: i32, weight: i32): void {
  beam.evaluator.setWeight(feature, weight);
}

export function setGroupWeight(beam: Beam, symbol: i32, weight: i32): void {
  const set = beam.largeGroups;
  const largeGroups = set ? set : new LargeGroups();
  largeGroups.setWeight(symbol, weight);
  beam.largeGroups = largeGroups;
}

/** Makes the beam use the network, and gives the address to copy its weights to. */
export function useNetwork(
  beam: Beam,
  networkWeight: i32,
  secondWeight: i32,
  groupWeight: i32,
): usize {
  const learned = new LearnedEvaluator(CACHE_BITS);
  learned.networkWeight = networkWeight;
  learned.secondWeight = secondWeight;
  learned.groupWeight = groupWeight;
  beam.filter = new MoveFilter(learned);
  beam.learned = learned;
  return learned.network.weights;
}

export function favour(
  beam: Beam,
  column: i32,
  height: i32,
  ones: i16,
  twos: i16,
  fours: i16,
  bonus: i16,
): void {
  const filled = (1 << height) - 1;
  beam.ranking.favour(column, <i16>filled, ones, twos, fours, bonus);
}

export function beginLayer(beam: Beam, valueToBeat: i32): void {
  beam.best = valueToBeat;
  beam.beginLayer();
}

export function expand(beam: Beam, from: i32, to: i32, reach: i32): i32 {
  let tried = 0;
  for (let index = from; index < to; index++) {
    if (beam.laneBytes === 1) tried += beam.expand<u8>(index, reach);
    else if (beam.laneBytes === 2) tried += beam.expand<u16>(index, reach);
    else tried += beam.expand<u32>(index, reach);
  }
  return tried;
}

export function sortChildren(beam: Beam): void {
  beam.sort();
}

export function rewardNovelty(beam: Beam, from: i32, to: i32): void {
  beam.rewardNovelty(from, to);
}

export function keepBest(beam: Beam, width: i32): i32 {
  beam.keep(width);
  return beam.parentCount;
}

export function childCount(beam: Beam): i32 {
  return beam.childCount;
}

export function bestValue(beam: Beam): i32 {
  return beam.best;
}

export function bestLink(beam: Beam): i32 {
  return beam.bestLink;
}

export function wasTruncated(beam: Beam): bool {
  return beam.truncated;
}

export function linksAddress(beam: Beam): usize {
  return beam.links;
}

export function upperBound(beam: Beam, index: i32): i32 {
  return beam.parent(index).upperBound(beam.scored);
}

export function squaresToClear(beam: Beam, index: i32): i32 {
  return beam.evaluator.squaresToClear(beam.parent(index));
}

export function parentValue(beam: Beam, index: i32): i32 {
  if (beam.laneBytes === 1) return beam.evaluate<u8>(beam.parent(index));
  if (beam.laneBytes === 2) return beam.evaluate<u16>(beam.parent(index));
  return beam.evaluate<u32>(beam.parent(index));
}
