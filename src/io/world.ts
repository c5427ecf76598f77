import type { Worker } from 'node:worker_threads';
import type { Result } from '../base/result.ts';
import { render } from '../screen/render.ts';
import type { FileSystem } from './file-system.ts';

/** Everything outside the program. A transcript runs the real program in a virtual one. */
export interface World {
  readonly input: Input;
  readonly output: Output;
  readonly errors: Output;
  readonly files: FileSystem;
  readonly clock: Clock;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** A seed for a game that was given none. */
  randomSeed(): string;
  /** Text that cannot be guessed, for `--no-assist`. */
  randomSecret(): string;
  /** Aborted, with a `StopReason`, when the program should end at once. */
  readonly stop: AbortSignal;
  /** Absent in a virtual world, where all work is done in the one thread. */
  readonly threads?: Threads;
  /** The system's usual place for a user's data. */
  dataFolder(): Promise<string | undefined>;
  /** True in a transcript, which has no escape codes, and shows each line as if it were typed. */
  readonly isVirtual?: boolean;
  /** Present when both input and output are a terminal. */
  readonly terminal?: Terminal;
  /** Present in a transcript, whose checks read the replies. */
  readonly onReply?: (reply: GameReply) => void;
}

/** The facts of a game's first screen, or of its reply to a command. */
export interface GameReply {
  readonly isRefused: boolean;
  /** The game's state, if one is dealt. It is made on demand, since few replies are checked. */
  readonly snapshot?: () => { readonly state: object };
}

export type StopReason = 'SIGINT' | 'SIGTERM' | 'SIGHUP' | 'output closed' | 'output failed';

export interface Input {
  /** True if a person types here and the terminal shows what they type. */
  readonly isTerminal: boolean;
  /** Shows the prompt and waits for a line. Undefined at the end of input, or on a stop. */
  readLine(
    prompt: string,
    completions?: () => readonly string[],
  ): Promise<Result<string> | undefined>;
  /** At a terminal, while a line is awaited: replaces the row that is `rows` above the prompt. */
  rewriteAbove?(rows: number, text: string): void;
  /** Stops reading input, so that the full screen can read it or the process can end. */
  release(): void;
}

export interface Output {
  readonly isTerminal: boolean;
  write(text: string): void;
  /** Sends at once what was written. Replies to piped lines may otherwise be sent together. */
  flush?(): void;
  /** Resolves once a slow reader has caught up. */
  drained(): Promise<void>;
}

export interface Clock {
  /** Milliseconds, for timing. Time spent suspended is not counted. */
  now(): number;
  /** The local date and time, as `2026-01-31 18:05:09`. */
  stamp(): string;
  /** Called before each command: a virtual clock moves on by a second. */
  tick(): void;
}

/** A moment as `Clock.stamp` writes it, read in UTC. */
export function formatTimestamp(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 19).replace('T', ' ');
}

export interface Threads {
  readonly cores: number;
  /** Starts a worker thread on the solver's entry point. */
  start(): Promise<Worker>;
}

/** The raw terminal, for the full screen and for redrawing in place. */
export interface Terminal {
  size(): { readonly columns: number; readonly rows: number };
  /** Bits per colour: 1, 4, 8 or 24. */
  colourDepth(): number;
  /** Enters raw mode, and buffers warnings, until the handle is released. */
  hold(holder: RawModeHandlers): RawModeHandle;
}

/** What the terminal calls while it is in raw mode. */
export interface RawModeHandlers {
  /** The codes written on entering raw mode and on leaving it, even in a crash. */
  readonly enter: string;
  readonly leave: string;
  read(bytes: Uint8Array): void;
  /** Called when the window was resized or used by another program, and must be redrawn. */
  onRedrawNeeded(): void;
  /** Called with each text written to `errors`. The text is printed after the release. */
  onWarning(text: string): void;
  /** Called at the end of input. */
  ended(): void;
}

/** A raw terminal sends Ctrl-C and Ctrl-Z as bytes, not signals, so the reader calls these. */
export interface RawModeHandle {
  interrupt(): void;
  suspend(): void;
  /** Restores the screen and drops pending input. Call it before the release. */
  discardInput?(): Promise<void>;
  release(): void;
}

/** A warning or error about files or usage, on standard error. */
export function printError({ errors }: World, message: string): void {
  errors.write(render(`matchbox: ${message}`.split('\n'), false));
}
