import type { Game } from '../../games/game.ts';
import type { Marks } from '../../games/reviewer.ts';
import { SCENES } from '../../games/scenes.ts';
import { type Box, boxAt, centred, contains, rowOf } from '../../screen/box.ts';
import { drawLine } from '../../screen/draw.ts';
import { HIGHLIGHT } from '../../screen/paint.ts';
import type { Hotspot, Scene, SceneOptions } from '../../screen/scene.ts';
import { lineWidth, type StyledLine, spansOf } from '../../screen/text.ts';

/** A clickable span, with its position on the screen. */
interface Target {
  readonly line: string;
  readonly text: string;
  readonly box: Box;
}

export function sceneOf(game: Game, state: unknown, options: SceneOptions, marks?: Marks): Scene {
  const scenes = SCENES[game.info.id];
  if (!scenes) return textScene(game, state, options);
  return marks ? scenes.marked(state, marks, options) : scenes.plain(state, options);
}

/** The fallback scene: the game's text view, in which every target is a hotspot. */
function textScene(game: Game, state: unknown, { room, player }: SceneOptions): Scene {
  const lines = game.text.board(state, player);
  const minSize = { width: Math.max(0, ...lines.map(lineWidth)), height: lines.length };
  const page = centred(minSize, room);
  const targets = lines.flatMap((line, row) => targetsIn(line, rowOf(page, row)));
  const hotspots = hotspotsOf(targets);
  return {
    minSize,
    hotspots,
    caption: () => (game.rules.isOver(state) ? '' : game.text.prompt(state, player)),
    draw(canvas, pointed) {
      for (const [row, line] of lines.entries()) drawLine(canvas, rowOf(page, row), line);
      const hotspot = hotspots.find(({ id }) => id === pointed);
      for (const { line, text, box } of targets) {
        if (line === hotspot?.act && contains(hotspot.box, box)) canvas.write(box, text, HIGHLIGHT);
      }
    },
  };
}

function targetsIn(line: StyledLine, row: Box): Target[] {
  let { x } = row;
  return spansOf(line).flatMap(({ text, target }) => {
    const box = boxAt(x, row.y, lineWidth(text));
    x += box.width;
    return target === undefined || text === '' ? [] : [{ line: target, text, box }];
  });
}

/** Spans that touch and type the same line are one hotspot, as the rows of a card are. */
function hotspotsOf(targets: readonly Target[]): Hotspot[] {
  const hotspots: Hotspot[] = [];
  for (const { line, box } of targets) {
    const at = hotspots.findIndex((hotspot) => hotspot.act === line && touches(hotspot.box, box));
    const hotspot = hotspots[at];
    if (hotspot) hotspots[at] = { ...hotspot, box: around(hotspot.box, box) };
    else hotspots.push({ id: `${box.x},${box.y}`, box, act: line });
  }
  return hotspots;
}

function touches(a: Box, b: Box): boolean {
  const both = around(a, b);
  return both.width <= a.width + b.width && both.height <= a.height + b.height;
}

function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const right = Math.max(a.x + a.width, b.x + b.width);
  return boxAt(x, y, right - x, Math.max(a.y + a.height, b.y + b.height) - y);
}
