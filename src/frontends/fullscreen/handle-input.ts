import { graphemes } from '../../screen/canvas.ts';
import { readPasted } from '../../session/pasted.ts';
import { toHalfWidth, tokenize } from '../../session/tokenize.ts';
import type { Screen } from './compose.ts';
import { controlAt, cursorIn, type Direction, neighbour, onPage } from './cursor.ts';
import type { InputEvent } from './input-events.ts';
import { COMMAND_PROMPT } from './shortcuts.ts';
import type { Action, Control, Dialog, Layer, UiState } from './ui-state.ts';

const MAX_ANSWER_LENGTH = 1000;

const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['h', 'left'],
  ['j', 'down'],
  ['k', 'up'],
  ['l', 'right'],
  [' ', 'enter'],
  ['q', 'x'],
]);

const PAGE_KEYS: ReadonlyMap<string, 1 | -1> = new Map([
  ['tab', 1],
  ['page-down', 1],
  ['wheel-down', 1],
  ['back-tab', -1],
  ['page-up', -1],
  ['wheel-up', -1],
]);

const COMPLETION_KEYS: ReadonlyMap<string, 1 | -1> = new Map([
  ['tab', 1],
  ['down', 1],
  ['back-tab', -1],
  ['up', -1],
]);

/** The new state of the screen, and perhaps a line to play. */
export interface InputResult {
  readonly ui: UiState;
  readonly line?: string;
}

export function handleInput(before: UiState, screen: Screen, event: InputEvent): InputResult {
  const ui = { ...before, lastKey: undefined, unusedKey: false };
  // A held key acts once, except in a text box, where the key repeats.
  const isTyping = screen.top.name === 'input' && event.kind === 'key' && event.key !== 'enter';
  if (event.kind === 'key' && event.isRepeat && !isTyping) return { ui: before };
  if (event.kind === 'key') return handleKey(leaveMouse(ui, screen), screen, event.key, before);
  if (event.kind === 'paste') {
    const edited = editText(ui, screen, (text) => text + event.text);
    return { ui: edited ?? offerPasted(ui, event.text) ?? { ...ui, unusedKey: true } };
  }

  const { button, at } = event;
  if (button === 'none' && at.x === ui.pointer?.x && at.y === ui.pointer.y) return { ui: before };
  const control = controlAt(screen.live, at);
  const moved = {
    ...withCursor(button === 'none' ? before : ui, screen.top, control),
    pointer: { ...at, layer: screen.top.name },
  };
  if (button === 'none') return { ui: moved };
  if (button === 'left') return activate(moved, screen, control);
  if (button === 'right') return perform(moved, screen, control?.other?.act);
  return runKey(moved, screen, button) ?? { ui: moved };
}

/** A friend's command or code goes into the command box. Enter plays it. */
function offerPasted(ui: UiState, text: string): UiState | undefined {
  return readPasted(tokenize(text)) && withTopDialog(ui, { ...COMMAND_PROMPT, text: text.trim() });
}

/** Puts the cursor on a control, if the cursor can reach that control, and turns to its page. */
export function withCursor(ui: UiState, layer: Layer, control: Control | undefined): UiState {
  if (!control || !layer.controls.includes(control)) return ui;
  return {
    ...ui,
    page: control.page ?? ui.page,
    cursors: { ...ui.cursors, [layer.name]: control },
  };
}

/** The keys carry on from wherever the mouse is. */
function leaveMouse(ui: UiState, { top, pointed }: Screen): UiState {
  return { ...withCursor(ui, top, pointed), pointer: undefined };
}

function handleKey(ui: UiState, screen: Screen, typed: string, before: UiState): InputResult {
  const edited = editText(ui, screen, (text) => {
    if (typed === 'ctrl-u') return '';
    const step = COMPLETION_KEYS.get(typed);
    if (step) return complete(text, screen.top.completions ?? [], step);
    if (typed === 'backspace') return graphemes(text).slice(0, -1).join('');
    return [...typed].length === 1 ? text + typed : undefined;
  });
  if (edited) return { ui: edited };

  const key = toHalfWidth(typed).toLowerCase();
  const isStray = /^\S$/u.test(key) && !screen.live.some((control) => control.key === key);
  if (isStray && screen.ignoresOtherKeys) return { ui: before };
  const next = { ...ui, lastKey: key };
  return (
    runKey(next, screen, key) ?? {
      ui: startTypedMove(ui, screen, key, before) ?? { ...next, unusedKey: true },
    }
  );
}

/** The first completion that starts with the text, or the next if the text is already complete. */
function complete(text: string, completions: readonly string[], step: 1 | -1): string | undefined {
  const at = completions.indexOf(text);
  if (at >= 0) return completions.at((at + step) % completions.length);
  return completions.find((one) => one.toLowerCase().startsWith(text.toLowerCase()));
}

/** Undefined if the key means nothing on this screen. */
function runKey(ui: UiState, screen: Screen, name: string): InputResult | undefined {
  const key = SYNONYMS.get(name) ?? name;
  const control = screen.live.find((control) => control.key === key);
  if (control) {
    const question = rowQuestion(screen, name, control);
    return question ? perform(ui, screen, question) : activate(ui, screen, control);
  }
  if (key === 'escape' && ui.selected) return perform(ui, screen, { kind: 'select' });
  if (key === 'enter') return activate(ui, screen, cursorIn(screen.top, ui));
  if (key === 'up' || key === 'down' || key === 'left' || key === 'right') {
    return { ui: moveCursor(ui, screen.top, key) };
  }
  const by = PAGE_KEYS.get(key);
  return by && { ui: turnPage(ui, screen.top, ui.page + by) };
}

function hasRow(board: Layer, letter: string): boolean {
  return board.controls.some(({ id }) => id === `${letter}0`);
}

/** On a tall board a shortcut's letter is also a row, so the shortcut waits for a second key. */
function rowQuestion({ top, board }: Screen, letter: string, control: Control): Dialog | undefined {
  const { key = letter, act } = control;
  const isRow = top === board && hasRow(board, letter);
  if (!isRow || !act || (typeof act !== 'string' && act.kind === 'text')) return undefined;
  const lines = ['', `Type a column number, or press ${letter} again for its command.`, ''];
  const offer = { key, word: 'Command', act };
  return { kind: 'text', title: `Row ${letter}`, lines, top: 0, offer };
}

/**
 * A digit in a game opens the command box, with the row letter typed just before it. Nothing is
 * played until Enter. The box replaces any question that the letter opened as a shortcut.
 */
function startTypedMove(
  ui: UiState,
  { board }: Screen,
  digit: string,
  { lastKey = '' }: UiState,
): UiState | undefined {
  if (!board || !/^\d$/.test(digit)) return undefined;
  // A letter past the last row is kept for the refusal to name, unless that letter moved the cursor.
  const isRow = /^[a-z]$/.test(lastKey) && hasRow(board, SYNONYMS.has(lastKey) ? lastKey : 'a');
  return withTopDialog(ui, { ...COMMAND_PROMPT, text: isRow ? lastKey + digit : digit });
}

/** Undefined if no text box is showing, or `edit` gives nothing. */
function editText(
  ui: UiState,
  screen: Screen,
  edit: (text: string) => string | undefined,
): UiState | undefined {
  const dialog = ui.dialogs.at(-1);
  if (screen.top.name !== 'input' || dialog?.kind !== 'input') return undefined;
  const text = edit(dialog.text)?.slice(0, MAX_ANSWER_LENGTH);
  return text === undefined ? undefined : withTopDialog(ui, { ...dialog, text });
}

/** Moving past the end of a row turns to the next page. */
function moveCursor(ui: UiState, layer: Layer, direction: Direction): UiState {
  const from = cursorIn(layer, ui);
  const next = from && neighbour(onPage(layer.controls, ui.page), from, direction);
  if (next || direction === 'up' || direction === 'down') return withCursor(ui, layer, next);
  if (direction === 'right') return turnPage(ui, layer, ui.page + 1);

  const back = turnPage(ui, layer, ui.page - 1);
  if (back === ui) return ui;
  const first = cursorIn(layer, back);
  const row = layer.controls.filter(
    ({ page, box }) => page === back.page && box.y === first?.box.y,
  );
  return withCursor(back, layer, row.at(-1));
}

/** The first page follows the last. */
function turnPage(ui: UiState, layer: Layer, to: number): UiState {
  const pages = 1 + Math.max(0, ...layer.controls.map(({ page = 0 }) => page));
  if (pages === 1) return ui;
  const first = layer.controls.find(({ page }) => page === (to + pages) % pages);
  return withCursor({ ...ui, mode: undefined }, layer, first);
}

function activate(ui: UiState, screen: Screen, control: Control | undefined): InputResult {
  if (control?.toPage === undefined) return perform(ui, screen, control?.act);
  return { ui: turnPage(ui, screen.top, control.toPage) };
}

function perform(ui: UiState, screen: Screen, action: Action | undefined): InputResult {
  if (action === undefined) return { ui };
  const closed = { ...ui, dialogs: ui.dialogs.slice(0, -1) };
  if (typeof action === 'string') return { ui: closed, line: action };

  const dialog = ui.dialogs.at(-1);
  switch (action.kind) {
    case 'close':
      return { ui: dialog ? closed : { ...ui, ending: undefined, mistake: undefined } };
    case 'other':
      return perform(ui, screen, cursorIn(screen.top, ui)?.other?.act);
    case 'review':
      return { ui: { ...ui, review: action.view, message: '', refused: false } };
    case 'select':
      // Clear the message to show the scene's caption, which says what to pick next.
      return { ui: { ...ui, selected: action.value, message: '', hint: undefined } };
    case 'scroll':
      return {
        ui: dialog?.kind === 'text' ? withTopDialog(ui, { ...dialog, top: action.top }) : ui,
      };
    case 'mode':
      // The cursor goes back to the levels, since the player chooses a level next.
      return { ui: { ...ui, mode: action.word, cursors: {} } };
    default:
      return {
        ui: { ...withTopDialog(ui, action), cursors: { ...ui.cursors, [action.kind]: undefined } },
      };
  }
}

function withTopDialog(ui: UiState, dialog: Dialog): UiState {
  return { ...ui, dialogs: [...ui.dialogs.slice(0, -1), dialog] };
}
