// The real screen shows a real clock and other players, so it would never pass as a transcript.
// The recorder notes the input and the files read, and writes what a replay of them prints.
import { dateOf } from '../base/dates.ts';
import { err, ok, type Result } from '../base/result.ts';
import { formatFlag } from '../base/shell-command.ts';
import type { RawOptions } from '../games/options.ts';
import { encodeFile } from '../io/encoding.ts';
import type { FileSystem } from '../io/file-system.ts';
import { checkOverwrite, readTextFile, replaceWithBackup } from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import { RECORDS_FILE } from '../ledger/record.ts';
import { escapeControlCodes } from '../screen/text.ts';
import { parsePath } from '../session/commands/storage.ts';
import type { PlayedCommand, PlayedLine } from '../session/runner.ts';
import { findEvent, type Session, trackOf } from '../session/session.ts';
import { SAVE_FILE_TYPE } from '../store/save-format.ts';
import type { StoreReader } from '../store/store.ts';
import { createCarried } from './carried.ts';
import { SIZE_LIMIT } from './failure-text.ts';
import {
  createSizeCheck,
  type EmbeddedFile,
  formatDateLine,
  formatEmbeddedFile,
  formatRandomLine,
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
/** Stands for a file that was not a save, whose contents may be private. */
const PLACEHOLDER = 'A file of another kind was here.';
/** The switches, other than a game's own, that change what a replay prints. */
const RECORDED_SWITCHES = ['json', 'strict', 'no-assist', 'no-records', 'ascii'];
/** How long the replay may go on after Ctrl-C, and before the player is told of it. */
const PATIENCE_MS = 1000;

export interface Recorder {
  onLinePlayed(line: PlayedLine): void;
  /** Makes the file, so that a path that cannot be written is found before the game. */
  checkWritable(): Result<void>;
  /** Replays the session and writes the transcript. */
  finish(session: Session): Promise<Result<void>>;
}

interface RecordedInput {
  readonly text: string;
  /** The file that the line named, as a replay must find it. */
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
  const inputFits = createSizeCheck([]);
  let player: string | undefined;
  let whole = true;
  let lastWritten: string | undefined;

  function write(steps: readonly TranscriptStep[]): Result<void> {
    const lines = formatTranscript({ steps, tail: [] });
    const isOwn = (old: readonly string[]): boolean => old.join('\n') === lastWritten;
    const written = replaceWithBackup(world, path, encodeFile(lines), isOwn);
    lastWritten = lines.join('\n');
    return written.ok ? written : err(`Cannot write ${name}: ${written.reason}.`);
  }

  /** Notes what the commands played, and gives the autosaves that they loaded. */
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
    // An empty file would be free for `save` to take. A withheld seed is left out until the end.
    checkWritable: () =>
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
        // A save that the replay has itself written need not be carried. Before its first save to
        // a path, that path is marked missing, or it would find the real save beside the recording.
        const own = file ? readSaveLines(scratch, file.path).join('\n') : '';
        const save =
          file && (own === '' || (!isWritten && own !== file.lines.join('\n'))) ? [file] : [];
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

/** The arguments that start the same session anywhere, but for the name, and the files they read. */
function describeRun(
  flags: RawOptions,
  session: Session,
  files: FileSystem,
): { args: string[]; files: EmbeddedFile[]; comments: string[] } {
  const { round, seed, noAssist, interactive } = session;
  const switches = RECORDED_SWITCHES.filter((name) => flags[name]).map((name) => `--${name}`);
  if (interactive) switches.push('-i');
  const given = (round?.game.info.options ?? []).filter(({ name }) => flags[name] !== undefined);
  // Where the first deal has a set seed, the random one is for the next, and `--seed` cannot give it.
  const isDrawnLater =
    round &&
    trackOf(session, round).hasSetSeed(round) &&
    (flags.seed ?? flags.daily ?? flags.load) === undefined;
  const firstSeed = flags.seed ?? (isDrawnLater ? '' : (round?.seed ?? seed));
  const deal = [
    ...(round ? [round.game.info.id] : []),
    ...given.flatMap(({ name, value }) =>
      value ? formatFlag(name, flags[name] ?? '') : `--${name}`,
    ),
    ...(noAssist ? formatFlag('secret', noAssist.secret) : []),
    ...(flags.puzzle === undefined ? [] : formatFlag('puzzle', flags.puzzle)),
    ...(flags.daily ? ['--daily'] : firstSeed ? formatFlag('seed', firstSeed) : []),
  ];
  // Only what was played is carried: the rest of a file may be an exam's other boards.
  const played = given.flatMap(({ name, toFile }) =>
    toFile ? { path: flags[name] ?? '', lines: toFile(round?.settings[name] ?? '') } : [],
  );
  return {
    args: [...(flags.load === undefined ? deal : formatFlag('load', flags.load)), ...switches],
    files:
      flags.load === undefined
        ? played
        : [{ path: flags.load, lines: readSaveLines(files, flags.load) }],
    comments: isDrawnLater && seed ? [formatRandomLine(seed)] : [],
  };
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

/** Runs the replay, which repeats every search. Once the program is stopped, it has little time. */
async function withPatience(
  world: World,
  /** The file's name, if a person is waiting for it. */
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

/** The same array, if it is whole and fits in a file; else as much of its start as does. */
function cutToSize(steps: TranscriptStep[], partial: boolean): TranscriptStep[] {
  const fits = createSizeCheck(['...']);
  const kept = steps.filter(fits);
  const last = kept.at(-1);
  if (!partial && kept.length === steps.length) return steps;
  // The last line of output echoes an input that is left out.
  return last ? kept.with(-1, { ...last, output: [...last.output.slice(0, -1), ANY_LINES] }) : [];
}

/** A save's lines, less any comments, which may be private. None if there is no file. */
function readSaveLines(files: FileSystem, path: string): readonly string[] {
  const kind = files.kindOf(path);
  if (kind === 'missing') return [];
  const text = kind === 'file' ? readTextFile(files, path, SAVE_FILE_TYPE.limit) : undefined;
  if (!text?.ok || !SAVE_FILE_TYPE.recognises(text.value.lines)) return [PLACEHOLDER];
  return text.value.lines.map((line) => line.replace(/^\s*#(?! (puzzle|day): \S+\s*$).*/, '#'));
}
