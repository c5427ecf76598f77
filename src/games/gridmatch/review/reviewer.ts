import type { Reviewer } from '../../game.ts';
import type { Types } from '../analysis.ts';
import { judge, type MoveVerdict, mistakeToCoach, prepare, review } from './judge.ts';
import { markedScene } from './scene.ts';
import { describe, goal, nudge } from './text.ts';
import { markedBoard } from './view.ts';

export const reviewer: Reviewer<Types, MoveVerdict> = {
  judge,
  review,
  mistakeToCoach,
  prepare,
  goal,
  nudge,
  describe,
  board: markedBoard,
  scene: markedScene,
};
