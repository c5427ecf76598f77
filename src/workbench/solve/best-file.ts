import { plural, quote } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result, withFileLocation } from '../../base/result.ts';
import { runSync, type Task } from '../../base/task.ts';
import type { Board } from '../../board/board.ts';
import type { RuleSet } from '../../board/rules.ts';
import { type FileSystem, updateFile } from '../../io/file-system.ts';
import { checkOverwrite, type FileType, readTextTask } from '../../io/text-file.ts';
import { type Plan, regret } from '../../solver/plan.ts';
import { describeIllegalMove } from '../verify/text.ts';
import { anyLine, type BestLineError, formatBestLine, parseBestLine } from './best-lines.ts';

const BEST_FILE: FileType = {
  name: 'file of best lines',
  limit: LIMITS.bestFileBytes,
  // Accept any file here. Each line is checked later, so that a refusal can name the line.
  recognises: () => true,
};

interface Entry {
  readonly plan: Plan;
  /** The board's line as last read or written, with any keys that the user added. */
  readonly text?: string;
  /** True if `text` is missing or does not give `plan`. */
  readonly isUnsaved: boolean;
}

/** The file of `solve --best`, with a whole game for every board. Several runs may share it. */
export class BestFile {
  /** The lines that the file held at the start. A stored proof is not trusted by a search. */
  known: readonly Plan[] = [];
  private readonly entries: Entry[] = [];
  /** Lines for further boards, which a run on a longer list has added. */
  private further: string[] = [];
  private readonly files: FileSystem;
  private readonly path: string;
  private readonly boards: readonly Board[];
  private readonly rules: RuleSet;

  constructor(
    files: FileSystem,
    path: string,
    { boards, rules }: { boards: readonly Board[]; rules: RuleSet },
  ) {
    this.files = files;
    this.path = path;
    this.boards = boards;
    this.rules = rules;
  }

  /** Reads and checks the file, and makes up a line for each board that has none. */
  *open(records: readonly string[]): Task<Result<void>> {
    const target = checkOverwrite(this.files, this.path, BEST_FILE, records);
    if (!target.ok) return this.cannotWrite(target.reason);
    const merged = yield* this.mergeFromDisk('refuse');
    if (!merged.ok) return merged;
    this.known = this.entries.map(({ plan }) => ({ ...plan, proven: false }));
    for (const board of this.boards.slice(this.entries.length))
      this.entries.push({ plan: yield* anyLine(board, this.rules), isUnsaved: true });
    return ok(undefined);
  }

  /** Keeps a line if it is better than the file's, or newly proven. */
  offer(index: number, plan: Plan): void {
    const entry = this.entries[index];
    if (entry && this.beats(plan, entry.plan))
      this.entries[index] = { ...entry, plan, isUnsaved: true };
  }

  /** Writes what is new. If another run writes between the merge and the write, both are redone. */
  save(): Result<void> {
    if (!this.entries.some(({ isUnsaved }) => isUnsaved)) return ok(undefined);
    let merged: Result<void> = ok(undefined);
    const saved = updateFile(this.files, this.path, (replace) => {
      merged = runSync(this.mergeFromDisk('keep'));
      return merged.ok ? this.write(replace) : merged;
    });
    return saved.ok || saved === merged ? saved : this.cannotWrite(saved.reason);
  }

  /**
   * Merges in lines that changed on disk: always their keys, and their moves unless ours are
   * better.
   */
  private *mergeFromDisk(furtherLines: 'keep' | 'refuse'): Task<Result<void>> {
    const { files, path, boards, rules, entries } = this;
    if (files.kindOf(path) !== 'file') return ok(undefined);
    const file = yield* readTextTask(files, path, BEST_FILE.limit);
    if (!file.ok) return file;
    this.further = [];
    let index = -1;
    for (const [at, text] of file.value.lines.entries()) {
      if (text.trim() === '' || text === entries[++index]?.text) continue;
      if (index >= boards.length && furtherLines === 'keep') {
        this.further.push(text);
        continue;
      }
      const parsed = parseBestLine(text, boards[index], rules);
      if (!parsed.ok) {
        const reason = describeError(parsed.reason, index + 1, rules);
        return withFileLocation(path, err(`${reason} The file is unchanged.`, at + 1));
      }
      const [ours, theirs] = [entries[index]?.plan, parsed.value.plan];
      const plan = ours && this.beats(ours, theirs) ? ours : theirs;
      entries[index] = { plan, text, isUnsaved: plan !== theirs || !parsed.value.isExact };
      yield;
    }
    return ok(undefined);
  }

  private write(replace: (bytes: Buffer) => Result<void>): Result<void> {
    const { entries, boards, rules } = this;
    const saved = entries.map(({ plan, text, isUnsaved }, index) => ({
      plan,
      text: isUnsaved ? formatBestLine(plan, boards[index] as Board, rules, text) : text,
      isUnsaved: false,
    }));
    const lines = [...saved.map(({ text }) => text), ...this.further];
    const written = replace(Buffer.from(`${lines.join('\n')}\n`));
    if (!written.ok) return written;
    for (const [index, entry] of saved.entries()) entries[index] = entry;
    return written;
  }

  private beats(plan: Plan, other: Plan): boolean {
    const worseBy = regret(plan, other, this.rules);
    return worseBy < 0 || (worseBy === 0 && plan.proven && !other.proven);
  }

  private cannotWrite(reason: string): Result<never> {
    return err(`Cannot write ${this.path}: ${reason}.`);
  }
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
