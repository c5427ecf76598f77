/**
 * The solver's inner loops, in AssemblyScript: TypeScript's syntax over WebAssembly's types, which
 * gives them 128-bit vectors. These are the functions that ../kernel.ts declares. An instance
 * holds one search at a time, and starting a new one frees the last.
 */
import { Beam } from './beam';
import { Proof } from './proof';

export function newProof(): Proof {
  heap.reset();
  return new Proof();
}

export function placeInProof(proof: Proof, column: i32, level: i32, symbol: i32): void {
  proof.place(column, level, symbol);
}

export function advanceProof(proof: Proof, moves: i32, leftToBeat: i32): bool {
  proof.best = min(proof.best, leftToBeat);
  return proof.advance(moves);
}

export function proofLeft(proof: Proof): i32 {
  return proof.best;
}

export function proofLength(proof: Proof): i32 {
  return proof.length;
}

export function proofMove(proof: Proof, index: i32): i32 {
  return proof.moveAt(index);
}

export function newBeam(
  laneBytes: i32,
  strips: i32,
  scored: bool,
  width: i32,
  capacity: i32,
  novelty: i32,
): Beam {
  heap.reset();
  return new Beam(laneBytes, strips, scored, width, capacity, novelty);
}

export function placeInBeam(beam: Beam, column: i32, level: i32, symbol: i32): void {
  if (beam.laneBytes === 1) beam.place<u8>(column, level, symbol);
  else if (beam.laneBytes === 2) beam.place<u16>(column, level, symbol);
  else beam.place<u32>(column, level, symbol);
}

export function setWeight(beam: Beam, feature: i32, weight: i32): void {
  beam.judge.setWeight(feature, weight);
}

export function beginLayer(beam: Beam, worthToBeat: i32): void {
  beam.best = worthToBeat;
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

export function bestWorth(beam: Beam): i32 {
  return beam.best;
}

export function bestLink(beam: Beam): i32 {
  return beam.bestLink;
}

export function isLossy(beam: Beam): bool {
  return beam.lossy;
}

export function linksAddress(beam: Beam): usize {
  return beam.links;
}

export function ceiling(beam: Beam, index: i32): i32 {
  return beam.parent(index).ceiling(beam.scored);
}

export function squaresToClear(beam: Beam, index: i32): i32 {
  return beam.judge.squaresToClear(beam.parent(index));
}

export function parentValue(beam: Beam, index: i32): i32 {
  if (beam.laneBytes === 1) return beam.judge.value<u8>(beam.parent(index));
  if (beam.laneBytes === 2) return beam.judge.value<u16>(beam.parent(index));
  return beam.judge.value<u32>(beam.parent(index));
}
