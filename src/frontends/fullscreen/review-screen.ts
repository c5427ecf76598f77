import { plural } from '../../base/format.ts';
import { compareMoves, describeNumber, describeResultOf } from '../../coach/review-text.ts';
import { playedSign, SIGNS, type Sign } from '../../games/reviewer.ts';
import { boxAt, inset, rowOf } from '../../screen/box.ts';
import { label } from '../../screen/draw.ts';
import type { Round } from '../../session/round.ts';
import { factsAt, mistakesIn } from '../../session/walkthrough.ts';
import { FRAME_TIME, type GameScreen, needsOf, PANEL_COLUMNS, regionsOf } from './game-screen.ts';
import { listButtons, stripButtons } from './review-moves.ts';
import { reviewShortcuts, show } from './review-shortcuts.ts';
import { nextMoveAt, type ReviewView, stepTo, viewAt } from './review-view.ts';
import { keyReader } from './shortcuts.ts';
import { sceneOf } from './text-scene.ts';
import type { Layer, RenderContext } from './ui-state.ts';
import { wrapToBox } from './widgets.ts';

const TITLE_COLUMNS = 13;

/** A row under the board, with the sign that marks its move. */
interface Remark {
  readonly sign?: Sign;
  readonly text: string;
}

/** A review or a solution: the board with its marks, the moves, and what each leads to. */
export function layoutReviewScreen(
  round: Round,
  opened: ReviewView,
  context: RenderContext,
): GameScreen {
  const { ui, size, now, pixels, animated, session } = context;
  const { game } = round;
  const view = viewAt(opened, now);
  const facts = factsAt(view);
  const { state, events, previous } = facts.before;
  const { room, notice } = regionsOf(size);
  const options = {
    room,
    columns: size.width,
    pixels,
    player: session.player,
    page: 0,
    events,
    before: animated && view.advanced ? previous?.state : undefined,
  };
  const scene = sceneOf(game, state, options, facts);
  const move = facts.after && game.rules.formatMove(facts.after.move);
  const hotspot = move === undefined ? undefined : scene.hotspots.find(({ act }) => act === move);

  const heading = boxAt(0, 0, size.width);
  const panelRows = (scene.fullWidthFromRow ?? notice.y) - room.y;
  const list = boxAt(room.width + 2, room.y + 1, PANEL_COLUMNS - 3, panelRows - 2);
  const moves = [
    ...stripButtons(view, boxAt(TITLE_COLUMNS, 0, room.width - TITLE_COLUMNS), pixels),
    ...listButtons(view, game, list),
  ];
  const layer: Layer = {
    name: 'review',
    controls: [],
    caret: notice,
    buttons: moves.map(({ box, number }, at) => ({
      id: `move ${at}`,
      box,
      act: show(stepTo(view, number, now)),
    })),
    draw(canvas, pointed) {
      scene.draw(canvas, hotspot?.id, now - view.since);
      canvas.fill(heading, 'panel');
      canvas.write({ x: 1, y: 0 }, titleOf(view), { foreground: 'accent', bold: true });
      const where = facts.after ? describeNumber(view) : 'The end';
      label(canvas, inset(heading, 1, 0), where, { bold: true }, 'right');
      for (const [at, button] of moves.entries()) button.draw(canvas, pointed === `move ${at}`);

      const said = context.thinking ? 'Thinking…' : ui.message;
      const remarks: Remark[] = said
        ? wrapToBox(said, notice).map((text) => ({ text }))
        : remarksOn(view, round, context);
      for (const [at, { sign, text }] of remarks.entries()) {
        const row = rowOf(notice, at);
        const x = sign
          ? canvas.write(row, `${sign.text} `, { foreground: sign.colour, bold: true })
          : row.x;
        const foreground = said && ui.refused ? 'orange' : 'text';
        label(canvas, boxAt(x, row.y, size.width - x), text, { foreground });
      }
    },
  };
  const isMoving = now < view.since + (scene.durationMs ?? 0);
  return {
    layers: [layer],
    shortcuts: reviewShortcuts(view, round, context),
    needs: needsOf(scene),
    changesAt: isMoving ? now + FRAME_TIME : nextMoveAt(view),
  };
}

function titleOf({ walkthrough: { kind, proven }, back }: ReviewView): string {
  if (back) return 'Better line';
  return kind === 'review' ? 'Review' : proven === false ? 'Best found' : 'Solution';
}

function remarksOn(view: ReviewView, round: Round, { session }: RenderContext): Remark[] {
  const { walkthrough } = view;
  const { after, verdict } = factsAt(view);
  const result = describeResultOf(walkthrough, round);
  if (walkthrough.kind === 'solution') {
    if (!after) return [{ text: `The end: ${result}.` }];
    const next = `Next: ${round.game.rules.formatMove(after.move)}.`;
    return [{ sign: SIGNS.better, text: next }, { text: `It ends with ${result}.` }];
  }
  if (!after) {
    const lead = round.log.now.gaveUp ? 'You gave up' : 'The end';
    const mistakes = mistakesIn(walkthrough).length;
    const found = `The review found ${mistakes === 0 ? 'no mistake' : plural(mistakes, 'mistake')}.`;
    return [
      { text: `${lead}: ${result}.` },
      { text: walkthrough.verdicts.some(Boolean) ? found : '' },
    ];
  }
  const { played, better } = compareMoves(view, round, keyReader(session));
  const second = better
    ? { sign: SIGNS.better, text: better }
    : { text: verdict ? '' : 'The review did not judge this move. Press i to see a hint for it.' };
  return [{ sign: playedSign(verdict), text: played.replaceAll('\n', ' ') }, second];
}
