/** Hands values from one task to another, one at a time, so that neither runs ahead. */
export interface Relay<T> {
  /** Resolves when the taker is waiting, or the relay is closed. */
  ready(): Promise<void>;
  give(value: T): void;
  /** The next value; undefined once the relay is closed. */
  take(): Promise<T | undefined>;
  close(): void;
}

export function relayOf<T>(): Relay<T> {
  let taker: ((value: T | undefined) => void) | undefined;
  let giver: (() => void) | undefined;
  let closed = false;

  function give(value: T | undefined): void {
    taker?.(value);
    taker = undefined;
  }

  return {
    ready: () =>
      new Promise((resolve) => {
        giver = resolve;
        if (taker || closed) resolve();
      }),
    give,
    take: () =>
      new Promise((resolve) => {
        taker = resolve;
        if (closed) give(undefined);
        giver?.();
      }),
    close() {
      closed = true;
      give(undefined);
      giver?.();
    },
  };
}
