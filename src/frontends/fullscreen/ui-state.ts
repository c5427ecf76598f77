import type { Par } from '../../games/game.ts';
import type { ShownMistake } from '../../games/reviewer.ts';
import type { Stats } from '../../ledger/stats.ts';
import type { Box, Point, Size } from '../../screen/box.ts';
import type { Canvas } from '../../screen/canvas.ts';
import type { Hotspot, Selection } from '../../screen/scene.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { Player } from '../../session/household.ts';
import type { Session } from '../../session/session.ts';
import type { ReviewView } from './review-view.ts';

/** The full screen's state. The game's state is in the session. */
export interface UiState {
  /** The mouse's position and layer, if the mouse was used more recently than the keys. */
  readonly pointer?: Point & { readonly layer: string };
  /** Where the keys left the cursor, in each layer by its name. */
  readonly cursors: Readonly<Record<string, Control | undefined>>;
  /** The page of a scene or of the start screen. */
  readonly page: number;
  /** The mode that is chosen on the start screen, by its word. */
  readonly mode?: string;
  /** What is open over the screen, the topmost last. */
  readonly dialogs: readonly Dialog[];
  /** The last reply's words. Undefined at a deal, when the game's guide is shown. */
  readonly message?: string;
  readonly refused?: boolean;
  readonly hint?: string;
  /** What is selected in the scene. */
  readonly selected?: string;
  /** The key just pressed, in lower case, and whether the key had no meaning. */
  readonly lastKey?: string;
  readonly unusedKey?: boolean;
  /** The end screen's words, until the player dismisses them. */
  readonly ending?: { readonly lines: readonly string[]; readonly bests: readonly string[] };
  /** The mistake that is marked on the board, until the player dismisses it. */
  readonly mistake?: ShownMistake;
  /** The review or solution that is shown in place of the game. */
  readonly review?: ReviewView;
  /** The positions that the last move passes through. The final position stays on screen. */
  readonly keyframes: readonly Keyframe[];
}

/** A position that is shown from a certain time. */
export interface Keyframe {
  readonly from: number;
  readonly state: unknown;
  readonly before?: unknown;
  readonly events: readonly unknown[];
  readonly message?: string;
}

export type Dialog =
  | TextDialog
  | InputDialog
  | LeaveDialog
  | { readonly kind: 'commands' }
  | { readonly kind: 'share'; readonly text: string }
  | { readonly kind: 'page'; readonly track: string; readonly page: unknown };

/** The function that draws each track's page, by track id. The id also names the layer. */
export type PageDialogs = Readonly<
  Record<string, ((page: never, area: Box, context: RenderContext) => Layer) | undefined>
>;

/** Text to read, which scrolls. */
export interface TextDialog {
  readonly kind: 'text';
  readonly title: string;
  readonly lines: readonly StyledLine[];
  readonly top: number;
  /** The command for each of the last lines, if those lines are a list to choose from. */
  readonly picks?: readonly string[];
  /** A shortcut that the bar offers besides closing the dialog. */
  readonly offer?: Shortcut;
}

/** A question. The answer is typed after `prefix` to make a line. */
export interface InputDialog {
  readonly kind: 'input';
  readonly title: string;
  readonly prefix: string;
  readonly text: string;
  /** What an empty answer means. */
  readonly defaultValue: string;
  /** Asked before an empty answer is acted on. */
  readonly confirmDefault?: TextDialog;
}

/** Asks before a child's game is left. `word` names the button that types `command`. */
export interface LeaveDialog {
  readonly kind: 'leave';
  readonly word: string;
  readonly command: string;
}

/** What a click or a key does. A string is a line to type; nothing else touches the game. */
export type Action =
  | string
  | Dialog
  | Selection
  | { readonly kind: 'close' }
  | { readonly kind: 'other' }
  | { readonly kind: 'review'; readonly view?: ReviewView }
  | { readonly kind: 'scroll'; readonly top: number }
  | { readonly kind: 'mode'; readonly word?: string };

/** A command that has a key. The bar lists the commonest, and More lists the rest. */
export interface Shortcut {
  readonly key: string;
  readonly word: string;
  readonly act: Action;
  /** The description under More. A shortcut with no description goes in the bar. */
  readonly about?: string;
}

export type Control = Hotspot<Action>;

/** A screen, or a dialog over a screen. Only the top layer takes input. */
export interface Layer {
  readonly name: string;
  /** Where the arrow keys can go, on every page. */
  readonly controls: readonly Control[];
  /** Controls reached by a click or by their own key, and never by the cursor. */
  readonly buttons?: readonly Control[];
  /** What Tab and the arrows offer, in a text box. */
  readonly completions?: readonly string[];
  /** True if the layers below are dimmed. */
  readonly dimsBackground?: boolean;
  /** Where the terminal's cursor goes, in a layer with no controls. */
  readonly caret?: Point;
  readonly longLines?: Canvas['longLines'];
  draw(canvas: Canvas, pointed: string | undefined): void;
}

/** Everything that a screen is made from. */
export interface RenderContext {
  readonly session: Session;
  readonly stats?: Stats;
  readonly ui: UiState;
  readonly size: Size;
  readonly now: number;
  readonly pixels: boolean;
  readonly ascii?: boolean;
  /** Every player in the records, the most recent first. */
  players?(): readonly Player[];
  readonly animated: boolean;
  readonly pageDialogs?: PageDialogs;
  /** Par, once it has been found. */
  readonly par?: Par;
  /** True while a command is taking long enough to notice. */
  readonly thinking?: boolean;
}

export function openTextDialog(
  ui: UiState,
  title: string,
  lines: readonly StyledLine[],
  picks?: readonly string[],
): UiState {
  const dialogs = [...ui.dialogs, { kind: 'text', title, lines, top: 0, picks } as const];
  return { ...ui, dialogs, cursors: { ...ui.cursors, text: undefined } };
}
