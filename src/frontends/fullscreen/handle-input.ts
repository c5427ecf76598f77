import { graphemes } from '../../screen/canvas.ts';
import type { Screen } from './compose.ts';
import { controlAt, cursorIn, type Direction, neighbour, onPage } from './cursor.ts';
import type { InputEvent } from './input-events.ts';
import type { Action, Control, Dialog, InputDialog, Layer, UiState } from './ui-state.ts';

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

/** What an event comes to: a change on screen, and perhaps a line to play. */
export interface InputResult {
  readonly ui: UiState;
  readonly line?: string;
}

export function handleInput(ui: UiState, screen: Screen, event: InputEvent): InputResult {
  if (event.kind === 'key') return handleKey(takenFromMouse(ui, screen), screen, event.key);

  const { button, at } = event;
  const control = controlAt(screen.live, at);
  const moved = { ...withCursor(ui, screen.top, control), pointer: at };
  if (button === 'none') return { ui: moved };
  if (button === 'left') return activate(moved, screen, control);
  if (button === 'right') return perform(moved, screen, control?.other?.act);
  return handleKey(moved, screen, button);
}

/** Puts the cursor on a control, if it is one that the cursor can be on, and turns to its page. */
export function withCursor(ui: UiState, layer: Layer, control: Control | undefined): UiState {
  if (!control || !layer.controls.includes(control)) return ui;
  return {
    ...ui,
    page: control.page ?? ui.page,
    cursors: { ...ui.cursors, [layer.name]: control },
  };
}

/** The keys carry on from wherever the mouse is. */
function takenFromMouse(ui: UiState, { top, pointed }: Screen): UiState {
  return { ...withCursor(ui, top, pointed), pointer: undefined };
}

function handleKey(ui: UiState, screen: Screen, typed: string): InputResult {
  const dialog = ui.dialogs.at(-1);
  const edited = screen.top.name === 'field' && dialog?.kind === 'field' && edit(dialog, typed);
  if (edited) return { ui: withTopDialog(ui, edited) };

  const key = SYNONYMS.get(typed) ?? typed;
  const keyed = screen.live.find((control) => control.key === key);
  if (keyed) return activate(ui, screen, keyed);
  if (key === 'enter') return activate(ui, screen, cursorIn(screen.top, ui));
  if (key === 'up' || key === 'down' || key === 'left' || key === 'right') {
    return { ui: moveCursor(ui, screen.top, key) };
  }
  const by = PAGE_KEYS.get(key);
  return { ui: by ? turnPage(ui, screen.top, ui.page + by) : ui };
}

function edit(field: InputDialog, key: string): InputDialog | undefined {
  if (key === 'ctrl-u') return { ...field, text: '' };
  if (key === 'backspace') return { ...field, text: graphemes(field.text).slice(0, -1).join('') };
  if ([...key].length > 1) return undefined;
  return field.text.length < MAX_ANSWER_LENGTH ? { ...field, text: field.text + key } : field;
}

/** Past the end of a row lies the next page. */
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

/** Pages go round in a ring. */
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
      return { ui: dialog ? closed : { ...ui, ending: undefined } };
    case 'other':
      return perform(ui, screen, cursorIn(screen.top, ui)?.other?.act);
    case 'scroll':
      return {
        ui: dialog?.kind === 'sheet' ? withTopDialog(ui, { ...dialog, top: action.top }) : ui,
      };
    case 'mode':
      // The cursor goes back to the levels, since choosing one is what is left to do.
      return { ui: { ...ui, mode: action.word, cursors: {} } };
    default:
      return {
        ui: { ...withTopDialog(ui, action), cursors: { ...ui.cursors, commands: undefined } },
      };
  }
}

function withTopDialog(ui: UiState, dialog: Dialog): UiState {
  return { ...ui, dialogs: [...ui.dialogs.slice(0, -1), dialog] };
}
