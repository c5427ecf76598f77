import { LIMITS } from '../base/limits.ts';
import { readChoice } from '../games/settings.ts';
import { checkLine } from '../io/lines.ts';
import { readTextFile } from '../io/text-file.ts';
import type { World } from '../io/world.ts';
import { RECORDS_FILE } from '../records/book.ts';
import { render } from '../screen/render.ts';
import type { Line } from '../screen/text.ts';
import { type Checked, checkTranscript, failure } from '../script/check.ts';
import { type Found, findScripts, isTranscriptName } from '../script/find.ts';
import { type Program, pretendClock, pretendWorld } from '../script/pretend.ts';
import { failures, REPORTERS } from '../script/reporters.ts';
import { scratchOver } from '../script/scratch.ts';
import type { Invocation } from './arguments.ts';
import { usesColour } from './defaults.ts';
import { play } from './play.ts';
import { misuse, STATUS } from './status.ts';

const KINDS = Object.keys(REPORTERS) as (keyof typeof REPORTERS)[];

/** `matchbox --script PATH...`: checks each transcript, and plays each move list. */
export async function runScripts(
  invocation: Invocation,
  world: World,
  program: Program,
): Promise<number> {
  const { flags, operands } = invocation;
  const { files, stop, output } = world;
  const kind = readChoice(flags, 'reporter', KINDS);
  if (!kind.ok) return misuse(world, kind.reason);
  const format = kind.value ?? 'text';
  if (flags.record !== undefined)
    return misuse(
      world,
      '--record and --script cannot go together. Pipe the moves in to record them.',
    );
  const scripts = findScripts(files, operands);
  if (!scripts.ok) return misuse(world, scripts.reason);

  const results: Checked[] = [];
  const moveLists: (readonly string[])[] = [];
  const checker = { program, files, stop, update: flags.update !== undefined };
  for (const script of scripts.value) {
    const { path, searched } = script;
    const text = readTextFile(files, path, LIMITS.transcriptBytes);
    if (!text.ok && !searched) return misuse(world, text.reason);
    if (text.ok && isMoveList(script, text.value.lines, invocation)) {
      if (format !== 'text')
        return misuse(world, `${path} is a move list, which has no place in a ${format} report.`);
      moveLists.push(text.value.lines);
      continue;
    }
    const result = text.ok ? await checkTranscript(path, text.value, checker) : failure(path, text);
    if (stop.aborted) break;
    results.push(result);
    await new Promise(setImmediate);
  }

  // Nothing is printed until all is checked, so a reader that leaves early cannot hide a failure.
  let status: number = failures(results) > 0 ? STATUS.failed : STATUS.ok;
  for (const lines of moveLists) {
    if (stop.aborted) break;
    status = Math.max(status, await playMoveList(lines, invocation, world, program));
  }
  if (results.length > 0) {
    const colour = format === 'text' && usesColour(flags, world) && output.isTerminal;
    output.write(render(REPORTERS[format](results).map(tinted), colour));
  }
  return status;
}

/** A transcript that has been emptied, or has lost its `$` line, must fail and not be played. */
function isMoveList(
  { path, searched }: Found,
  lines: readonly string[],
  { target }: Invocation,
): boolean {
  if (searched || lines.some((line) => /^\s*\$(\s|$|matchbox)|^> /.test(line))) return false;
  if (target !== undefined) return true;
  return !isTranscriptName(path) && lines.some((line) => line.trim() !== '');
}

/** Plays the lines as if they were piped, with the game and options of the command line. */
function playMoveList(
  lines: readonly string[],
  { target, flags }: Invocation,
  world: World,
  program: Program,
): Promise<number> {
  const files = scratchOver(world.files);
  if (flags.records === undefined) files.put(RECORDS_FILE, undefined);
  const moves = lines.values();
  const nextLine = async (): ReturnType<World['input']['readLine']> => {
    await world.output.drained();
    const { value } = moves.next();
    return value === undefined ? undefined : checkLine(value, LIMITS.lineBytes);
  };
  const { output, errors, stop } = world;
  const pretend = pretendWorld({ files, clock: pretendClock(), stop, output, errors, nextLine });
  return play(typeof target === 'object' ? target : undefined, flags, pretend, program);
}

function tinted(text: string): Line {
  if (/^(-|FAIL )/.test(text)) return [{ text, colour: 'red' }];
  return text.startsWith('+') ? [{ text, colour: 'green' }] : text;
}
