import { quote } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { withFileLocation } from '../../base/result.ts';
import { runAsync } from '../../base/task.ts';
import type { Board } from '../../board/board.ts';
import { RULES } from '../../board/rules.ts';
import { SolverUnavailable } from '../../games/game.ts';
import { parseChoiceOption, parseNumberOption, parseSeed } from '../../games/options.ts';
import { describeInputError, describeSolverUnavailable } from '../../games/text.ts';
import { EXIT_CODE, runtimeError, usageError } from '../../io/exit-code.ts';
import { loadTextFile, readStandardInput, STANDARD_INPUT } from '../../io/text-file.ts';
import type { World } from '../../io/world.ts';
import { RECORDS_FILE } from '../../ledger/record.ts';
import { createKernelPool } from '../../solver/kernel.ts';
import { parseBoards } from '../board-file/reader.ts';
import { worded } from '../board-file/text.ts';
import type { ToolCall } from '../tool.ts';
import { BestFile } from './best-file.ts';
import { runSolve, type SolveRequest } from './solve-all.ts';

const MAX_THREADS = 64;
const MAX_SECONDS = 86_400;
const MAX_WORK = 10 ** 15;

/** `matchbox solve FILE...`. Every board is read and checked before the first is solved. */
export async function solveBoards(
  { operands, flags, showsProgress, givenRecordsPath }: ToolCall,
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
  const work = parseNumberOption(flags, 'work', [1, MAX_WORK]);
  if (!work.ok) return usageError(world, describeInputError(work.reason));
  if (seconds !== undefined && work.value !== undefined)
    return usageError(world, '--time and --work are both budgets. Give one of them.');
  const seed = flags.seed === undefined ? undefined : parseSeed(flags.seed);
  if (seed && !seed.ok) return usageError(world, describeInputError(seed.reason));
  if (flags.best === '' || flags.best === '-')
    return usageError(world, '--best needs the name of a file, which it reads and writes.');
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
    boards: boards.flat(),
    rules: rules.value ?? 'standard',
    seconds,
    work: work.value,
    seed: seed?.value,
    threads: threads.value,
    json: flags.json !== undefined,
    showsProgress,
  };
  if (flags.best === undefined) return solveOrExplain(request, world);

  const records = [givenRecordsPath ?? RECORDS_FILE, RECORDS_FILE];
  const best = new BestFile(world.files, flags.best, request);
  const opened = await runAsync(best.open(records), world.stop);
  if (!opened) return EXIT_CODE.ok;
  if (!opened.ok) return usageError(world, opened.reason);
  const saved = best.save();
  if (!saved.ok) return runtimeError(world, saved.reason);
  return solveOrExplain({ ...request, best }, world);
}

async function solveOrExplain(request: SolveRequest, world: World): Promise<number> {
  try {
    // Where WebAssembly cannot run, neither may a worker thread, so this thread tries first.
    createKernelPool().beam();
    return await runSolve(request, world);
  } catch (error) {
    // An error that comes from a worker thread keeps its name but not its class.
    if ((error as Error).name !== new SolverUnavailable().name) throw error;
    return runtimeError(world, describeSolverUnavailable((error as Error).message));
  }
}
