import { LIMITS } from '../../base/limits.ts';
import { parseChoiceOption } from '../../games/options.ts';
import { validateLine } from '../../io/line-reader.ts';
import { readTextFile } from '../../io/text-file.ts';
import type { World } from '../../io/world.ts';
import { render } from '../../screen/render.ts';
import type { StyledLine } from '../../screen/text.ts';
import { RECORDS_FILE } from '../../store/records/record.ts';
import { type CheckResult, checkTranscript, failedCheck } from '../../transcript/check.ts';
import { findScripts, isTranscriptName, type ScriptFile } from '../../transcript/discover.ts';
import { createOverlay } from '../../transcript/overlay-files.ts';
import { countFailures, REPORTERS } from '../../transcript/reporters.ts';
import {
  createFixedClock,
  createVirtualWorld,
  type MainFunction,
} from '../../transcript/virtual-world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { usesColour } from '../environment.ts';
import { EXIT_CODE, usageError } from '../exit-code.ts';
import { play } from './play.ts';

const KINDS = Object.keys(REPORTERS) as (keyof typeof REPORTERS)[];

/** `matchbox --script PATH...`: checks each transcript, and plays each move list. */
export async function runScripts(
  invocation: ParsedArguments,
  world: World,
  program: MainFunction,
): Promise<number> {
  const { flags, operands } = invocation;
  const { files, stop, output } = world;
  const kind = parseChoiceOption(flags, 'reporter', KINDS);
  if (!kind.ok) return usageError(world, kind.reason);
  const format = kind.value ?? 'text';
  if (flags.record !== undefined)
    return usageError(
      world,
      '--record and --script cannot go together. Pipe the moves in to record them.',
    );
  const scripts = findScripts(files, operands);
  if (!scripts.ok) return usageError(world, scripts.reason);

  const results: CheckResult[] = [];
  const moveLists: (readonly string[])[] = [];
  const checker = { program, files, stop, update: flags.update !== undefined };
  for (const script of scripts.value) {
    const { path, searched } = script;
    const text = readTextFile(files, path, LIMITS.transcriptBytes);
    if (!text.ok && !searched) return usageError(world, text.reason);
    if (text.ok && isMoveList(script, text.value.lines, invocation)) {
      if (format !== 'text')
        return usageError(
          world,
          `${path} is a move list, which has no place in a ${format} report.`,
        );
      moveLists.push(text.value.lines);
      continue;
    }
    const result = text.ok
      ? await checkTranscript(path, text.value, checker)
      : failedCheck(path, text);
    if (stop.aborted) break;
    results.push(result);
    await new Promise(setImmediate);
  }

  // Nothing is printed until all is checked, so a reader that leaves early cannot hide a failure.
  let status: number = countFailures(results) > 0 ? EXIT_CODE.failed : EXIT_CODE.ok;
  for (const lines of moveLists) {
    if (stop.aborted) break;
    status = Math.max(status, await playMoveList(lines, invocation, world, program));
  }
  if (results.length > 0) {
    const colour = format === 'text' && usesColour(flags, world) && output.isTerminal;
    output.write(render(REPORTERS[format](results).map(colourDiffLine), colour));
  }
  return status;
}

/** A transcript that has been emptied, or has lost its `$` line, must fail and not be played. */
function isMoveList(
  { path, searched }: ScriptFile,
  lines: readonly string[],
  { target }: ParsedArguments,
): boolean {
  if (searched || lines.some((line) => /^\s*\$(\s|$|matchbox)|^> /.test(line))) return false;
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
    await world.output.drained();
    const { value } = moves.next();
    return value === undefined ? undefined : validateLine(value, LIMITS.lineBytes);
  };
  const { output, errors, stop } = world;
  const pretend = createVirtualWorld({
    files,
    clock: createFixedClock(),
    stop,
    output,
    errors,
    nextLine,
  });
  return play(typeof target === 'object' ? target : undefined, flags, pretend, program);
}

function colourDiffLine(text: string): StyledLine {
  if (/^(-|FAIL )/.test(text)) return [{ text, colour: 'red' }];
  return text.startsWith('+') ? [{ text, colour: 'green' }] : text;
}
