import { LIMITS } from '../../base/limits.ts';
import { accept, inFile, type Result, refuse } from '../../base/result.ts';
import { quote } from '../../base/words.ts';
import type { Board } from '../../games/gridmatch/board.ts';
import { parseBoards } from '../../games/gridmatch/board-file.ts';
import { RULES } from '../../games/gridmatch/rules.ts';
import { readChoice, readNumber } from '../../games/settings.ts';
import { tooLarge } from '../../io/files.ts';
import { readTextFile } from '../../io/text-file.ts';
import type { World } from '../../io/world.ts';
import type { Invocation } from '../arguments.ts';
import { misuse } from '../status.ts';
import { runSolve } from './run.ts';

const MOST_THREADS = 64;
const MOST_SECONDS = 86_400;
const STANDARD_INPUT = 'standard input';

/** `matchbox solve FILE...`. Every board is read and checked before the first is solved. */
export async function solveBoards({ operands, flags }: Invocation, world: World): Promise<number> {
  const rules = readChoice(flags, 'rules', RULES);
  if (!rules.ok) return misuse(world, rules.reason);
  const threads = readNumber(flags, 'threads', [1, MOST_THREADS]);
  if (!threads.ok) return misuse(world, threads.reason);
  const seconds = flags.time === undefined ? undefined : Number(flags.time);
  if (seconds !== undefined && !(seconds > 0 && seconds <= MOST_SECONDS)) {
    return misuse(
      world,
      `--time takes a number of seconds above 0, up to ${MOST_SECONDS}, not ${quote(flags.time ?? '')}.`,
    );
  }
  if (operands.length === 0)
    return misuse(world, "solve needs a board file, or '-' for standard input.");

  const boards: Board[][] = [];
  for (const path of operands) {
    const text =
      path === '-'
        ? await readInput(world)
        : readTextFile(world.files, path, LIMITS.boardFileBytes);
    if (!text.ok) return misuse(world, text.reason);
    const found = parseBoards(text.value.lines);
    if (!found.ok) return misuse(world, inFile(path === '-' ? STANDARD_INPUT : path, found).reason);
    boards.push(found.value);
  }
  const request = {
    rules: rules.value ?? 'standard',
    seconds,
    threads: threads.value,
    json: flags.json !== undefined,
  };
  return runSolve({ ...request, boards: boards.flat() }, world);
}

async function readInput({ input }: World): Promise<Result<{ lines: string[] }>> {
  const lines: string[] = [];
  let bytes = 0;
  for (let line = await input.readLine(''); line; line = await input.readLine('')) {
    if (!line.ok) return inFile(STANDARD_INPUT, refuse(line.reason, lines.length + 1));
    bytes += Buffer.byteLength(line.value) + 1;
    if (bytes > LIMITS.boardFileBytes)
      return refuse(`Cannot read ${STANDARD_INPUT}: ${tooLarge(LIMITS.boardFileBytes).reason}.`);
    lines.push(line.value);
  }
  return accept({ lines });
}
