/** Rows of the network's weights as 32-bit floats. */
import { CHANNELS } from '../../../../src/solver/kernel/network';

export const FLOAT_ROW_BYTES = CHANNELS * 4;

export function zeroed(bytes: i32): usize {
  const address = (heap.alloc(bytes + 64) + 63) & ~63;
  memory.fill(address, 0, bytes);
  return address;
}

export function get(floats: usize, index: i32): f32 {
  return load<f32>(floats + index * 4);
}

export function put(floats: usize, index: i32, value: f32): void {
  store<f32>(floats + index * 4, value);
}

export function addRow(to: usize, from: usize): void {
  for (let at = 0; at < FLOAT_ROW_BYTES; at += 64) {
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
    v128.store(to + at, f32x4.add(v128.load(to + at, 16), v128.load(from + at, 16)), 16);
    v128.store(to + at, f32x4.add(v128.load(to + at, 32), v128.load(from + at, 32)), 32);
    v128.store(to + at, f32x4.add(v128.load(to + at, 48), v128.load(from + at, 48)), 48);
  }
}

export function addScaled(to: usize, from: usize, scale: f32): void {
  for (let at = 0; at < FLOAT_ROW_BYTES; at += 16) {
    const scaled = f32x4.mul(v128.load(from + at), f32x4.splat(scale));
    v128.store(to + at, f32x4.add(v128.load(to + at), scaled));
  }
}

export function dot(a: usize, b: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < FLOAT_ROW_BYTES; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
  const halves = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
