// A terminal sends a double click, a held key or a notch of the wheel as several plain events.
// Only timing shows that the events are a single gesture, which must act once.
import type { Point } from '../../screen/box.ts';
import type { InputEvent } from './input-events.ts';

const DOUBLE_CLICK_MS = 400;
const WHEEL_NOTCH_MS = 100;
/** The longest that a system waits before a held key starts to repeat, and then between repeats. */
const REPEAT_DELAY_MS = 1000;
const REPEAT_GAP_MS = 120;
/** Keys that move the cursor, turn a tile or a page, or erase, and so should repeat when held. */
const REPEATING_KEYS = /^(up|down|left|right|[hjklt]|(back-)?tab|page-.*|backspace|ctrl-.)$/;

export interface GestureFilter {
  push(event: InputEvent): void;
  close(): void;
}

/** Passes events on, less the extra clicks and wheel reports, and with a key's repeats marked. */
export function filterGestures(emit: (event: InputEvent) => void): GestureFilter {
  /** The event that began the gesture which may still be going on. */
  let first: InputEvent | undefined;
  /** A key's second press, held back: the press is a repeat only if a third follows at once. */
  let undecided: InputEvent | undefined;
  let repeating = false;
  let timer: NodeJS.Timeout | undefined;

  function after(milliseconds: number, action: () => void): void {
    clearTimeout(timer);
    // After a stall, timers run before input is read: let any waiting bytes in first.
    const started = setTimeout(
      () => setImmediate(() => timer === started && action()),
      milliseconds,
    );
    timer = started;
  }

  function begin(event: InputEvent): void {
    [first, undecided, repeating] = [event, undefined, false];
    after(durationOf(event), end);
    emit(event);
  }

  function end(): void {
    first = undefined;
  }

  function pressAgain(event: InputEvent & { kind: 'key' }): void {
    if (!undecided && !repeating) {
      undecided = event;
      after(REPEAT_GAP_MS, () => begin(event));
      return;
    }
    if (undecided) emit({ ...event, isRepeat: true });
    emit({ ...event, isRepeat: true });
    [undecided, repeating] = [undefined, true];
    after(REPEAT_GAP_MS, end);
  }

  return {
    push(event) {
      if (event.kind === 'mouse' && event.button === 'none') {
        if (first?.kind === 'mouse' && !isNear(first.at, event.at)) end();
        emit(event);
      } else if (!first || !continues(first, event)) {
        if (undecided) emit(undecided);
        begin(event);
      } else if (event.kind === 'key') pressAgain(event);
    },
    close() {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}

function durationOf(event: InputEvent): number {
  if (event.kind !== 'mouse') return REPEAT_DELAY_MS;
  return event.button === 'left' ? DOUBLE_CLICK_MS : WHEEL_NOTCH_MS;
}

/** Right clicks are never one gesture: they turn a tile, so several in a row are meant. */
function continues(first: InputEvent, next: InputEvent): boolean {
  if (first.kind === 'key' && next.kind === 'key')
    return first.key === next.key && !REPEATING_KEYS.test(next.key);
  if (first.kind !== 'mouse' || next.kind !== 'mouse' || first.button !== next.button) return false;
  return next.button === 'left' ? isNear(first.at, next.at) : next.button !== 'right';
}

/** A hand may slip by a column during a double click. */
function isNear(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && a.y === b.y;
}
