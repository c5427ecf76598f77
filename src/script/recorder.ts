import { LIMITS } from '../base/limits.ts';
import { accept, type Result, refuse } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import type { Files } from '../io/files.ts';
import { mayReplace, readTextFile } from '../io/text-file.ts';
import type { Output } from '../io/world.ts';
import { RECORDS_FILE } from '../records/book.ts';
import type { Witness } from '../repl/host.ts';
import { SAVE } from '../repl/save-file.ts';
import type { Request, Session } from '../repl/session.ts';
import { makeCommandLine, makeFlag } from './command-line.ts';
import { type Program, pretendClock } from './pretend.ts';
import { relayOf } from './relay.ts';
import { replayRun } from './replay.ts';
import { scratchOver } from './scratch.ts';
import {
  type Cue,
  type Enclosure,
  makeEnclosure,
  makeTranscript,
  TRANSCRIPT,
} from './transcript.ts';

const HEADING = '# Recorded by Matchbox. To check it: matchbox --script FILE';
/** Stands for a file that was not a save, whose contents are nobody else's business. */
const STAND_IN = 'A file of another kind was here.';

export interface Recording {
  readonly path: string;
  readonly recordsPath: string;
  /** The arguments that start the same session anywhere, but for the player's name. */
  readonly args: readonly string[];
  /** The files that those arguments name. */
  readonly enclosures: readonly Enclosure[];
}

export interface Recorder {
  readonly witness: Witness;
  /** Makes the file, so that a path that cannot be written is found before the game and not after. */
  reserve(): Result<void>;
  /** Writes the transcript. */
  finish(session: Session): Promise<Result<void>>;
}

/**
 * The real screen had a real clock, earlier records and perhaps a mouse in it, so it would never
 * pass as a transcript. Instead a second copy of the program plays each line in a pretend world,
 * one step behind, and its output is what is written.
 */
export function startRecording(
  recording: Recording,
  program: Program,
  files: Files,
): Result<Recorder> {
  const { path, recordsPath } = recording;
  const allowed = mayReplace(files, path, TRANSCRIPT, [recordsPath, RECORDS_FILE]);
  if (!allowed.ok) return refuse(`Cannot record to ${path}: ${allowed.reason}.`);

  const scratch = scratchOver();
  const relay = relayOf<Cue>();
  const meter = outputMeter();
  let played: Promise<Cue[]> | undefined;
  let whole = true;

  function begin({ player }: Session): Promise<Cue[]> {
    const args = [...recording.args, ...makeFlag('name', player)];
    const run = { ...cueOf(`$ ${makeCommandLine(args)}`, recording.enclosures, [HEADING]), args };
    const metered: Program = (given, world) =>
      program(given, { ...world, output: meter.over(world.output) });
    const setting = {
      program: metered,
      scratch,
      clock: pretendClock(),
      stop: new AbortController().signal,
    };
    return replayRun(run, relay.take, setting).finally(relay.close);
  }

  /** The file that a real `save` or `load` met, unless a replay anywhere is sure to meet the same. */
  function enclosuresFor(request: Request | undefined): Enclosure[] {
    if (request?.kind !== 'save' && request?.kind !== 'load') return [];
    const [real, own] = [files, scratch].map((from) => saveIn(from, request.path));
    if (request.kind === 'save' && real?.[0] !== STAND_IN) return [];
    return own?.length && own.join('\n') === real?.join('\n')
      ? []
      : [{ path: request.path, lines: real ?? [] }];
  }

  function write(lines: readonly string[]): Result<void> {
    const written = files.replace(path, encodeFile(lines));
    return written.ok ? written : refuse(`Cannot write ${path}: ${written.reason}.`);
  }

  return accept({
    reserve() {
      const old = readTextFile(files, path, TRANSCRIPT.limit);
      // An empty file would be free for `save` to take.
      const taken = old.ok && old.value.lines.length > 0;
      return taken ? accept(undefined) : write([HEADING, `$ ${makeCommandLine(recording.args)}`]);
    },
    async witness(line, before, request) {
      // The answer to the name prompt becomes --name, since a replay may not be asked.
      if (before.stage === 'name' || /^\s*fullscreen\s*$/i.test(line)) return;
      played ??= begin(before);
      await relay.ready();
      whole &&= !meter.isFull();
      if (whole) relay.give(cueOf(`> ${line}`.trimEnd(), enclosuresFor(request)));
    },
    async finish(session) {
      played ??= begin(session);
      relay.close();
      const written = write(makeTranscript({ cues: await played, tail: [] }));
      return whole || !written.ok
        ? written
        : refuse(
            `${path} holds only the start of the game: it was nearing the limit on a transcript's size.`,
          );
    },
  });
}

function cueOf(
  text: string,
  enclosures: readonly Enclosure[],
  comments: readonly string[] = [],
): Cue {
  return {
    lead: [...comments, ...enclosures.flatMap(makeEnclosure)],
    enclosures,
    text,
    line: 0,
    output: [],
  };
}

/** A save's lines; none if there is no file. */
function saveIn(files: Files, path: string): readonly string[] {
  const kind = files.kindOf(path);
  if (kind === 'missing') return [];
  const text = kind === 'file' ? readTextFile(files, path, SAVE.limit) : undefined;
  return text?.ok && SAVE.recognises(text.value.lines) ? text.value.lines : [STAND_IN];
}

/** Watches output, to stop well short of the limits on a transcript: indents and inputs take room too. */
function outputMeter(): { over(output: Output): Output; isFull(): boolean } {
  let [bytes, lines] = [0, 0];
  return {
    over: (output) => ({
      ...output,
      write(text) {
        bytes += Buffer.byteLength(text);
        lines += text.split('\n').length - 1;
        output.write(text);
      },
    }),
    isFull: () => bytes > TRANSCRIPT.limit / 2 || lines > LIMITS.fileLines / 3,
  };
}
