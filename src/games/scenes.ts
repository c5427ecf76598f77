// Each game's pictures for the full screen. They are listed apart, so that the line mode never loads them.
import type { Scene, SceneOptions } from '../screen/scene.ts';
import { markedScene as markedColourCode } from './colourcode/review/scene.ts';
import { scene as colourCode } from './colourcode/scene/scene.ts';
import { markedScene as markedGridMatch } from './gridmatch/review/scene.ts';
import { scene as gridMatch } from './gridmatch/scene/scene.ts';
import { markedScene as markedMemory, scene as memory } from './memory/scene/scene.ts';
import type { Marks } from './reviewer.ts';

interface Scenes {
  plain(state: unknown, options: SceneOptions): Scene;
  /** With moves and the reason for a mistake marked, for a review and the coach. */
  marked(state: unknown, marks: Marks, options: SceneOptions): Scene;
}

/** Scenes by game id. A game with no scene is drawn from its `text.board`. */
export const SCENES: Readonly<Record<string, Scenes | undefined>> = {
  gridmatch: { plain: gridMatch, marked: markedGridMatch },
  colourcode: { plain: colourCode, marked: markedColourCode },
  memory: { plain: memory, marked: markedMemory },
};
