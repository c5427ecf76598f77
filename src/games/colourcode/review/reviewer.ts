import type { Reviewer } from '../../reviewer.ts';
import type { Types } from '../analysis.ts';
import { markedScene } from './scene.ts';
import { describe } from './text.ts';
import { type TileVerdict, verdicts } from './verdicts.ts';
import { markedBoard } from './view.ts';

export const reviewer: Reviewer<Types, TileVerdict> = {
  verdicts,
  describe,
  board: markedBoard,
  scene: markedScene,
};
