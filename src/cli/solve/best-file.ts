import { plural, quote } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result, withFileLocation } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';
import {
  anyLine,
  type BestLineError,
  formatBestLine,
  parseBestLine,
} from '../../games/gridmatch/batch/best-lines.ts';
import type { Board } from '../../games/gridmatch/board.ts';
import type { RuleSet } from '../../games/gridmatch/rules.ts';
import { regret, type Solution } from '../../games/gridmatch/solver/solution.ts';
import { describeIllegalMove } from '../../games/gridmatch/verify/text.ts';
import type { FileSystem } from '../../io/file-system.ts';
import { checkOverwrite, type FileType, readTextTask } from '../../io/text-file.ts';

/** The file of `solve --best`, with a whole game for every board. */
export interface BestFile {
  /** The lines that the file held at the start. */
  readonly known: readonly Solution[];
  /** Keeps a line if it is better than the file's, or newly proven. */
  offer(index: number, solution: Solution): void;
  /** Replaces the file, if anything has changed since it was last written. */
  save(): Result<void>;
}

const BEST_FILE: FileType = {
  name: 'file of best lines',
  limit: LIMITS.bestFileBytes,
  // Each line is then checked, so that a refusal can name it.
  recognises: () => true,
};

/** Reads and checks the file, and adds a line for each board that has none. */
export function* openBestFile(
  files: FileSystem,
  path: string,
  { boards, rules }: { boards: readonly Board[]; rules: RuleSet },
  records: readonly string[],
): Task<Result<BestFile>> {
  const cannotWrite = (reason: string): Result<never> => err(`Cannot write ${path}: ${reason}.`);
  const target = checkOverwrite(files, path, BEST_FILE, records);
  if (!target.ok) return cannotWrite(target.reason);
  const old =
    target.value === 'ours' ? yield* readTextTask(files, path, BEST_FILE.limit) : undefined;
  if (old && !old.ok) return old;

  const entries: { solution: Solution; text: string }[] = [];
  for (const [at, text] of (old?.value.lines ?? []).entries()) {
    if (text.trim() === '') continue;
    const parsed = parseBestLine(text, boards[entries.length], rules);
    if (!parsed.ok) {
      const reason = describeError(parsed.reason, entries.length + 1, rules);
      return withFileLocation(path, err(`${reason} The file is unchanged.`, at + 1));
    }
    entries.push({ solution: parsed.value, text });
    yield;
  }
  const known = entries.map(({ solution }) => solution);
  let changed = entries.length < boards.length;
  for (const board of boards.slice(entries.length)) {
    const solution = yield* anyLine(board, rules);
    entries.push({ solution, text: formatBestLine(solution, board, rules) });
  }

  return ok({
    known,
    offer(index, solution) {
      const [entry, board] = [entries[index], boards[index]];
      if (!entry || !board) return;
      if (!solution.proven && regret(solution, entry.solution, rules) >= 0) return;
      entries[index] = { solution, text: formatBestLine(solution, board, rules) };
      changed = true;
    },
    save() {
      if (!changed) return ok(undefined);
      const written = files.replace(
        path,
        Buffer.from(entries.map(({ text }) => `${text}\n`).join('')),
      );
      changed = !written.ok;
      return written.ok ? written : cannotWrite(written.reason);
    },
  });
}

function describeError(error: BestLineError, board: number, rules: RuleSet): string {
  switch (error.kind) {
    case 'notJson':
      return "--best takes one JSON object a board, with its 'moves', and this line is not one.";
    case 'otherRules':
      return `This line is for the rules ${quote(error.rules)}, and this run is for '${rules}'. See --rules.`;
    case 'otherBoard':
      return `This line is for another board than board ${board}.`;
    case 'tooMany':
      return `This line is for board ${board}, and this run has only ${plural(board - 1, 'board')}.`;
    case 'unfinished':
      return `These moves do not play board ${board} to its end.`;
    case 'illegal':
      return `On board ${board}, ${describeIllegalMove(error.move, 'square')}`;
  }
}
