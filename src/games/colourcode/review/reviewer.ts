import type { Reviewer } from '../../game.ts';
import type { Types } from '../analysis.ts';
import { judge, review, type TileVerdict } from './judge.ts';
import { markedScene } from './scene.ts';
import { describe, goal, nudge } from './text.ts';
import { markedBoard } from './view.ts';

export const reviewer: Reviewer<Types, TileVerdict> = {
  judge,
  review,
  isSetback: ({ wrong }) => wrong !== undefined,
  goal,
  nudge,
  describe,
  board: markedBoard,
  scene: markedScene,
};
