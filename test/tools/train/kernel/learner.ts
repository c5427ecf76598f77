import {
  CHANNELS,
  FIRST_HIDDEN_ROW,
  FIRST_TOTAL_ROW,
  Network,
  OUTPUT_ROW,
  ROW_BYTES,
  ROWS,
} from '../../../../src/solver/kernel/network';
import { Node } from '../../../../src/solver/kernel/node';
import { LOOKUP_BYTES, LOOKUPS } from '../../../../src/solver/kernel/patterns';
import { TOTALS } from '../../../../src/solver/kernel/totals';
import { addRow, addScaled, dot, FLOAT_ROW_BYTES, get, put, zeroed } from './floats';

/** The integer that stands for 1 in each part of the network. */
const PATTERN_ONE: f32 = 128;
const INPUT_ONE: f32 = 1024;
const HIDDEN_ONE: f32 = 512;
const LAYER_ONE: f32 = 1024;
/** An output of 1 is this many points. */
const POINTS: f32 = 256;
const SLOT_BITS = 12;

/** A column whose errors are being added up. */
@unmanaged
class Slot {
  key: u32;
  node: Node | null;
  column: i32;
  saved: i32;
  second: i32;
}

/** Gradient descent for a network. It holds the weights as floats, and rounds them into it. */
@unmanaged
export class Learner {
  weights: usize = zeroed(ROWS * FLOAT_ROW_BYTES);
  private gradients: usize = zeroed(ROWS * FLOAT_ROW_BYTES);
  /** The running mean of the square of each gradient. */
  private squares: usize = zeroed(ROWS * FLOAT_ROW_BYTES);
  /** A byte for each row, set if it has a gradient. */
  private touched: usize = zeroed(ROWS);
  /** A game's positions share most columns, so a column's errors are summed before they are used. */
  private slots: usize = zeroed(offsetof<Slot>() << SLOT_BITS);
  private slotErrors: usize = zeroed(FLOAT_ROW_BYTES << SLOT_BITS);
  private hiddenErrors: usize = zeroed(FLOAT_ROW_BYTES);
  private inputErrors: usize = zeroed(FLOAT_ROW_BYTES);
  private squareErrors: usize = zeroed(FLOAT_ROW_BYTES);

  constructor(private network: Network) {
    for (let at = 0; at < ROWS * CHANNELS; at++) put(this.squares, at, 0.01);
  }

  /** Adds the gradient for a position that was valued too high by so many points. */
  addGradient(node: Node, points: f32): void {
    const network = this.network;
    const error = points / POINTS;
    network.estimate(node);

    const output = this.gradientsOf(OUTPUT_ROW);
    for (let unit = 0; unit < CHANNELS; unit++) {
      const active = <f32>load<i16>(network.hidden + unit * 2) / HIDDEN_ONE;
      put(output, unit, get(output, unit) + error * active);
      put(this.hiddenErrors, unit, active > 0 ? error * get(this.weightsOf(OUTPUT_ROW), unit) : 0);
    }
    for (let total = 0; total < TOTALS; total++) {
      addRow(this.gradientsOf(FIRST_TOTAL_ROW + network.totals.row(total)), this.hiddenErrors);
    }
    for (let input = 0; input < CHANNELS; input++) {
      const row = FIRST_HIDDEN_ROW + input;
      const value = <f32>load<i16>(network.inputs + input * 2) / INPUT_ONE;
      addScaled(this.gradientsOf(row), this.hiddenErrors, value);
      const back = dot(this.weightsOf(row), this.hiddenErrors);
      put(this.inputErrors, input, (back * PATTERN_ONE) / INPUT_ONE);
    }
    for (let column = 0; column < node.columns; column++) this.addToSlot(node, column);
  }

  /** Passes the errors in the slots on to the patterns. The positions are then no longer needed. */
  emptySlots(): void {
    for (let index = 0; index < 1 << SLOT_BITS; index++) this.emptySlot(index);
  }

  /** One step of RMSProp, on the rows that have gradients. */
  descend(rate: f32): void {
    for (let row = 0; row < ROWS; row++) {
      if (!load<bool>(this.touched + row)) continue;
      store<bool>(this.touched + row, false);
      for (let at = row * FLOAT_ROW_BYTES; at < (row + 1) * FLOAT_ROW_BYTES; at += 16) {
        const gradient = v128.load(this.gradients + at);
        const old = v128.load(this.squares + at);
        // The addition also keeps the mean from decaying into slow subnormal numbers.
        const latest = f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(1e-4));
        const square = f32x4.add(old, f32x4.mul(f32x4.sub(latest, old), f32x4.splat(0.01)));
        const step = f32x4.div(f32x4.mul(gradient, f32x4.splat(rate)), f32x4.sqrt(square));
        v128.store(this.squares + at, square);
        v128.store(this.weights + at, f32x4.sub(v128.load(this.weights + at), step));
        v128.store(this.gradients + at, f32x4.splat(0));
      }
      this.roundRow(row);
    }
    this.network.clearCache();
  }

  /** Gives the network all the weights, after the host has changed them. */
  round(): void {
    for (let row = 0; row < ROWS; row++) this.roundRow(row);
    this.network.clearCache();
  }

  private roundRow(row: i32): void {
    const from = this.weightsOf(row);
    const input = row - FIRST_HIDDEN_ROW;
    if (input >= 0 && input < CHANNELS) {
      const to = this.network.weights + (row - (input & 1)) * ROW_BYTES + (input & 1) * 2;
      for (let unit = 0; unit < CHANNELS; unit++) {
        store<i16>(to + unit * 4, <i32>nearest(get(from, unit) * LAYER_ONE));
      }
      return;
    }
    const one = row < FIRST_TOTAL_ROW ? PATTERN_ONE : row < OUTPUT_ROW ? HIDDEN_ONE : LAYER_ONE;
    for (let at = 0; at < ROW_BYTES; at += 16) {
      const low = roundFour(from + at * 2, one);
      const lanes = i16x8.narrow_i32x4_s(low, roundFour(from + at * 2 + 16, one));
      v128.store(this.network.weights + row * ROW_BYTES + at, lanes);
    }
  }

  private addToSlot(node: Node, column: i32): void {
    const key = load<u32>(this.network.keys + column * 4);
    const index = <i32>(key >> (32 - SLOT_BITS));
    const slot = this.slot(index);
    if (slot.key !== key) {
      this.emptySlot(index);
      slot.key = key;
      slot.node = node;
      slot.column = column;
      slot.saved = this.network.totals.saved;
      slot.second = this.network.totals.second;
    }
    addRow(this.slotErrors + index * FLOAT_ROW_BYTES, this.inputErrors);
  }

  /** Adds a column's errors to the rows of each of its squares, in the channels that were positive. */
  private emptySlot(index: i32): void {
    const slot = this.slot(index);
    const node = slot.node;
    if (!node) return;
    const patterns = this.network.patterns;
    const errors = this.slotErrors + index * FLOAT_ROW_BYTES;
    const height = patterns.list(node, slot.column, slot.saved, slot.second);
    for (let square = patterns.rows; square < patterns.rows + height * 2; square += 2) {
      for (let at = 0; at < ROW_BYTES; at += 16) {
        let sum = i16x8.splat(0);
        for (let lookup = 0; lookup < LOOKUPS; lookup++) {
          const row = <usize>load<u16>(square + lookup * LOOKUP_BYTES);
          sum = i16x8.add(sum, v128.load(this.network.weights + row * ROW_BYTES + at));
        }
        const positive = i16x8.gt_s(sum, i16x8.splat(0));
        const low = v128.and(v128.load(errors + at * 2), i32x4.extend_low_i16x8_s(positive));
        const high = v128.and(v128.load(errors + at * 2, 16), i32x4.extend_high_i16x8_s(positive));
        v128.store(this.squareErrors + at * 2, low);
        v128.store(this.squareErrors + at * 2, high, 16);
      }
      for (let lookup = 0; lookup < LOOKUPS; lookup++) {
        addRow(this.gradientsOf(load<u16>(square + lookup * LOOKUP_BYTES)), this.squareErrors);
      }
    }
    for (let at = 0; at < FLOAT_ROW_BYTES; at += 16) v128.store(errors + at, f32x4.splat(0));
    slot.key = 0;
    slot.node = null;
  }

  private slot(index: i32): Slot {
    return changetype<Slot>(this.slots + index * offsetof<Slot>());
  }

  private weightsOf(row: i32): usize {
    return this.weights + row * FLOAT_ROW_BYTES;
  }

  /** The row's gradients, for adding to. */
  private gradientsOf(row: i32): usize {
    store<bool>(this.touched + row, true);
    return this.gradients + row * FLOAT_ROW_BYTES;
  }
}

function roundFour(floats: usize, one: f32): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(floats), f32x4.splat(one))));
}
