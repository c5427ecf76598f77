// The real screen shows a real clock and other players, so it would never pass as a transcript.
// The recorder notes the input and the files read, plays them back, and writes that output.
import { dateOf } from '../base/dates.ts';
import { err, ok, type Result } from '../base/result.ts';
import { formatFlag } from '../base/shell-command.ts';
import type { RawOptions } from '../games/options.ts';
import { encodeFile } from '../io/encoding.ts';
import { checkOverwrite, replaceWithBackup } from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import { RECORDS_FILE } from '../ledger/record.ts';
import { escapeControlCodes } from '../screen/text.ts';
import { parsePath } from '../session/commands/storage.ts';
import type { PlayedCommand, PlayedLine } from '../session/runner.ts';
import { findEvent, type Session } from '../session/session.ts';
import type { StoreReader } from '../store/store.ts';
import { createCarried } from './carried.ts';
import { describeRun, PLACEHOLDER, readSaveLines } from './describe-run.ts';
import { SIZE_LIMIT } from './failure-text.ts';
import {
  createSizeBudget,
  type EmbeddedFile,
  formatDateLine,
  formatEmbeddedFile,
  formatTranscript,
  TRANSCRIPT,
  type TranscriptStep,
} from './format.ts';
import { createOverlay } from './overlay-files.ts';
import { type PlayedSteps, playSteps, withNewChecks } from './play-steps.ts';
import { type RecordedLine, recordedLines } from './recorded-lines.ts';
import { formatCommandLine } from './shell-words.ts';
import type { MainFunction } from './virtual-world.ts';
import { ANY_LINES } from './wildcard.ts';

const HEADING = '# Recorded by Matchbox. To check it: matchbox --script FILE';
/** How long playback may go on after Ctrl-C, and before the player is told to wait. */
const PATIENCE_MS = 1000;

export interface Recorder {
  onLinePlayed(line: PlayedLine): void;
  /** Makes the file, so that a path that cannot be written is found before the game. */
  reserveFile(): Result<void>;
  /** Plays the session back and writes the transcript. */
  finish(session: Session): Promise<Result<void>>;
}

interface RecordedInput {
  readonly text: string;
  /** The file that the line named, as playback must find it. */
  readonly file?: EmbeddedFile;
  /** True if the line saved to that file. */
  readonly isWritten: boolean;
  readonly autosaves: readonly EmbeddedFile[];
  /** Only where the date has changed. */
  readonly date?: string;
}

/** Starts `--record`. */
export function createRecorder(
  { flags, session, store }: { flags: RawOptions; session: Session; store: StoreReader },
  world: World,
  program: MainFunction,
): Result<Recorder> {
  const { files } = world;
  const path = flags.record ?? '';
  const name = escapeControlCodes(path);
  const target = checkOverwrite(files, path, TRANSCRIPT, [store.records().path, RECORDS_FILE]);
  if (!target.ok) return err(`Cannot record to ${name}: ${target.reason}.`);

  const run = describeRun(flags, session, files);
  const inputs: RecordedInput[] = [];
  const firstDate = dateOf(world.clock.stamp());
  let lastDate = firstDate;
  const carried = createCarried(session, store, files);
  carried.see(session, firstDate);
  /** The autosaves that were loaded before the first recorded line. */
  const firstAutosaves: EmbeddedFile[] = [];
  const inputFits = createSizeBudget([]);
  let player: string | undefined;
  let whole = true;
  let lastWritten: string | undefined;

  function write(steps: readonly TranscriptStep[]): Result<void> {
    const lines = formatTranscript({ steps, tail: [] });
    const isLastWritten = (old: readonly string[]): boolean => old.join('\n') === lastWritten;
    const written = replaceWithBackup(world, path, encodeFile(lines), isLastWritten);
    lastWritten = lines.join('\n');
    return written.ok ? written : err(`Cannot write ${name}: ${written.reason}.`);
  }

  /** Notes what the commands played, and gives the autosaves that the commands loaded. */
  function watch(commands: readonly PlayedCommand[]): EmbeddedFile[] {
    return commands.flatMap(({ name, result }) => {
      const loaded = carried.autosaveIn(result);
      carried.see(result.session, dateOf(world.clock.stamp()));
      if (name === 'name' && findEvent(result, 'named')) carried.seeName(result.session.player);
      return loaded;
    });
  }

  function addInput({ text: line, commands }: RecordedLine): void {
    const autosaves = watch(commands);
    if (!whole) return;
    const text = `> ${line}`.trimEnd();
    const { name, argument = '' } = commands.at(-1) ?? {};
    const named = name === 'save' || name === 'load' ? parsePath(argument) : undefined;
    const lines = named === undefined ? [] : readSaveLines(files, named);
    const isWritten = name === 'save' && lines[0] !== PLACEHOLDER;
    const file = named === undefined ? undefined : { path: named, lines: isWritten ? [] : lines };
    whole = inputFits(inputStep(text, file ? [file, ...autosaves] : autosaves));
    const today = dateOf(world.clock.stamp());
    if (whole)
      inputs.push({
        text,
        file,
        isWritten,
        autosaves,
        date: today === lastDate ? undefined : today,
      });
    lastDate = today;
  }

  return ok({
    // Write a `$` line, or `save` could overwrite the empty file. A withheld seed waits for the end.
    reserveFile: () =>
      target.value === 'ours'
        ? ok(undefined)
        : write([runStep(session.noAssist ? [] : run.args, [])]),
    onLinePlayed(line) {
      // The answer to the name prompt becomes --name, since a transcript may not be asked.
      if (line.text === undefined || line.before.stage === 'name')
        return void firstAutosaves.push(...watch(line.commands));
      player ??= line.before.player;
      for (const recorded of recordedLines(line)) addInput(recorded);
    },
    async finish(last) {
      const args = [...run.args, ...formatFlag('name', player ?? last.player)];
      const past = [...carried.records(), ...firstAutosaves];
      const start = withDate(runStep(args, [...run.files, ...past]), firstDate);
      const first = { ...start, precedingLines: [...start.precedingLines, ...run.comments] };
      const scratch = createOverlay();
      const stepAt = (index: number): TranscriptStep | undefined => {
        const input = inputs[index - 1];
        if (!input) return index === 0 ? first : undefined;
        const { text, file, isWritten, autosaves, date } = input;
        // A save that playback has itself written need not be embedded. A path is marked missing
        // before the first save to it, or playback would find the real save beside the recording.
        const inScratch = file ? readSaveLines(scratch, file.path).join('\n') : '';
        const save =
          file && (inScratch === '' || (!isWritten && inScratch !== file.lines.join('\n')))
            ? [file]
            : [];
        return withDate(inputStep(text, [...save, ...autosaves]), date);
      };
      const played = await withPatience(world, session.interactive ? name : undefined, (stop) =>
        playSteps(stepAt, [], { program, files: scratch, stop }),
      );
      const steps = withNewChecks(played);
      // After a stop every input is still kept, with `...` for the output that was not waited for.
      for (
        let step = stepAt(steps.length);
        step && played.end === 'stopped';
        step = stepAt(steps.length)
      )
        steps.push({ ...step, output: [ANY_LINES] });
      const kept = cutToSize(steps, played.end === 'tooLarge');
      const written = kept.length > 0 ? write(kept) : ok(undefined);
      if (!written.ok || (whole && kept === steps)) return written;
      const outcome = kept.length > 0 ? 'holds only the start' : 'holds none';
      return err(`${name} ${outcome} of the game: more would pass ${SIZE_LIMIT}.`);
    },
  });
}

function withDate(step: TranscriptStep, date: string | undefined): TranscriptStep {
  return date ? { ...step, precedingLines: [...step.precedingLines, formatDateLine(date)] } : step;
}

function inputStep(text: string, files: readonly EmbeddedFile[]): TranscriptStep {
  return {
    precedingLines: files.flatMap(formatEmbeddedFile),
    files,
    text,
    line: 0,
    output: [],
    checks: [],
  };
}

function runStep(args: readonly string[], files: readonly EmbeddedFile[]): TranscriptStep {
  const step = inputStep(`$ ${formatCommandLine(args)}`, files);
  return { ...step, args, precedingLines: [HEADING, ...step.precedingLines] };
}

/** Runs the playback, which repeats every search, and cuts it short soon after Ctrl-C. */
async function withPatience(
  world: World,
  /** The file's name, if a person is waiting for the recording. */
  name: string | undefined,
  run: (stop: AbortSignal) => Promise<PlayedSteps>,
): Promise<PlayedSteps> {
  const stopper = new AbortController();
  let told = name === undefined;
  const timer = setInterval(() => {
    if (world.stop.aborted) stopper.abort();
    else if (!told) printError(world, `Replaying the game for ${name}. Ctrl-C cuts this short.`);
    told = true;
  }, PATIENCE_MS);
  return run(stopper.signal).finally(() => clearInterval(timer));
}

/** The same array if the steps are complete and fit in a file; else the first steps that fit. */
function cutToSize(steps: TranscriptStep[], partial: boolean): TranscriptStep[] {
  const fits = createSizeBudget(['...']);
  const kept = steps.filter(fits);
  const last = kept.at(-1);
  if (!partial && kept.length === steps.length) return steps;
  // The last line of output echoes an input that is left out.
  return last ? kept.with(-1, { ...last, output: [...last.output.slice(0, -1), ANY_LINES] }) : [];
}
