import type { Terminal } from '../../io/world.ts';
import { ENTER_ALT_SCREEN, LEAVE_ALT_SCREEN } from './diff-renderer.ts';
import { type Decoded, decode, INITIAL_DECODER, onEscapeTimeout } from './input-decoder.ts';
import type { InputEvent } from './input-events.ts';

/** A pause this long after an escape byte, in milliseconds, makes it the Escape key. */
const ESCAPE_TIME = 50;

export type QueuedInput =
  InputEvent | { readonly kind: 'warning'; readonly text: string } | { readonly kind: 'end' };

/** Holds the terminal, and keeps what comes from it in order until it is wanted. */
export interface InputQueue {
  take(): QueuedInput | undefined;
  /** Whether the whole screen must be drawn again. Asking clears it. */
  takeRedrawFlag(): boolean;
  /**
   * Waits for this many milliseconds, or until something happens. Meanwhile it calls `work` for
   * as long as that has more to do, and the end of the work counts as something happening.
   */
  idle(time: number, work: () => boolean): Promise<void>;
  close(): void;
}

export function openInputQueue(terminal: Terminal, stop: AbortSignal): InputQueue {
  const arrivals: QueuedInput[] = [];
  let decoder = INITIAL_DECODER;
  let spoiled = false;
  let pausing: NodeJS.Timeout | undefined;
  let wake: (() => void) | undefined;
  const rouse = (): void => wake?.();

  function post(arrival: QueuedInput): void {
    // Of several moves of the mouse in a row, only the last would be seen.
    if (isHover(arrival) && isHover(arrivals.at(-1))) arrivals.pop();
    arrivals.push(arrival);
    rouse();
  }

  function spoil(): void {
    spoiled = true;
    rouse();
  }

  /** The keys that a terminal would act on itself never wait behind a search. */
  function receive(decoded: Decoded): void {
    decoder = decoded.decoder;
    for (const event of decoded.events) {
      const key = event.kind === 'key' ? event.key : undefined;
      if (key === 'ctrl-c') hold.interrupt();
      else if (key === 'ctrl-z') hold.suspend();
      else if (key === 'ctrl-l') spoil();
      else post(key === 'ctrl-d' ? { kind: 'end' } : event);
    }
  }

  const hold = terminal.hold({
    enter: ENTER_ALT_SCREEN,
    leave: LEAVE_ALT_SCREEN,
    read(bytes) {
      clearTimeout(pausing);
      pausing = setTimeout(() => receive(onEscapeTimeout(decoder)), ESCAPE_TIME);
      receive(decode(decoder, bytes));
    },
    onRedrawNeeded: spoil,
    onWarning: (text) => post({ kind: 'warning', text }),
    ended: () => post({ kind: 'end' }),
  });
  stop.addEventListener('abort', rouse);

  return {
    take: () => arrivals.shift(),
    takeRedrawFlag() {
      const was = spoiled;
      spoiled = false;
      return was;
    },
    async idle(time, work) {
      let roused = false;
      const woken = new Promise<void>((resolve) => {
        wake = () => {
          roused = true;
          resolve();
        };
      });
      const timer = time < Infinity ? setTimeout(rouse, Math.max(0, time)) : undefined;
      let worked = false;
      while (!roused && work()) {
        worked = true;
        await new Promise((resume) => setImmediate(resume));
      }
      if (!worked) await woken;
      clearTimeout(timer);
    },
    close() {
      clearTimeout(pausing);
      stop.removeEventListener('abort', rouse);
      hold.release();
    },
  };
}

function isHover(arrival: QueuedInput | undefined): boolean {
  return arrival?.kind === 'mouse' && arrival.button === 'none';
}
