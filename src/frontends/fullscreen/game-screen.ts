import type { ShownMistake } from '../../games/reviewer.ts';
import { type Box, boxAt, inset, rowOf, type Size } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import { clip, label } from '../../screen/draw.ts';
import { wrap } from '../../screen/layout.ts';
import type { Scene } from '../../screen/scene.ts';
import { lineWidth } from '../../screen/text.ts';
import {
  currentState,
  isAtStart,
  isForChild,
  isOver,
  marksInPlay,
  type Round,
} from '../../session/round.ts';
import { trackOf } from '../../session/session.ts';
import { describeAssistance } from '../text/stars.ts';
import { winLayer } from './child-screens.ts';
import { endingLayer } from './game-over.ts';
import { shortcutsFor } from './shortcuts.ts';
import { drawPanel } from './side-panel.ts';
import { sceneOf } from './text-scene.ts';
import type { Control, Keyframe, Layer, RenderContext, Shortcut } from './ui-state.ts';
import { wrapToBox } from './widgets.ts';

export const MESSAGE_ROWS = 2;
export const PANEL_COLUMNS = 20;
/** The heading, the message and the bar. */
const OTHER_ROWS = MESSAGE_ROWS + 2;
export const FRAME_TIME = 25;
/** How long the last position is seen before the end screen covers it. */
const LAST_LOOK = 450;

export interface GameScreen {
  readonly layers: readonly Layer[];
  /** What the bar offers. */
  readonly shortcuts: readonly Shortcut[];
  readonly needs: Size;
  /** When the screen will next change without any input. */
  readonly changesAt: number;
}

/** A game in play: its scene, the side panel and the message, and at last the end screen. */
export function layoutGameScreen(round: Round, context: RenderContext): GameScreen {
  const { ui, size, now, pixels, animated, session } = context;
  const forChild = isForChild(round);
  // A child's game has no side panel, with its clock and counts.
  const { room, notice } = regionsOf(size, forChild ? 0 : PANEL_COLUMNS);
  const frame: Keyframe = ui.keyframes.findLast(({ from }) => from <= now) ?? {
    from: 0,
    events: [],
    state: currentState(round),
  };
  const nextFrame = ui.keyframes.find(({ from }) => from > now);
  const state = nextFrame ? frame.state : currentState(round);
  const isUntouched = ui.cursors.board === undefined && ui.pointer?.layer !== 'board';
  const { move } = round.log.now;
  const options = {
    room,
    columns: size.width,
    pixels,
    player: session.player,
    page: ui.page,
    hint: ui.hint,
    lastMove: move === undefined ? undefined : round.game.rules.formatMove(move),
    isUntouched,
    selected: ui.selected,
    events: frame.events,
    before: animated ? frame.before : undefined,
  };
  const { mistake } = ui;
  const scene = sceneOf(round.game, state, options, mistake?.marks ?? marksInPlay(round));

  const panel = boxAt(
    room.width,
    room.y,
    PANEL_COLUMNS,
    (scene.fullWidthFromRow ?? notice.y) - room.y,
  );
  const reply = forChild && ui.refused ? '' : (frame.message ?? ui.message ?? guideFor(round));
  const message = mistake ? explain(mistake, scene) : reply;
  const shortcuts = readMore(message, notice);
  const board: Layer = {
    name: 'board',
    controls: scene.hotspots.filter((hotspot) => !isButton(hotspot)),
    buttons: [
      ...scene.hotspots.filter(isButton),
      ...shortcuts.map(({ act }) => ({ id: 'message', box: notice, act })),
    ],
    draw(canvas, pointed) {
      scene.draw(canvas, pointed, now - frame.from);
      drawHeading(canvas, round, context);
      if (!forChild)
        drawPanel(
          canvas,
          panel,
          round,
          { state, details: scene.details?.(pointed) ?? [] },
          context,
        );
      const isQuiet = nextFrame || isOver(round) || (isUntouched && isAtStart(round));
      const caption = isQuiet ? '' : scene.caption(pointed);
      const hasGuide = isAtStart(round) && message.endsWith(guideFor(round));
      const isReplaced = hasGuide && caption && scene.captionReplacesGuide;
      drawMessage(canvas, notice, isReplaced ? '' : message, caption, context);
      if (ending && lower) canvas.fill(lower, 'night');
    },
  };

  const stillAt = frame.from + (scene.durationMs ?? 0);
  const endsAt = nextFrame ? Infinity : stillAt + (animated && frame.before ? LAST_LOOK : 0);
  // The end screen takes the place of a scene's full-width part, if it has one, and so hides less.
  const lower =
    scene.fullWidthFromRow &&
    boxAt(0, scene.fullWidthFromRow, size.width, size.height - 1 - scene.fullWidthFromRow);
  const ending =
    ui.ending !== undefined &&
    ui.dialogs.length === 0 &&
    now >= endsAt &&
    (forChild
      ? winLayer(round, room, context)
      : endingLayer(
          round,
          ui.ending,
          context,
          lower ? [lower] : [room, panel],
          scene.staysInSight,
        ));
  const top = ending || (mistake && mistakeLayer(size, notice));
  const tick = now + 1000 - ((now - round.startedAt) % 1000);
  return {
    layers: top ? [board, top] : [board],
    shortcuts: [...shortcutsFor(session), ...shortcuts],
    needs: needsOf(scene),
    changesAt: Math.min(
      now < stillAt ? now + FRAME_TIME : Infinity,
      nextFrame?.from ?? Infinity,
      now < endsAt ? endsAt : Infinity,
      isOver(round) ? Infinity : tick,
    ),
  };
}

/** A mistake's reason, what its marks mean, and how to continue. */
function explain({ reason, wasPlayed }: ShownMistake, scene: Scene): string {
  const way = `Press Enter to ${wasPlayed ? 'find a better move' : 'try again'}.`;
  return `${reason}\n${`${scene.caption(undefined)} ${way}`.trim()}`;
}

/** While a mistake is marked, a click or a key that would act on the board dismisses the mistake. */
function mistakeLayer({ width, height }: Size, caret: Box): Layer {
  const box = boxAt(0, 0, width, height - 1);
  const buttons = ['enter', 'escape', 'up', 'down', 'left', 'right'].map(
    (key): Control => ({ id: key, key, box, act: { kind: 'close' } }),
  );
  return { name: 'mistake', controls: [], buttons, caret, draw: () => undefined };
}

/** The scene's part of the window, and the message's. */
export function regionsOf(
  { width, height }: Size,
  panelColumns = PANEL_COLUMNS,
): { room: Box; notice: Box } {
  const room = boxAt(0, 1, width - panelColumns, height - OTHER_ROWS);
  return { room, notice: inset(boxAt(0, room.y + room.height, width, MESSAGE_ROWS), 1, 0) };
}

/** The smallest window that holds a scene. */
export function needsOf({ minSize }: Scene): Size {
  return { width: minSize.width + PANEL_COLUMNS, height: minSize.height + OTHER_ROWS };
}

/** The rules, until the first move. */
export function guideFor(round: Round): string {
  return isAtStart(round) ? round.game.text.guide(round.options) : '';
}

/** The cursor skips any control that has its own key. */
function isButton({ key, toPage }: Control): boolean {
  return key !== undefined || toPage !== undefined;
}

function drawHeading(canvas: Canvas, round: Round, { session, size }: RenderContext): void {
  const row = boxAt(0, 0, size.width);
  canvas.fill(row, 'panel');
  const player = clip(session.player, PANEL_COLUMNS - 2);
  const assistance = describeAssistance(round);
  const standing = assistance ? `${assistance} · ` : '';
  const end = size.width - lineWidth(standing + player) - 2;
  const [title, about] = trackOf(session, round).text.heading(round);
  const x = canvas.write({ x: 1, y: 0 }, title, { foreground: 'accent', bold: true });
  label(canvas, boxAt(x, 0, end - x), about, { foreground: 'dim' });
  canvas.write({ x: end + 1, y: 0 }, standing, { foreground: 'grey' });
  label(canvas, inset(row, 1, 0), player, { bold: true }, 'right');
}

/** The message, and the caption too if a row is left for it. */
function drawMessage(
  canvas: Canvas,
  box: Box,
  message: string,
  caption: string,
  { ui, thinking }: RenderContext,
): void {
  if (thinking) {
    label(canvas, box, 'Thinking…', { foreground: 'accent' });
    return;
  }
  const rows = wrapToBox(message, box);
  const foreground = ui.refused ? 'orange' : ui.hint === undefined ? 'text' : 'accent';
  for (const [row, text] of rows.entries()) label(canvas, rowOf(box, row), text, { foreground });
  if (rows.length < box.height) label(canvas, rowOf(box, -1), caption, { foreground: 'dim' });
}

/** Opens in full a message that was cut short. */
function readMore(message: string, box: Box): Shortcut[] {
  if (wrap(message, box.width).length <= box.height) return [];
  const lines = wrap(message, box.width - 2);
  return [{ key: '.', word: 'Read all', act: { kind: 'text', title: '', lines, top: 0 } }];
}
