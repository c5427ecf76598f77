import { dirname } from 'node:path';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { parseChoiceOption } from '../../games/options.ts';
import { describeInputError } from '../../games/text.ts';
import { EXIT_CODE, runtimeError, usageError } from '../../io/exit-code.ts';
import { validateLine } from '../../io/line-reader.ts';
import {
  checkOverwrite,
  loadTextFile,
  readStandardInput,
  replaceWithBackup,
} from '../../io/text-file.ts';
import { printError, type World } from '../../io/world.ts';
import { RECORDS_FILE } from '../../ledger/record.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { findScripts, isTranscriptName, type ScriptFile } from '../../transcript/discover.ts';
import { createOverlay } from '../../transcript/overlay-files.ts';
import {
  count,
  isOwnReport,
  REPORT,
  REPORTERS,
  type TimedResult,
} from '../../transcript/reporters.ts';
import { invalid, runTranscript, writeUpdate } from '../../transcript/run-file.ts';
import {
  createFixedClock,
  createVirtualWorld,
  type MainFunction,
} from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../command.ts';
import { givenRecordsPath, usesColour } from '../environment.ts';
import { COMMON_FLAGS, SCRIPT_FLAGS } from '../flags.ts';
import { play } from './play.ts';

const REPORTER_NAMES = Object.keys(REPORTERS) as (keyof typeof REPORTERS)[];
const ERASE_LINE = '\r\x1b[K';

interface Checked {
  readonly results: readonly TimedResult[];
  readonly moveLists: readonly (readonly string[])[];
}

/** `matchbox --script PATH...`: runs each transcript, and plays each move list. */
export async function runScripts(
  invocation: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const { flags } = invocation;
  const { files, stop, output } = world;
  const reporter = parseReporter(invocation, world);
  if (!reporter.ok) return usageError(world, escapeControlCodes(reporter.reason));
  const checked = await checkAll(invocation, reporter.value, world, program);
  if (stop.aborted) return EXIT_CODE.ok;
  if (!checked.ok) return usageError(world, escapeControlCodes(checked.reason));

  const unused = findUnused(invocation, checked.value);
  if (unused) printError(world, unused);

  // Write only after every transcript has run: Ctrl-C changes no file, and `| head` hides no failure.
  const results = checked.value.results.map((result) => ({
    ...writeUpdate(result, files),
    milliseconds: result.milliseconds,
  }));
  let status: number = count(results, 'failed') > 0 ? EXIT_CODE.failed : EXIT_CODE.ok;
  if (flags.output !== undefined) {
    const report = Buffer.from(REPORTERS[reporter.value](results));
    const made = files.makeFolder(dirname(flags.output));
    const written = made.ok ? replaceWithBackup(world, flags.output, report, isOwnReport) : made;
    if (!written.ok)
      status = runtimeError(
        world,
        `Cannot write ${escapeControlCodes(flags.output)}: ${written.reason}.`,
      );
  }
  for (const lines of checked.value.moveLists) {
    if (stop.aborted || (flags.bail && status !== EXIT_CODE.ok)) break;
    status = Math.max(status, await playMoveList(lines, invocation, world, program));
  }
  // FORCE_COLOR alone does not colour a pipe, since --script ignores the environment.
  const colour = usesColour(flags, world) && (output.isTerminal || flags.color !== undefined);
  const shown = flags.output === undefined ? reporter.value : 'text';
  if (results.length > 0) output.write(REPORTERS[shown](results, colour));
  return status;
}

/** A warning for a game or a flag that applies to none of the files. */
function findUnused(
  { target, flags }: ParsedArguments,
  { results, moveLists }: Checked,
): string | undefined {
  if (flags.update && results.length === 0)
    return '--update is not used: a move list has no output to update.';
  const scriptFlags = [...SCRIPT_FLAGS, ...COMMON_FLAGS].map(({ name }) => name);
  const flag = Object.keys(flags).find((name) => !scriptFlags.includes(name));
  const unused = target?.info.id ?? (flag && `--${flag}`);
  return unused && moveLists.length === 0
    ? `${unused} is not used: a transcript's runs take what is on their own '$' lines.`
    : undefined;
}

/** The chosen reporter, if the flags go together and its file may be written. */
function parseReporter(
  { flags, operands }: ParsedArguments,
  world: World,
): Result<keyof typeof REPORTERS> {
  const reporter = parseChoiceOption(flags, 'reporter', REPORTER_NAMES);
  if (!reporter.ok) return err(describeInputError(reporter.reason));
  if (flags.record !== undefined)
    return err('--record and --script cannot go together. Pipe the moves in to record them.');
  if (flags.update && operands.includes('-'))
    return err('--update cannot rewrite standard input. Give it a file.');
  if (flags.output === '-') return err('--output takes a file. Leave it out for standard output.');
  const records = [givenRecordsPath(flags, world) ?? RECORDS_FILE, RECORDS_FILE];
  const target = flags.output
    ? checkOverwrite(world.files, flags.output, REPORT, records)
    : undefined;
  if (target && !target.ok) return err(`Cannot write ${flags.output}: ${target.reason}.`);
  return ok(reporter.value ?? 'text');
}

/** Runs the transcripts, and sets the move lists aside. */
async function checkAll(
  invocation: ParsedArguments,
  reporter: keyof typeof REPORTERS,
  world: World,
  program: MainFunction,
): Promise<Result<Checked>> {
  const { flags, operands } = invocation;
  const { files, stop, clock, errors } = world;
  const scripts = findScripts(files, operands);
  if (!scripts.ok) return scripts;
  const options = { program, files, stop, update: flags.update !== undefined };
  const showsProgress = errors.isTerminal && world.output.isTerminal && world.env.TERM !== 'dumb';
  const results: TimedResult[] = [];
  const moveLists: (readonly string[])[] = [];
  let failures = 0;

  for (const [at, script] of scripts.value.entries()) {
    const { path, inFolder } = script;
    if (stop.aborted || (flags.bail && failures > 0)) {
      results.push({ path, outcome: 'skipped', milliseconds: 0 });
      continue;
    }
    const start = clock.now();
    const text = await (path === '-'
      ? readStandardInput(world, LIMITS.transcriptBytes)
      : loadTextFile(world, path, LIMITS.transcriptBytes));
    if (!text.ok && !inFolder) return text;
    if (text.ok && isMoveList(script, text.value.lines, invocation)) {
      if (reporter !== 'text' || flags.output !== undefined)
        return err(`${path} is a move list, which has no place in a ${reporter} report.`);
      moveLists.push(text.value.lines);
      continue;
    }
    if (showsProgress)
      errors.write(`Checking ${at + 1} of ${scripts.value.length} (${failures} failed)`);
    const result = text.ok ? await runTranscript(path, text.value, options) : invalid(path, text);
    results.push({ ...result, milliseconds: clock.now() - start });
    if (result.outcome === 'failed') failures++;
    // Lets in a signal that came while the result was worked out.
    await new Promise(setImmediate);
    if (showsProgress) errors.write(ERASE_LINE);
  }
  return ok({ results, moveLists });
}

/** A transcript that has been emptied, or has lost its `$` line, must fail and not be played. */
function isMoveList(
  { path, inFolder }: ScriptFile,
  lines: readonly string[],
  { target }: ParsedArguments,
): boolean {
  if (inFolder || lines.some((line) => /^\s*\$(\s|$|matchbox)|^> /.test(line))) return false;
  if (target !== undefined) return true;
  return !isTranscriptName(path) && lines.some((line) => line.trim() !== '');
}

/** Plays the lines as if they were piped, with the game and options of the command line. */
function playMoveList(
  lines: readonly string[],
  { target, flags }: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const files = createOverlay(world.files);
  if (flags.records === undefined) files.put(RECORDS_FILE, undefined);
  const moves = lines.values();
  const nextLine = async (): ReturnType<World['input']['readLine']> => {
    const { value } = moves.next();
    return value === undefined ? undefined : validateLine(value, LIMITS.lineBytes);
  };
  const { output, errors, stop } = world;
  const clock = createFixedClock();
  const virtual = createVirtualWorld({ files, clock, stop, output, errors, nextLine });
  return play(typeof target === 'object' ? target : undefined, flags, virtual, program);
}
