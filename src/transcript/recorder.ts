import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import type { FileSystem } from '../io/file-system.ts';
import { checkOverwrite, readTextFile } from '../io/text-file.ts';
import type { Output } from '../io/world.ts';
import type { Witness } from '../session/runner.ts';
import type { Request, Session } from '../session/session.ts';
import { RECORDS_FILE } from '../store/records/record.ts';
import { SAVE_FILE_TYPE } from '../store/save-format.ts';
import {
  type EmbeddedFile,
  formatEmbeddedFile,
  formatTranscript,
  TRANSCRIPT,
  type TranscriptStep,
} from './format.ts';
import { createOverlay } from './overlay-files.ts';
import { relayOf } from './relay.ts';
import { replayRun } from './replay.ts';
import { formatCommandLine, formatFlag } from './shell-words.ts';
import { createFixedClock, type MainFunction } from './virtual-world.ts';

const HEADING = '# Recorded by Matchbox. To check it: matchbox --script FILE';
/** Stands for a file that was not a save, whose contents are nobody else's business. */
const PLACEHOLDER = 'A file of another kind was here.';

export interface Recording {
  readonly path: string;
  readonly recordsPath: string;
  /** The arguments that start the same session anywhere, but for the player's name. */
  readonly args: readonly string[];
  /** The files that those arguments name. */
  readonly enclosures: readonly EmbeddedFile[];
}

export interface Recorder {
  readonly recordLine: Witness;
  /** Makes the file, so that a path that cannot be written is found before the game and not after. */
  checkWritable(): Result<void>;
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
  program: MainFunction,
  files: FileSystem,
): Result<Recorder> {
  const { path, recordsPath } = recording;
  const allowed = checkOverwrite(files, path, TRANSCRIPT, [recordsPath, RECORDS_FILE]);
  if (!allowed.ok) return err(`Cannot record to ${path}: ${allowed.reason}.`);

  const scratch = createOverlay();
  const relay = relayOf<TranscriptStep>();
  const meter = createSizeCounter();
  let played: Promise<TranscriptStep[]> | undefined;
  let whole = true;

  function begin({ player }: Session): Promise<TranscriptStep[]> {
    const args = [...recording.args, ...formatFlag('name', player)];
    const run = { ...cueOf(`$ ${formatCommandLine(args)}`, recording.enclosures, [HEADING]), args };
    const metered: MainFunction = (given, world) =>
      program(given, { ...world, output: meter.over(world.output) });
    const setting = {
      program: metered,
      scratch,
      clock: createFixedClock(),
      stop: new AbortController().signal,
    };
    return replayRun(run, relay.take, setting).finally(relay.close);
  }

  /** The file that a real `save` or `load` met, unless a replay anywhere is sure to meet the same. */
  function enclosuresFor(request: Request | undefined): EmbeddedFile[] {
    if (request?.kind !== 'save' && request?.kind !== 'load') return [];
    const [real, own] = [files, scratch].map((from) => saveIn(from, request.path));
    if (request.kind === 'save' && real?.[0] !== PLACEHOLDER) return [];
    return own?.length && own.join('\n') === real?.join('\n')
      ? []
      : [{ path: request.path, lines: real ?? [] }];
  }

  function write(lines: readonly string[]): Result<void> {
    const written = files.replace(path, encodeFile(lines));
    return written.ok ? written : err(`Cannot write ${path}: ${written.reason}.`);
  }

  return ok({
    checkWritable() {
      const old = readTextFile(files, path, TRANSCRIPT.limit);
      // An empty file would be free for `save` to take.
      const taken = old.ok && old.value.lines.length > 0;
      return taken ? ok(undefined) : write([HEADING, `$ ${formatCommandLine(recording.args)}`]);
    },
    async recordLine(line, before, request) {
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
      const written = write(formatTranscript({ cues: await played, tail: [] }));
      return whole || !written.ok
        ? written
        : err(
            `${path} holds only the start of the game: it was nearing the limit on a transcript's size.`,
          );
    },
  });
}

function cueOf(
  text: string,
  enclosures: readonly EmbeddedFile[],
  comments: readonly string[] = [],
): TranscriptStep {
  return {
    precedingLines: [...comments, ...enclosures.flatMap(formatEmbeddedFile)],
    enclosures,
    text,
    line: 0,
    output: [],
  };
}

/** A save's lines; none if there is no file. */
function saveIn(files: FileSystem, path: string): readonly string[] {
  const kind = files.kindOf(path);
  if (kind === 'missing') return [];
  const text = kind === 'file' ? readTextFile(files, path, SAVE_FILE_TYPE.limit) : undefined;
  return text?.ok && SAVE_FILE_TYPE.recognises(text.value.lines) ? text.value.lines : [PLACEHOLDER];
}

/** Watches output, to stop well short of the limits on a transcript: indents and inputs take room too. */
function createSizeCounter(): { over(output: Output): Output; isFull(): boolean } {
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
