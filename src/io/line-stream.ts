import { LIMITS } from '../base/limits.ts';
import { err, type Result, withFileLocation } from '../base/result.ts';
import { createLineReader, isEofLine } from './line-reader.ts';
import { STANDARD_INPUT } from './text-file.ts';
import type { World } from './world.ts';

/** A file of any size, or standard input, read a line at a time in flat memory. */
export interface LineStream {
  /** The stream's name in messages. */
  readonly name: string;
  /** Undefined at the end, on a stop, and once there is a `failure`. */
  next(): Promise<string | undefined>;
  /** Why the file could not be read to its end. It names the file. */
  failure(): string | undefined;
}

/** `-` is standard input. */
export function openLineStream(world: World, path: string): LineStream {
  const name = path === '-' ? STANDARD_INPUT : path;
  let failure: string | undefined;
  let number = 0;

  async function* fileLines(): AsyncGenerator<Result<string>, undefined> {
    const splitter = createLineReader(LIMITS.fileLineBytes);
    for (const piece of world.files.read(path, Infinity)) {
      if (!piece.ok) failure = `Cannot read ${path}: ${piece.reason}.`;
      if (!piece.ok || world.stop.aborted) return;
      yield* splitter.push(piece.value);
      // Give the event loop a turn, so that signals are handled.
      await new Promise(setImmediate);
    }
    yield* splitter.end();
  }

  const lines = path === '-' ? undefined : fileLines();
  async function next(): Promise<string | undefined> {
    if (failure !== undefined || world.stop.aborted) return undefined;
    const line = lines ? (await lines.next()).value : await world.input.readLine('');
    number++;
    if (line?.ok) return isEofLine(line.value) ? '' : line.value;
    if (line) failure = withFileLocation(name, err(line.reason, number)).reason;
    return undefined;
  }
  return { name, next, failure: () => failure };
}
