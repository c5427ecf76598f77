/** The trainer's inner loops, in AssemblyScript. They share the network with the solver's kernel. */
import { LearnedEvaluator } from '../../../../src/solver/kernel/learned-evaluator';
import { Game, MAX_MOVES } from './game';
import { Learner } from './learner';
import { Lesson } from './lesson';

export {
  CHANNELS,
  FIRST_HIDDEN_ROW,
  FIRST_TOTAL_ROW,
  ROWS,
} from '../../../../src/solver/kernel/network';
export { PATTERN_BITS } from '../../../../src/solver/kernel/patterns';

const CACHE_BITS = 11;

@unmanaged
class Trainer {
  evaluator: LearnedEvaluator;
  learner: Learner;
  lesson: Lesson;
  game: Game;

  constructor(width: i32, novelty: i32) {
    const evaluator = new LearnedEvaluator(CACHE_BITS);
    const lesson = new Lesson(width, MAX_MOVES);
    this.evaluator = evaluator;
    this.learner = new Learner(evaluator.network);
    this.lesson = lesson;
    this.game = new Game(evaluator, lesson, width, novelty);
  }
}

export function newTrainer(width: i32, novelty: i32): Trainer {
  return new Trainer(width, novelty);
}

export function setFines(trainer: Trainer, first: i32, later: i32, few: i32, credit: i32): void {
  const fines = trainer.game.fines;
  fines.first = first;
  fines.later = later;
  fines.few = few;
  fines.credit = credit;
}

export function place(trainer: Trainer, column: i32, level: i32, symbol: i32): void {
  trainer.game.place(column, level, symbol);
}

/** Plays the board that was placed, adds its gradients, and gives its result. */
export function playGame(trainer: Trainer, reach: i32): i32 {
  trainer.game.play(reach);
  trainer.lesson.teach(trainer.learner);
  trainer.game.clearBoard();
  return trainer.game.best;
}

export function descend(trainer: Trainer, rate: f32): void {
  trainer.learner.descend(rate);
}

export function floatsAddress(trainer: Trainer): usize {
  return trainer.learner.weights;
}

/** Rounds the floats into the network's weights, and gives the address of those. */
export function round(trainer: Trainer): usize {
  trainer.learner.round();
  return trainer.evaluator.network.weights;
}
