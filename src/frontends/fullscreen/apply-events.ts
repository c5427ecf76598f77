import { wrap } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import { currentState } from '../../session/round.ts';
import type { Turn } from '../../session/runner.ts';
import { type Reply, type Session, visibleRound } from '../../session/session.ts';
import { MESSAGE_ROWS } from './game-screen.ts';
import { fullscreenHelp, startHelp } from './help.ts';
import { inKeys } from './shortcuts.ts';
import { type Keyframe, openTextDialog, type RenderContext, type UiState } from './ui-state.ts';

/** How long a wrong guess stays up, and each step of the computer's turn, in milliseconds. */
const GLIMPSE_TIME = 1200;
const BEAT_TIME = 900;
/** Prose this wide fits a sheet in the smallest window. */
const PROSE_COLUMNS = 76;

/** The commands whose answers are read in a sheet, with its title. */
const SHEETS: ReadonlyMap<string, string> = new Map([
  ['help', 'Help'],
  ['?', 'Help'],
  ['records', 'Records'],
  ['review', 'Review'],
  ['solve', 'Solution'],
]);

/** The screen as a session is first met, be it at the menu or in the middle of a game. */
export function initialUi(session: Session): UiState {
  const round = visibleRound(session);
  const page = round || !session.round ? 0 : session.games.indexOf(session.round.game);
  const verdict = round?.history.now.verdict;
  const ending = verdict && inKeys(verdict.message, session);
  return { cursors: {}, page, dialogs: [], shots: [], ending };
}

/** What a line's reply does to the screen. `context` is from before the line was played. */
export function applyEvents(
  { session, reply: said }: Turn,
  line: string,
  context: RenderContext,
): UiState {
  const { ui, now, animated } = context;
  const reply = {
    ...said,
    message: inKeys(said.message, session),
    ending: said.ending && inKeys(said.ending, session),
  };
  if (reply.draw === 'deal' || reply.draw === 'menu') {
    return { ...initialUi(session), pointer: ui.pointer, dialogs: ui.dialogs };
  }

  const round = visibleRound(session);
  const old = visibleRound(context.session);
  const onScreen =
    ui.shots.findLast(({ from }) => from <= now)?.state ?? (old && currentState(old));
  const told: UiState = {
    ...ui,
    message: reply.message,
    refused: !reply.ok,
    hint: reply.hint,
    shots: round && reply.draw ? shotsOf(reply, onScreen, currentState(round), now, animated) : [],
    ending: reply.ending ?? (reply.draw ? undefined : ui.ending),
    cursors: reply.ending ? { ...ui.cursors, ending: undefined } : ui.cursors,
  };
  if (!reply.ok) return told;

  const title = SHEETS.get(line.trim().toLowerCase());
  // A game's own scene already shows whatever a look would print.
  const looked =
    round?.game.scene && old && currentState(round) !== currentState(old) && !reply.draw;
  if (title === undefined && looked && reply.detail) return { ...told, message: '' };
  const long = !reply.draw && wrap(reply.message, PROSE_COLUMNS).length > MESSAGE_ROWS;
  if (!reply.detail && !long) return told;
  let lines = linesOf(reply);
  if (title === 'Help') lines = round ? fullscreenHelp(lines, PROSE_COLUMNS) : startHelp();
  return openTextDialog({ ...told, message: round && reply.message }, title ?? '', lines);
}

/** A warning is read in a sheet. Its pieces may come one by one, and share the sheet. */
export function showWarning(ui: UiState, text: string): UiState {
  const lines = wrap(text.trimEnd().replaceAll('\t', '  '), PROSE_COLUMNS).flatMap(
    (line) => line.match(new RegExp(`.{1,${PROSE_COLUMNS}}`, 'gu')) ?? [''],
  );
  const top = ui.dialogs.at(-1);
  if (top?.kind !== 'sheet' || top.title !== 'Warning') return openTextDialog(ui, 'Warning', lines);
  return openTextDialog({ ...ui, dialogs: ui.dialogs.slice(0, -1) }, top.title, [
    ...top.lines,
    ...lines,
  ]);
}

function linesOf({ message, detail = [] }: Reply): StyledLine[] {
  const words = message === '' ? [] : wrap(message, PROSE_COLUMNS);
  const gap = words.length > 0 && detail.length > 0 ? [''] : [];
  return [...words, ...gap, ...detail];
}

/** A glimpse is part of the rules, so it is shown even with animation off, and then for all the beats. */
function shotsOf(
  reply: Reply,
  before: unknown,
  state: unknown,
  now: number,
  animated: boolean,
): Keyframe[] {
  const { beats = [], glimpse } = reply;
  const byBeat = animated && beats.length > 0;
  const passing = byBeat ? beats : glimpse === undefined ? [] : [{ state: glimpse }];
  const each = byBeat ? BEAT_TIME : Math.max(GLIMPSE_TIME, (beats.length * BEAT_TIME) / 2);
  return [...passing, { state }].map((shot, at) => ({
    ...shot,
    from: now + at * each,
    before: passing[at - 1]?.state ?? before,
  }));
}
