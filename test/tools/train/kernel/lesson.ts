import { Node } from '../../../../src/solver/kernel/node';
import { Learner } from './learner';

const POINT: f32 = 64;
/** How much of a child's error is passed back to its parent: the lambda of TD(lambda). */
const LAMBDA: f32 = 0.75;
/** A beam compares only the positions of a layer, so this share of their mean error is ignored. */
const IGNORED: f32 = 0.8;
/** An error of more points than this counts as this many. */
const MAX_ERROR: f32 = 300;

/** A position that the beam kept. */
@unmanaged
class Position {
  node: Node;
  /** What the network gave it, and then what its best move turned out to be worth. */
  value: f32;
  target: f32;
  /** Which child of the layer before it was. */
  child: i32;
}

/** A move from a position, to a child of its layer or, as -1, to the end of the game. */
@unmanaged
class Step {
  position: i32;
  child: i32;
  value: f32;
}

/** Where a layer's positions and steps lie. */
@unmanaged
class Layer {
  from: i32;
  to: i32;
  firstStep: i32;
}

/** The record of one beam, and what it says about the network's estimates. */
@unmanaged
export class Lesson {
  positions: i32 = 0;
  private steps: i32 = 0;
  private layers: i32 = 0;
  private positionList: usize;
  private stepList: usize;
  private layerList: usize;

  constructor(width: i32, moves: i32) {
    this.positionList = heap.alloc(moves * width * offsetof<Position>());
    this.stepList = heap.alloc(moves * width * moves * offsetof<Step>());
    this.layerList = heap.alloc(moves * offsetof<Layer>());
  }

  clear(): void {
    this.positions = 0;
    this.steps = 0;
    this.layers = 0;
  }

  beginLayer(from: i32, to: i32): void {
    const layer = this.layer(this.layers++);
    layer.from = from;
    layer.to = to;
    layer.firstStep = this.steps;
  }

  addPosition(node: Node, value: i32, child: i32): void {
    const position = this.position(this.positions++);
    position.node = node;
    position.value = <f32>value / POINT;
    position.target = -Infinity;
    position.child = child;
  }

  addStep(position: i32, child: i32, value: i32): void {
    const step = this.step(this.steps++);
    step.position = position;
    step.child = child;
    step.value = <f32>value / POINT;
  }

  /** From the last layer back, gives the learner each position's error. */
  teach(learner: Learner): void {
    let lastStep = this.steps;
    let nextEnd = this.positions;
    for (let depth = this.layers - 1; depth >= 0; depth--) {
      const layer = this.layer(depth);
      for (let index = layer.firstStep; index < lastStep; index++) {
        const step = this.step(index);
        const position = this.position(step.position);
        const worth = step.value - LAMBDA * this.errorOf(step.child, layer.to, nextEnd);
        position.target = max(position.target, worth);
      }
      this.teachLayer(layer, learner);
      lastStep = layer.firstStep;
      nextEnd = layer.to;
    }
    learner.emptySlots();
  }

  /** By how much a child was overrated, if it is among these positions. Otherwise 0. */
  private errorOf(child: i32, from: i32, to: i32): f32 {
    for (let index = from; index < to; index++) {
      const position = this.position(index);
      if (position.child === child) return position.value - position.target;
    }
    return 0;
  }

  private teachLayer(layer: Layer, learner: Learner): void {
    let sum: f32 = 0;
    for (let index = layer.from; index < layer.to; index++) {
      sum += this.position(index).value - this.position(index).target;
    }
    const shared = (IGNORED * sum) / <f32>(layer.to - layer.from);
    for (let index = layer.from; index < layer.to; index++) {
      const position = this.position(index);
      const error = max(-MAX_ERROR, min(MAX_ERROR, position.value - position.target - shared));
      learner.addGradient(position.node, error);
    }
  }

  private position(index: i32): Position {
    return changetype<Position>(this.positionList + index * offsetof<Position>());
  }

  private step(index: i32): Step {
    return changetype<Step>(this.stepList + index * offsetof<Step>());
  }

  private layer(index: i32): Layer {
    return changetype<Layer>(this.layerList + index * offsetof<Layer>());
  }
}
