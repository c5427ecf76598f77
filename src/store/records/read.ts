import { plural } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';
import type { FileSystem } from '../../io/file-system.ts';
import { createLineReader, isEofLine } from '../../io/line-reader.ts';
import { type ColumnLayout, DEFAULT_LAYOUT, FORMAT, parseRow } from './format.ts';
import type { RecordsEntry } from './record.ts';

export const NOT_TEXT = 'it is not a text file';

const MAX_WARNINGS = 5;
const BATCHES_PER_SLICE = 32;
/** How far down the header may stand, with a title or a damaged line above it. */
export const TITLE_LINES = 10;

type ShortCut<Quick> = (line: string) => Quick | undefined;

/** What reading has found so far, besides entries. */
interface ReaderState {
  line: number;
  layout: ColumnLayout;
  /** Whether the names of the columns, or an entry, have been met. */
  begun: boolean;
  /** Whether the first line was binary. It is only damage if records follow it. */
  binary: boolean;
  warnings: string[];
  unreported: number;
}

export function newerFormatMessage(version: number): string {
  return `it is in format ${version}, from a newer Matchbox; this one knows format ${FORMAT}`;
}

/**
 * The entries of a records file, a batch at a time so that memory stays flat. It ends with
 * warnings about the lines it could not read, or with a refusal of the whole file.
 * `shortCut` is tried first on each line, and need read no more of it than the caller wants.
 */
export function* readRecords<Quick>(
  files: FileSystem,
  path: string,
  shortCut: ShortCut<Quick>,
): Generator<(Quick | RecordsEntry)[], Result<string[]>> {
  if (files.kindOf(path) === 'missing') return ok([]);
  const unreadable = (cause: string): Result<string[]> =>
    err(`Cannot read the records in ${path}: ${cause}.`);
  const splitter = createLineReader(LIMITS.lineBytes);
  const progress: ReaderState = {
    line: 0,
    layout: DEFAULT_LAYOUT,
    begun: false,
    binary: false,
    warnings: [],
    unreported: 0,
  };

  for (const piece of files.read(path, LIMITS.recordsBytes)) {
    const entries = piece.ok ? entriesIn(splitter.push(piece.value), progress, shortCut) : piece;
    if (!entries.ok) return unreadable(entries.reason);
    yield entries.value;
  }
  const last = entriesIn(splitter.end(), progress, shortCut);
  if (!last.ok) return unreadable(last.reason);
  if (progress.binary && !progress.begun) return unreadable(NOT_TEXT);
  if (last.value.length > 0)
    warn(progress, 'it has no line end, so it may be cut short. It is counted as it stands');
  yield last.value;

  const warnings = progress.warnings.map((warning) => `${path}, ${warning}`);
  if (progress.unreported > 0)
    warnings.push(`${path}: and ${plural(progress.unreported, 'more such line')}.`);
  return ok(warnings);
}

/** Adds up what `readRecords` reads. It is a task, so that Ctrl-C can end a long read or wait. */
export function* foldRecords<T>(
  batches: Generator<T[], Result<string[]>>,
  totals: { add(entry: T): void },
): Task<Result<string[]>> {
  for (let read = 1; ; read++) {
    const batch = batches.next();
    if (batch.done) return batch.value;
    batch.value.forEach(totals.add);
    if (read % BATCHES_PER_SLICE === 0 || batch.value.length === 0) yield;
  }
}

function entriesIn<Quick>(
  lines: readonly Result<string>[],
  progress: ReaderState,
  shortCut: ShortCut<Quick>,
): Result<(Quick | RecordsEntry)[]> {
  const entries: (Quick | RecordsEntry)[] = [];
  for (const line of lines) {
    progress.line++;
    const quick =
      line.ok && progress.begun && progress.layout === DEFAULT_LAYOUT && shortCut(line.value);
    if (quick) {
      entries.push(quick);
      continue;
    }
    const entry = entryIn(line, progress);
    if (!entry.ok) return entry;
    if (entry.value) entries.push(entry.value);
  }
  return ok(entries);
}

/** Takes in any line. A refusal is of the whole file. */
function entryIn(line: Result<string>, progress: ReaderState): Result<RecordsEntry | undefined> {
  progress.binary ||= !line.ok && progress.line === 1;
  if (progress.binary && !progress.begun && progress.line > TITLE_LINES) return err(NOT_TEXT);
  if (line.ok && isEofLine(line.value)) return ok(undefined);
  const row = line.ok ? parseRow(line.value, progress.layout) : err('it is not a line of text');
  if (!row.ok) warn(progress, `${row.reason}. It is kept, but not counted`);
  if (!row.ok || row.value.kind === 'nothing') return ok(undefined);

  const found = row.value;
  if (found.kind === 'version' && found.version > FORMAT)
    return err(newerFormatMessage(found.version));
  if (found.kind === 'columns') progress.layout = found.layout;
  if (
    found.kind !== 'entry' &&
    !progress.begun &&
    !progress.binary &&
    progress.line <= TITLE_LINES
  ) {
    // What stood above the header was a title, not damage.
    Object.assign(progress, { warnings: [], unreported: 0 });
  }
  progress.begun ||= found.kind !== 'version';
  return ok(found.kind === 'entry' ? found.entry : undefined);
}

function warn(progress: ReaderState, fault: string): void {
  if (progress.warnings.length < MAX_WARNINGS)
    progress.warnings.push(`line ${progress.line}: ${fault}.`);
  else progress.unreported++;
}
