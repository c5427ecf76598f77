import type { Box, Size } from './box.ts';
import type { Canvas } from './canvas.ts';
import type { StyledLine } from './text.ts';

/** Something to point at, with the mouse or the arrow keys. In a scene, an `Act` is a line to type. */
export interface Hotspot<Act = string> {
  /** An id that is the same from move to move, so that the cursor stays on the hotspot. */
  readonly id: string;
  readonly box: Box;
  /** What a click or Enter does. Without an `act`, the cursor can only rest here. */
  readonly act?: Act;
  /** What a right click does, and a word for it. */
  readonly other?: { readonly act: Act; readonly word: string };
  /** A key that does the same as a click. */
  readonly key?: string;
  /** True if the hotspot shows the piece that the last move placed. The cursor follows it. */
  readonly holdsLastMove?: boolean;
  /** The hotspot's page, in a scene that has several. */
  readonly page?: number;
  /** The page that a click turns to. */
  readonly toPage?: number;
}

/** The first of two picks that make a move. The front end remembers it until the position changes. */
export interface Selection {
  readonly kind: 'select';
  /** What is selected, in a form that the scene chooses. Undefined clears the selection. */
  readonly value?: string;
}

/** Where and how a position is to be shown. */
export interface SceneOptions<State = unknown, Event = unknown> {
  /** The part of the screen beside the side panel. */
  readonly room: Box;
  /** The width of the whole screen, for a scene that sets `fullWidthFromRow`. */
  readonly columns: number;
  /** Whether there are both colours and half blocks. If not, characters must say everything. */
  readonly pixels: boolean;
  readonly player: string;
  readonly page: number;
  /** The move that a hint has named. The cursor goes to the hotspot that types it. */
  readonly hint?: string;
  /** The move that led to this position. */
  readonly lastMove?: string;
  /** True until the player first moves the mouse or presses a key, so nothing is previewed yet. */
  readonly isUntouched?: boolean;
  /** The value of the last `Selection`. */
  readonly selected?: string;
  /** What was on screen before, when the change is to be animated. */
  readonly before?: State;
  /** What led from `before` to this position, if a move did. */
  readonly events: readonly Event[];
}

/** A row of the side panel that breaks a figure down. */
export type Detail = readonly [name: StyledLine, value: string];

/** A position laid out for the full screen. It has no rules: a hotspot only names a line to type. */
export interface Scene {
  /** The smallest size that the scene can be drawn in. */
  readonly minSize: Size;
  /** The hotspots of every page. The cursor starts on the first. */
  readonly hotspots: readonly Hotspot<string | Selection>[];
  /** The row from which the scene takes the whole width. The side panel ends above that row. */
  readonly fullWidthFromRow?: number;
  /** What the end screen must not cover. */
  readonly staysInSight?: readonly Box[];
  /** How long the change from `before` takes, in milliseconds. */
  readonly durationMs?: number;
  /** A line about the hotspot that is pointed at, or about what to do next. */
  caption(pointed: string | undefined): string;
  /** True if a caption takes the place of the rules that are shown before the first move. */
  readonly captionReplacesGuide?: boolean;
  /** Rows for the side panel, under the game's own figures, that may change with the pointer. */
  details?(pointed: string | undefined): Detail[];
  /** Draws the scene. `age` is the time since the position was first shown, in milliseconds. */
  draw(canvas: Canvas, pointed: string | undefined, age: number): void;
}
