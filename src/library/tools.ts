// `matchbox solve` and `--script`, as functions.
import { LIMITS } from '../base/limits.ts';
import { formatSquare } from '../base/square.ts';
import { runSync } from '../base/task.ts';
import { initialPosition, RULES } from '../board/rules.ts';
import { parseChoiceOption } from '../games/options.ts';
import { describeInputError } from '../games/text.ts';
import { readTextFile } from '../io/text-file.ts';
import { BoardSearch } from '../solver/board-search.ts';
import { createKernelPool } from '../solver/kernel.ts';
import { parseBoards } from '../workbench/board-file/reader.ts';
import { worded } from '../workbench/board-file/text.ts';
import { checkString, orThrow, splitLines, wrongType } from './arguments.ts';

export interface Solution {
  readonly left: number;
  readonly score: number;
  /** True only if no better result exists. */
  readonly proven: boolean;
  readonly moves: readonly string[];
}

export interface Replay {
  readonly passed: boolean;
  /** Only if the transcript failed: a `check`, the `output` alone, or an unusable `file`. */
  readonly failure?: 'check' | 'output' | 'file';
  /** Empty if the transcript passed; else what `--script` would say. */
  readonly report: string;
}

/** Solves the first GridMatch board in a board file's text, or in the rows of a `state.board`. */
export function solve(
  board: string | readonly string[],
  rules: 'standard' | 'samegame' = 'standard',
): Solution {
  const chosen = parseChoiceOption({ rules: checkString(rules, 'rules') }, 'rules', RULES);
  if (!chosen.ok) throw new Error(describeInputError(chosen.reason));
  const lines = typeof board === 'string' ? splitLines(board) : board;
  if (!Array.isArray(lines) || lines.some((line) => typeof line !== 'string'))
    throw wrongType('board', 'a string or an array of strings', board);
  const [first] = orThrow(worded(parseBoards(lines)));
  const start = initialPosition(first, chosen.value ?? rules);
  const search = new BoardSearch(start, { kernels: createKernelPool() });
  const { left, score, proven, moves } = runSync(search.run());
  return { left, score, proven, moves: moves.map(formatSquare) };
}

/** Runs a transcript file, as `--script` does. No file is changed. */
export async function replay(path: string): Promise<Replay> {
  const [{ main }, { runTranscript }, { describeFailure, failureKind }, { nodeFileSystem }] =
    await Promise.all([
      import('../cli/main.ts'),
      import('../transcript/run-file.ts'),
      import('../transcript/failure-text.ts'),
      import('../io/node/files.ts'),
    ]);
  const files = nodeFileSystem();
  const text = orThrow(readTextFile(files, checkString(path, 'path'), LIMITS.transcriptBytes));
  const checker = { program: main, files, stop: new AbortController().signal, update: false };
  const result = await runTranscript(path, text, checker);
  return {
    passed: result.outcome === 'passed',
    ...(result.outcome === 'failed' && { failure: failureKind(result.failure) }),
    report: describeFailure(result).join('\n'),
  };
}
