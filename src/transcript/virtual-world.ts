import { dateOf } from '../base/dates.ts';
import type { FileSystem } from '../io/file-system.ts';
import { type Clock, formatTimestamp, type Input, type Output, type World } from '../io/world.ts';

/** Noon on the first day of 2026. Transcripts show this date, so it must never change. */
const EPOCH = Date.UTC(2026, 0, 1, 12);

/** The data folder in the scratch space. Recordings name this path, so it must never change. */
export const VIRTUAL_DATA_FOLDER = 'matchbox-data';

/** Runs the program with these arguments, and gives its exit status. */
export type MainFunction = (args: readonly string[], world: World) => Promise<number>;

export interface VirtualWorldOptions {
  readonly files: FileSystem;
  readonly clock: Clock;
  readonly stop: AbortSignal;
  readonly output: Output;
  readonly errors: Output;
  readonly nextLine: () => ReturnType<Input['readLine']>;
}

export interface FixedClock extends Clock {
  /** Changes the date that `stamp` gives, and no game's time. */
  setDate(date: string): void;
}

export function createFixedClock(): FixedClock {
  let now = EPOCH;
  let shift = 0;
  return {
    now: () => now,
    stamp: () => formatTimestamp(now + shift),
    setDate(date) {
      shift = Date.parse(date) - Date.parse(dateOf(formatTimestamp(now)));
    },
    tick() {
      now += 1000;
    },
  };
}

/** A world in which nothing depends on the machine, and input comes as if piped. */
export function createVirtualWorld({ nextLine, ...given }: VirtualWorldOptions): World {
  const output: Output = {
    isTerminal: false,
    write: (text) => given.output.write(text),
    async drained() {
      // Input is always ready here, so without a pause no signal would ever be seen.
      await new Promise(setImmediate);
      await given.output.drained();
    },
  };
  const input: Input = {
    isTerminal: false,
    async readLine(prompt) {
      output.write(prompt);
      await output.drained();
      return given.stop.aborted ? undefined : nextLine();
    },
    release: () => undefined,
  };
  return {
    ...given,
    input,
    output,
    env: {},
    randomSeed: () => '0',
    randomSecret: () => '0',
    dataFolder: async () => VIRTUAL_DATA_FOLDER,
    isVirtual: true,
  };
}
