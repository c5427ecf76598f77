/** The most items held at once, which bounds the memory used for a file of any size. */
export const WINDOW = 2000;

/** A stream with a bounded view of what comes next. It reads no further than it is asked to. */
export class Lookahead<T> {
  /** How many items have been taken. */
  taken = 0;
  private readonly held: T[] = [];
  private readonly source: AsyncIterator<T>;
  private ended = false;

  constructor(source: AsyncIterator<T>) {
    this.source = source;
  }

  /** Undefined past the end of the stream, or of the window. */
  async peek(index = 0): Promise<T | undefined> {
    while (!this.ended && this.held.length <= Math.min(index, WINDOW - 1)) {
      const next = await this.source.next();
      if (next.done) this.ended = true;
      else this.held.push(next.value);
    }
    return this.held[index];
  }

  async take(): Promise<T | undefined> {
    if ((await this.peek()) === undefined) return undefined;
    this.taken++;
    return this.held.shift();
  }

  /** All that is left, as far as the window reaches. */
  async rest(): Promise<readonly T[]> {
    await this.peek(WINDOW);
    return this.held;
  }
}
