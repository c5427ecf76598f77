// What a command's events do to the screen.
import type { Game, MoveResult, Reader } from '../../games/game.ts';
import { wrap } from '../../screen/layout.ts';
import { hasJumped, type SessionEvent } from '../../session/events.ts';
import { currentState } from '../../session/round.ts';
import { type CommandResult, findEvent, isRefused, visibleRound } from '../../session/session.ts';
import { describeResult, type Reply } from '../text/reply.ts';
import { describeCard } from '../text/share.ts';
import { guideFor, MESSAGE_ROWS } from './game-screen.ts';
import { fullscreenHelp } from './help.ts';
import { viewOpenedBy } from './review-view.ts';
import { keyReader } from './shortcuts.ts';
import { type Keyframe, openTextDialog, type RenderContext, type UiState } from './ui-state.ts';

/** How long a wrong guess stays up, and each part of the computer's turn, in milliseconds. */
const GLIMPSE_TIME = 1200;
const PART_TIME = 900;
/** Prose this wide fits a dialog in the smallest window. */
const PROSE_COLUMNS = 76;

/** The events that are read in a dialog, with its title. */
const DIALOG_TITLES: Partial<Record<SessionEvent['kind'], string>> = {
  recordsShown: 'Records',
  unfinishedListed: 'Unfinished games',
};

/** The screen for a menu or a round that is shown from the top. */
export function initialUi(result: CommandResult): UiState {
  const round = visibleRound(result.session);
  const reply = describeResult(result, keyReader(result.session));
  const { notes } = reply;
  const message =
    notes.length > 0 ? [...notes, round ? guideFor(round) : ''].join(' ').trim() : undefined;
  return { cursors: {}, page: 0, dialogs: [], keyframes: [], message, ending: endingOf(reply) };
}

/** `context` is from before the command. */
export function applyEvents(result: CommandResult, context: RenderContext): UiState {
  const { ui } = context;
  const { session, events } = result;
  if (findEvent(result, 'roundShown') || findEvent(result, 'menuShown'))
    return { ...initialUi(result), pointer: ui.pointer, dialogs: ui.dialogs };
  const shown = findEvent(result, 'pageShown');
  if (shown && context.pageDialogs?.[shown.track]) {
    const { track, page } = shown;
    const dialogs = [...ui.dialogs, { kind: 'page', track, page } as const];
    return { ...ui, dialogs, cursors: { ...ui.cursors, [track]: undefined } };
  }
  const card = findEvent(result, 'shared')?.card;
  if (card)
    return {
      ...ui,
      dialogs: [...ui.dialogs, { kind: 'share', text: describeCard(session, card, context.ascii) }],
    };

  const round = visibleRound(session);
  const reply = describeResult(result, keyReader(session));
  const { message, detail, mistake } = reply;
  const hint = findEvent(result, 'hinted')?.hint;
  const change = positionChange(result);
  const ending = endingOf(reply);
  const updated: UiState = {
    ...ui,
    // After a winning move, the end screen says all that there is to say.
    message: change && round?.log.now.outcome?.won ? '' : message,
    refused: isRefused(result),
    hint: hint && round?.game.rules.formatMove(hint.moveToPick ?? hint.move, round.log.now.state),
    selected: change || hint ? undefined : ui.selected,
    keyframes: round && change ? keyframesOf(round.game, change, keyReader(session), context) : [],
    ending: ending ?? (change ? undefined : ui.ending),
    cursors: ending ? { ...ui.cursors, ending: undefined } : ui.cursors,
    review: change ? undefined : ui.review,
    mistake,
  };
  const review = viewOpenedBy(result, context.now, context.animated);
  if (review) return { ...updated, review, message: '' };
  if (updated.refused) return updated;
  if (findEvent(result, 'helpShown'))
    return openTextDialog(updated, 'Help', fullscreenHelp(session, PROSE_COLUMNS));

  const words = message === '' ? [] : wrap(message, PROSE_COLUMNS);
  if (detail.length === 0 && (change || words.length <= MESSAGE_ROWS)) return updated;
  const lines =
    words.length > 0 && detail.length > 0 ? [...words, '', ...detail] : [...words, ...detail];
  const title = events.map(({ kind }) => DIALOG_TITLES[kind]).find(Boolean) ?? '';
  const picks = findEvent(result, 'unfinishedListed') && detail.map((_, at) => `resume ${at + 1}`);
  return openTextDialog({ ...updated, message: round && message }, title, lines, picks);
}

/** Shows a warning in a dialog. A warning may arrive in pieces, which share the dialog. */
export function showWarning(ui: UiState, text: string): UiState {
  const lines = wrap(text.trimEnd().replaceAll('\t', '  '), PROSE_COLUMNS).flatMap(
    (line) => line.match(new RegExp(`.{1,${PROSE_COLUMNS}}`, 'gu')) ?? [''],
  );
  const top = ui.dialogs.at(-1);
  if (top?.kind !== 'text' || top.title !== 'Warning') return openTextDialog(ui, 'Warning', lines);
  return openTextDialog({ ...ui, dialogs: ui.dialogs.slice(0, -1) }, top.title, [
    ...top.lines,
    ...lines,
  ]);
}

function endingOf({ ending, bests }: Reply): UiState['ending'] {
  return ending.length > 0 ? { lines: ending, bests } : undefined;
}

function positionChange(result: CommandResult): MoveResult | undefined {
  const moved = findEvent(result, 'moved')?.result;
  if (moved) return moved.viewOnly ? undefined : moved;
  const { round } = result.session;
  if (!round || !hasJumped(result.events)) return undefined;
  return findEvent(result, 'redone')?.entry ?? { state: currentState(round), events: [] };
}

/** A glimpse is part of the rules, so it shows even with animation off, and then replaces the parts. */
function keyframesOf(
  game: Game,
  change: MoveResult,
  reader: Reader,
  context: RenderContext,
): Keyframe[] {
  const { ui, now, animated, session } = context;
  const { state, events, glimpse, parts = [] } = change;
  const onScreen = ui.keyframes.findLast(({ from }) => from <= now)?.state;
  const before = onScreen ?? (session.round && currentState(session.round));
  const byPart = animated && parts.length > 0;
  const passing = byPart
    ? parts.map((part) => ({ ...part, message: game.text.move(part, reader).message }))
    : glimpse === undefined
      ? []
      : [{ state: glimpse, events }];
  const each = byPart ? PART_TIME : Math.max(GLIMPSE_TIME, (parts.length * PART_TIME) / 2);
  return [...passing, { state, events }].map((keyframe, at) => ({
    ...keyframe,
    from: now + at * each,
    before: passing[at - 1]?.state ?? before,
  }));
}
