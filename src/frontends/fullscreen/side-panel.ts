import { formatDuration } from '../../base/format.ts';
import type { Game, Stat } from '../../games/game.ts';
import { recordedVariant, variantKey } from '../../ledger/record.ts';
import { type Box, boxAt, rowOf } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { drawLine, label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import type { Detail } from '../../screen/scene.ts';
import { lineWidth } from '../../screen/text.ts';
import { elapsedSeconds, isAtStart, isOver, type Round } from '../../session/round.ts';
import { trackOf } from '../../session/session.ts';
import { offersPar } from '../background-par.ts';
import { describeStanding } from '../text/trend.ts';
import type { RenderContext } from './ui-state.ts';

/** The player's best at this game and level, in words. */
export function personalBest(
  game: Game,
  options: unknown,
  { stats, session }: RenderContext,
): string | undefined {
  const variant = recordedVariant({ game, options });
  const key = variantKey({ game: game.info.id, options: variant });
  const level = stats?.find(session.player)?.levels.get(key);
  return level?.top && describeStanding(level.top, level.scale, session.games);
}

/** The side panel. During an animation, `state` is not yet the round's current state. */
export function drawPanel(
  canvas: Canvas,
  box: Box,
  round: Round,
  { state, details }: { state: unknown; details: readonly Detail[] },
  context: RenderContext,
): void {
  if (box.height === 0) return;
  const { game, log } = round;
  const { par } = context;
  const track = trackOf(context.session, round);
  const best = track.hasBests ? personalBest(game, round.options, context) : undefined;
  const parStat: Stat = [par?.proven === false ? 'Best found' : 'Par', `${par?.value ?? '?'}`];
  const aim = game.text.aim?.(state);
  // Until the first move the message says the aim.
  const aimStats: Stat[] = aim && !isOver(round) && !isAtStart(round) ? [['Aim', aim]] : [];
  const ownStats = game.text.stats(state, context.session.player);
  const figures: Stat[] = [
    log.now.outcome ? ['Moves', `${log.now.moves}`] : ['Move', `${log.now.moves + 1}`],
    ...ownStats,
    ...(!aim && offersPar(round) ? [parStat] : []),
    ['Time', formatDuration(elapsedSeconds(round, context.now))],
    ...aimStats,
    ...(best === undefined ? [] : [['Best', best] as const]),
  ];

  const inside = boxAt(box.x + 2, box.y + 1, box.width - 3, box.height - 2);
  const tooWide = ([name, value]: Stat): boolean => lineWidth(`${name} ${value}`) > inside.width;
  const caption = track.text.caption?.(round);
  const idea = caption && !isOver(round) ? wrap(caption, inside.width) : [];
  const ideaRow = inside.height - 1 - idea.length;
  for (const [row, text] of idea.entries())
    label(canvas, rowOf(inside, ideaRow + row), text, { foreground: 'cyan' });
  // Each figure gets two rows if there is room, so that a growing figure moves no other.
  // The aim is counted before it is shown, so that the first move does not close up the rows.
  const spaced =
    2 * (figures.length + (aim && aimStats.length === 0 ? 1 : 0)) + details.length <= ideaRow;
  // In ASCII mode, leave out the divider, which would look like part of the board.
  for (let y = inside.y; context.pixels && y < inside.y + inside.height; y++) {
    canvas.write({ x: box.x, y }, '│', { foreground: 'line' });
  }
  let row = 0;
  for (const figure of figures) {
    const below = tooWide(figure) ? 1 : 0;
    if (row + below >= inside.height) break;
    label(canvas, rowOf(inside, row), figure[0], { foreground: 'dim' });
    label(canvas, rowOf(inside, row + below), figure[1], { bold: true }, 'right');
    for (const [name, value] of figure === ownStats.at(-1) ? details : []) {
      row++;
      drawLine(canvas, rowOf(inside, row), name);
      label(canvas, rowOf(inside, row), value, {}, 'right');
    }
    row += spaced ? 2 : 1 + below;
  }
}
