// The real screen shows a real clock and earlier records, so it would never pass as a transcript.
// The recorder notes the input and the files read, and writes what a replay of them prints.
import { createHash } from 'node:crypto';
import { dateOf } from '../base/dates.ts';
import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { RawOptions } from '../games/options.ts';
import { encodeFile } from '../io/encoding.ts';
import type { FileSystem } from '../io/file-system.ts';
import { checkOverwrite, readTextFile } from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import { escapeControlCodes } from '../screen/text.ts';
import { resumedFile } from '../session/commands/resume.ts';
import { hasSetSeed } from '../session/course.ts';
import type { OnLinePlayed } from '../session/runner.ts';
import type { Session } from '../session/session.ts';
import { RECORDS_FILE } from '../store/records/record.ts';
import { SAVE_FILE_TYPE } from '../store/save-format.ts';
import {
  createSizeCheck,
  type EmbeddedFile,
  formatDateLine,
  formatEmbeddedFile,
  formatTranscript,
  TRANSCRIPT,
  type TranscriptStep,
} from './format.ts';
import { createOverlay } from './overlay-files.ts';
import { type Replay, replay } from './replay.ts';
import { SIZE_LIMIT } from './reporters.ts';
import { formatCommandLine, formatFlag } from './shell-words.ts';
import type { MainFunction } from './virtual-world.ts';
import { ANY_LINES } from './wildcard.ts';

const HEADING = '# Recorded by Matchbox. To check it: matchbox --script FILE';
/** Stands for a file that was not a save, whose contents may be private. */
const PLACEHOLDER = 'A file of another kind was here.';
/** The switches, other than a game's own, that change what a replay prints. */
const REPLAYED_SWITCHES = ['json', 'strict', 'no-assist', 'no-records'];
/** The commands whose replay needs the date that they were played on. */
const DATED_COMMANDS = /\b(daily|calendar)\b/i;
/** How long the replay may go on after Ctrl-C, and before a terminal is told of it. */
const PATIENCE_MS = 1000;

export interface Recorder {
  readonly onLinePlayed: OnLinePlayed;
  /** Makes the file, so that a path that cannot be written is found before the game. */
  checkWritable(): Result<void>;
  /** Replays the session and writes the transcript. */
  finish(session: Session): Promise<Result<void>>;
}

/** Starts `--record`. At a terminal it first asks before replacing a person's own work. */
export async function createRecorder(
  { flags, session, recordsPath }: { flags: RawOptions; session: Session; recordsPath: string },
  world: World,
  program: MainFunction,
): Promise<Result<Recorder>> {
  const { files } = world;
  const path = flags.record ?? '';
  const name = escapeControlCodes(path);
  const target = checkOverwrite(files, path, TRANSCRIPT, [recordsPath, RECORDS_FILE]);
  if (!target.ok) return err(`Cannot record to ${name}: ${target.reason}.`);
  const atTerminal = world.input.isTerminal && world.output.isTerminal && !flags.json;
  if (atTerminal && target.value === 'ours' && !isUneditedRecording(files, path)) {
    const answer = await world.input.readLine(
      `${name} holds another transcript. Replace it? (y/n)`,
    );
    if (!answer?.ok || !/^\s*y(es)?\s*$/i.test(answer.value))
      return err(`${name} is unchanged. Give --record another file name.`);
  }

  const run = describeRun(flags, session, files);
  const inputs: { text: string; file?: EmbeddedFile; date?: string }[] = [];
  const firstDate = dateOf(world.clock.stamp());
  let lastDate: string | undefined;
  const inputFits = createSizeCheck([]);
  let player: string | undefined;
  let whole = true;

  function write(steps: readonly TranscriptStep[]): Result<void> {
    const lines = formatTranscript({ steps, tail: [] });
    const written = files.replace(
      path,
      encodeFile(atTerminal ? [...lines, checksumLine(lines)] : lines),
    );
    return written.ok ? written : err(`Cannot write ${name}: ${written.reason}.`);
  }

  return ok({
    // An empty file would be free for `save` to take. A withheld seed is left out until the end.
    checkWritable: () =>
      target.value === 'ours'
        ? ok(undefined)
        : write([runStep(session.noAssist ? [] : run.args, [])]),
    onLinePlayed(line, before, named) {
      // The answer to the name prompt becomes --name, since a replay may not be asked.
      if (!whole || before.stage === 'name') return;
      player ??= before.player;
      const text = `> ${line}`.trimEnd();
      const file = named && {
        path: named.path,
        lines: named.lines ?? readSaveLines(files, named.path),
      };
      const matters = file && (named.kind === 'load' || file.lines[0] === PLACEHOLDER);
      whole = inputFits(inputStep(text, matters ? [file] : []));
      const today = dateOf(world.clock.stamp());
      const date = today !== lastDate && DATED_COMMANDS.test(line) ? today : undefined;
      lastDate = date ?? lastDate;
      if (whole) inputs.push({ text, file: matters ? file : undefined, date });
    },
    async finish(last) {
      const named = formatFlag('name', player ?? last.player);
      // `--daily` gives each game's first deal today's seed, which one `--seed` cannot say.
      const first = hasDealtDaily(session, last)
        ? withDate(
            runStep([...describeRun(flags, session, files, true).args, ...named], run.files),
            firstDate,
          )
        : runStep([...run.args, ...named], run.files);
      const scratch = createOverlay();
      const stepAt = (index: number): TranscriptStep | undefined => {
        const input = inputs[index - 1];
        if (!input) return index === 0 ? first : undefined;
        const { text, file, date } = input;
        // A save that the replay has itself written need not be carried.
        const own = file ? readSaveLines(scratch, file.path).join('\n') : '';
        const carried = file && (own === '' || own !== file.lines.join('\n')) ? [file] : [];
        return withDate(inputStep(text, carried), date);
      };
      const replayed = await withPatience(world, name, (stop) =>
        replay(stepAt, [], { program, files: scratch, stop }),
      );
      const steps = [...replayed.steps];
      // After a stop every input is still kept, with `...` for the output that was not waited for.
      for (
        let step = stepAt(steps.length);
        step && replayed.end === 'stopped';
        step = stepAt(steps.length)
      )
        steps.push({ ...step, output: [ANY_LINES] });
      const kept = cutToSize(steps, replayed.end === 'tooLarge');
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
  { round, seed, noAssist }: Session,
  files: FileSystem,
  keepsDaily = false,
): { args: string[]; files: EmbeddedFile[] } {
  const switches = REPLAYED_SWITCHES.filter((name) => flags[name]).map((name) => `--${name}`);
  if (round?.kept) {
    const file = resumedFile(round);
    return { args: [...formatFlag('load', file.path), ...switches], files: [file] };
  }
  const given = (round?.game.info.options ?? []).filter(({ name }) => flags[name] !== undefined);
  const deal = [
    ...(round ? [round.game.info.id] : []),
    ...given.flatMap(({ name, value }) =>
      value ? formatFlag(name, flags[name] ?? '') : `--${name}`,
    ),
    ...(noAssist ? formatFlag('secret', noAssist.secret) : []),
    ...(flags.puzzle === undefined ? [] : formatFlag('puzzle', flags.puzzle)),
    ...(keepsDaily
      ? ['--daily']
      : formatFlag('seed', round && !hasSetSeed(round) ? round.seed : seed)),
  ];
  const paths = [flags.load, ...given.map(({ name, fromFile }) => fromFile && flags[name])];
  return {
    args: [...(flags.load === undefined ? deal : formatFlag('load', flags.load)), ...switches],
    files: paths.flatMap((path) => {
      if (path === undefined || files.kindOf(path) !== 'file') return [];
      const text = readTextFile(files, path, LIMITS.boardFileBytes);
      return text.ok ? [{ path, lines: text.value.lines }] : [];
    }),
  };
}

/** Whether, under `--daily`, a game was first dealt after the start. */
function hasDealtDaily({ firstSeeds = {} }: Session, last: Session): boolean {
  return Object.entries(firstSeeds).some(([id, seed]) => seed !== last.firstSeeds?.[id]);
}

function withDate(step: TranscriptStep, date: string | undefined): TranscriptStep {
  return date ? { ...step, precedingLines: [...step.precedingLines, formatDateLine(date)] } : step;
}

function inputStep(text: string, files: readonly EmbeddedFile[]): TranscriptStep {
  return { precedingLines: files.flatMap(formatEmbeddedFile), files, text, line: 0, output: [] };
}

function runStep(args: readonly string[], files: readonly EmbeddedFile[]): TranscriptStep {
  const step = inputStep(`$ ${formatCommandLine(args)}`, files);
  return { ...step, args, precedingLines: [HEADING, ...step.precedingLines] };
}

/** Runs the replay, which repeats every search. Once the program is stopped, it has little time. */
async function withPatience(
  world: World,
  name: string,
  run: (stop: AbortSignal) => Promise<Replay>,
): Promise<Replay> {
  const stopper = new AbortController();
  let told = !world.errors.isTerminal;
  const timer = setInterval(() => {
    if (world.stop.aborted) stopper.abort();
    else if (!told) printError(world, `Replaying the game for ${name}. Ctrl-C cuts this short.`);
    told = true;
  }, PATIENCE_MS);
  return run(stopper.signal).finally(() => clearInterval(timer));
}

/** The same array, if it is whole and fits in a file; else as much of its start as does. */
function cutToSize(steps: TranscriptStep[], partial: boolean): TranscriptStep[] {
  const fits = createSizeCheck(['...', checksumLine([])]);
  const kept = steps.filter(fits);
  const last = kept.at(-1);
  if (!partial && kept.length === steps.length) return steps;
  // The last line of output echoes an input that is left out.
  return last ? kept.with(-1, { ...last, output: [...last.output.slice(0, -1), ANY_LINES] }) : [];
}

/** A save's lines; none if there is no file. */
function readSaveLines(files: FileSystem, path: string): readonly string[] {
  const kind = files.kindOf(path);
  if (kind === 'missing') return [];
  const text = kind === 'file' ? readTextFile(files, path, SAVE_FILE_TYPE.limit) : undefined;
  return text?.ok && SAVE_FILE_TYPE.recognises(text.value.lines) ? text.value.lines : [PLACEHOLDER];
}

function checksumLine(lines: readonly string[]): string {
  const hash = createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 8);
  return `# Checksum ${hash}: if the file has been edited, --record asks before replacing it.`;
}

function isUneditedRecording(files: FileSystem, path: string): boolean {
  const text = readTextFile(files, path, TRANSCRIPT.limit);
  return text.ok && text.value.lines.at(-1) === checksumLine(text.value.lines.slice(0, -1));
}
