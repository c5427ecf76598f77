import { formatDuration } from '../../base/format.ts';
import type { Game, Stat } from '../../games/game.ts';
import { type Box, boxAt, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { label } from '../../screen/draw.ts';
import { lineWidth } from '../../screen/text.ts';
import { elapsedSeconds, type Round } from '../../session/round.ts';
import type { RenderContext } from './ui-state.ts';

/** The player's best at this game and level, in words. */
export function personalBest(
  game: Game,
  state: unknown,
  { tally, session }: RenderContext,
): string | undefined {
  const variant = game.variant(state);
  const levels = [...(tally.find(session.player)?.levels.values() ?? [])];
  const level = levels.find((kept) => kept.game === game.id && kept.options === variant);
  return level && level.best !== null ? level.scale.describe(level.best) : undefined;
}

/** The side panel, for the state on screen, which may be a step on the way to the round's own. */
export function drawPanel(
  canvas: Canvas,
  box: Box,
  round: Round,
  state: unknown,
  context: RenderContext,
): void {
  const { game, history } = round;
  const best = personalBest(game, state, context);
  const unknownPar: Stat = ['Par', round.moved ? '…' : '?'];
  const figures: Stat[] = [
    history.now.verdict ? ['Moves', `${history.now.moves}`] : ['Move', `${history.now.moves + 1}`],
    ...game.stats(state, context.session.player),
    ...(game.par ? [context.par ?? unknownPar] : []),
    ['Time', formatDuration(elapsedSeconds(round, context.now))],
    ...(best === undefined ? [] : [['Best', best] as const]),
  ];

  const inside = boxAt(box.x + 2, box.y + 1, box.width - 3, box.height - 2);
  const tooWide = ([name, value]: Stat): boolean => lineWidth(`${name} ${value}`) > inside.width;
  // Every figure is given two rows if there is room, so that none moves when another grows.
  const airy = 2 * figures.length < inside.height;
  // Among characters, a rule would be taken for a part of the game.
  for (let y = inside.y; context.pixels && y < inside.y + inside.height; y++) {
    canvas.write({ x: box.x, y }, '│', { foreground: 'line' });
  }
  let row = 0;
  for (const figure of figures) {
    const below = tooWide(figure) ? 1 : 0;
    if (row + below >= inside.height) break;
    label(canvas, rowOf(inside, row), figure[0], { foreground: 'dim' });
    label(canvas, rowOf(inside, row + below), figure[1], { bold: true }, 'right');
    row += airy ? 2 : 1 + below;
  }
  if (round.assisted) label(canvas, rowOf(inside, -1), 'assisted', { foreground: 'grey' }, 'right');
}
