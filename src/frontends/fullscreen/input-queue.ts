import type { Terminal } from '../../io/world.ts';
import { ENTER_ALT_SCREEN, LEAVE_ALT_SCREEN } from './diff-renderer.ts';
import { type Decoded, decode, INITIAL_DECODER, onTimeout, timeoutMs } from './input-decoder.ts';
import { type InputEvent, keyEvent } from './input-events.ts';
import { filterGestures } from './input-gestures.ts';

export type QueuedInput =
  InputEvent | { readonly kind: 'warning'; readonly text: string } | { readonly kind: 'end' };

/** Takes over the terminal, and queues its input events in order. */
export interface InputQueue {
  take(): QueuedInput | undefined;
  /** Whether the whole screen must be drawn again. Reading the flag clears it. */
  takeRedrawFlag(): boolean;
  /**
   * Waits for this many milliseconds, or until something happens. Meanwhile `work` is called
   * until it has no more to do, which also ends the wait.
   */
  idle(time: number, work: () => boolean): Promise<void>;
  close(): Promise<void>;
}

/** While `asksToLeave`, Ctrl-D and Ctrl-Z are the key `x`, which asks first. */
export function openInputQueue(
  terminal: Terminal,
  stop: AbortSignal,
  asksToLeave: () => boolean,
): InputQueue {
  const queue: QueuedInput[] = [];
  let decoder = INITIAL_DECODER;
  let redrawNeeded = false;
  let pauseTimer: NodeJS.Timeout | undefined;
  let wake: (() => void) | undefined;
  let usedMouse = false;
  const notify = (): void => wake?.();
  const gestures = filterGestures((event) =>
    enqueue(event.kind === 'key' && event.key === 'ctrl-d' ? { kind: 'end' } : event),
  );

  function enqueue(input: QueuedInput): void {
    // Of several moves of the mouse in a row, only the last would be seen.
    if (isHover(input) && isHover(queue.at(-1))) queue.pop();
    queue.push(input);
    notify();
  }

  function requestRedraw(): void {
    redrawNeeded = true;
    notify();
  }

  /** Ctrl-C, Ctrl-Z and Ctrl-L act at once, even during a search. */
  function receive(decoded: Decoded): void {
    decoder = decoded.decoder;
    for (const event of decoded.events) {
      const key = event.kind === 'key' ? event.key : undefined;
      if (key === 'ctrl-c') hold.interrupt();
      else if ((key === 'ctrl-d' || key === 'ctrl-z') && asksToLeave())
        gestures.push(keyEvent('x'));
      else if (key === 'ctrl-z') hold.suspend();
      else if (key === 'ctrl-l') requestRedraw();
      else gestures.push(event);
      usedMouse ||= event.kind === 'mouse';
    }
  }

  const hold = terminal.hold({
    enter: ENTER_ALT_SCREEN,
    leave: LEAVE_ALT_SCREEN,
    read(bytes) {
      receive(decode(decoder, bytes));
      clearTimeout(pauseTimer);
      const waiting = decoder;
      // After a stall, timers run before input is read: let any waiting bytes in first.
      pauseTimer = setTimeout(
        () => setImmediate(() => decoder === waiting && receive(onTimeout(decoder))),
        timeoutMs(decoder),
      );
    },
    onRedrawNeeded: requestRedraw,
    onWarning: (text) => enqueue({ kind: 'warning', text }),
    ended: () => enqueue({ kind: 'end' }),
  });
  stop.addEventListener('abort', notify);

  return {
    take: () => queue.shift(),
    takeRedrawFlag() {
      const needed = redrawNeeded;
      redrawNeeded = false;
      return needed;
    },
    async idle(time, work) {
      let notified = false;
      const woken = new Promise<void>((resolve) => {
        wake = () => {
          notified = true;
          resolve();
        };
      });
      const timer = time < Infinity ? setTimeout(notify, Math.max(0, time)) : undefined;
      let worked = false;
      while (!notified && work()) {
        worked = true;
        await new Promise((resume) => setImmediate(resume));
      }
      if (!worked) await woken;
      clearTimeout(timer);
    },
    async close() {
      clearTimeout(pauseTimer);
      gestures.close();
      stop.removeEventListener('abort', notify);
      // Mouse reports that are still on their way would land at the shell's prompt.
      if (usedMouse && !stop.aborted) await hold.discardInput?.();
      hold.release();
    },
  };
}

function isHover(input: QueuedInput | undefined): boolean {
  return input?.kind === 'mouse' && input.button === 'none';
}
