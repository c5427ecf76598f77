import { quote } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { withFileLocation } from '../../base/result.ts';
import type { Board } from '../../games/gridmatch/board.ts';
import { worded } from '../../games/gridmatch/board-file/text.ts';
import { parseBoards } from '../../games/gridmatch/board-file.ts';
import { RULES } from '../../games/gridmatch/rules.ts';
import { parseChoiceOption, parseNumberOption } from '../../games/options.ts';
import { describeInputError } from '../../games/text.ts';
import { loadTextFile, readStandardInput, STANDARD_INPUT } from '../../io/text-file.ts';
import type { World } from '../../io/world.ts';
import type { ParsedArguments } from '../arguments.ts';
import { usageError } from '../exit-code.ts';
import { runSolve } from '../solve/solve-all.ts';

const MAX_THREADS = 64;
const MAX_SECONDS = 86_400;

/** `matchbox solve FILE...`. Every board is read and checked before the first is solved. */
export async function solveBoards(
  { operands, flags }: ParsedArguments,
  world: World,
): Promise<number> {
  const rules = parseChoiceOption(flags, 'rules', RULES);
  if (!rules.ok) return usageError(world, describeInputError(rules.reason));
  const threads = parseNumberOption(flags, 'threads', [1, MAX_THREADS]);
  if (!threads.ok) return usageError(world, describeInputError(threads.reason));
  const seconds = flags.time === undefined ? undefined : Number(flags.time);
  if (seconds !== undefined && !(seconds > 0 && seconds <= MAX_SECONDS)) {
    return usageError(
      world,
      `--time takes a number of seconds above 0, up to ${MAX_SECONDS}, not ${quote(flags.time ?? '')}.`,
    );
  }
  if (operands.length === 0)
    return usageError(world, "solve needs a board file, or '-' for standard input.");

  const boards: Board[][] = [];
  for (const path of operands) {
    const text =
      path === '-'
        ? await readStandardInput(world, LIMITS.boardFileBytes)
        : await loadTextFile(world, path, LIMITS.boardFileBytes);
    if (!text.ok) return usageError(world, text.reason);
    const found = worded(parseBoards(text.value.lines));
    if (!found.ok)
      return usageError(
        world,
        withFileLocation(path === '-' ? STANDARD_INPUT : path, found).reason,
      );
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
