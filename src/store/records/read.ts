import { plural } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';
import type { FileSystem, FileVersion } from '../../io/file-system.ts';
import { createLineReader, isEofLine } from '../../io/line-reader.ts';
import type { RecordsEntry } from '../../ledger/record.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import {
  NOT_RECORDS,
  NOT_TEXT,
  newerFormatMessage,
  RECORDS_FILE_TYPE,
  TITLE_LINES,
} from './file-type.ts';
import { type ColumnLayout, DEFAULT_LAYOUT, FORMAT, parseRow, parseRowFast } from './format.ts';

const MAX_WARNINGS = 5;
const BATCHES_PER_SLICE = 32;
/** How many lines tell whether a file without a header or a record is a records file. */
const SAMPLE_LINES = 200;
/** How many bytes at the end are compared, to tell an appended file from a rewritten one. */
const TAIL_BYTES = 128;

/** Entries a batch at a time, and then warnings about lines, or a refusal of the whole file. */
export type Batches = Generator<RecordsEntry[], Result<string[]>>;

/** Reads a records file, and later the lines that have been added to it. */
export interface RecordsReader {
  /** How the file has changed since `read`. A rewritten file needs a new reader. */
  change(): 'none' | 'longer' | 'rewritten';
  read(): Batches;
  /** Whether there was a file at the last `read`. */
  foundFile(): boolean;
}

/** What reading has found so far, besides entries. */
interface ReaderState {
  line: number;
  layout: ColumnLayout;
  /** Whether the names of the columns, or an entry, have been met. */
  begun: boolean;
  /** Whether the first line was binary. It is only damage if records follow it. */
  binary: boolean;
  /** The file's first lines, collected until `begun` is true. */
  sample: string[];
  warnings: string[];
  unreported: number;
}

export function openRecords(files: FileSystem, path: string): RecordsReader {
  const shown = escapeControlCodes(path);
  const unreadable = (cause: string): Result<string[]> =>
    err(`Cannot read the records in ${shown}: ${cause}.`);
  const lines = createLineReader(LIMITS.lineBytes);
  const state: ReaderState = {
    line: 0,
    layout: DEFAULT_LAYOUT,
    begun: false,
    binary: false,
    sample: [],
    warnings: [],
    unreported: 0,
  };
  /** The file as it was when it was last read, and whether reading can go on from there. */
  let last: { readonly version?: FileVersion; canGoOn?: boolean } | undefined;
  let offset = 0;
  let tail: Buffer = Buffer.alloc(0);

  function* read(): Batches {
    const isFirst = !last;
    last = { version: files.versionOf(path) };
    if (!last.version && files.kindOf(path) === 'missing') return ok([]);
    for (const piece of files.read(path, LIMITS.recordsBytes, offset)) {
      if (!piece.ok) return unreadable(piece.reason);
      offset += piece.value.length;
      tail = Buffer.concat([tail, piece.value.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
      const entries = entriesIn(lines.push(piece.value), state);
      if (!entries.ok) return unreadable(entries.reason);
      yield entries.value;
    }
    // In a file that is growing, a line with no end is one that another process is still writing.
    const isGrowing = !isFirst || files.versionOf(path)?.size !== last.version?.size;
    const rest = isGrowing && state.begun ? [] : lines.end();
    const unended = entriesIn(rest, state);
    if (!unended.ok) return unreadable(unended.reason);
    if (state.binary && !state.begun) return unreadable(NOT_TEXT);
    if (!state.begun && !RECORDS_FILE_TYPE.recognises(state.sample)) return unreadable(NOT_RECORDS);
    if (unended.value.length > 0)
      warn(state, 'it has no line end, so it may be cut short. It is counted as it stands');
    yield unended.value;
    last.canGoOn = rest.length === 0 && offset > 0;

    const warnings = state.warnings.map((warning) => `${shown}, ${warning}`);
    if (state.unreported > 0)
      warnings.push(`${shown}: and ${plural(state.unreported, 'more such line')}.`);
    return ok(warnings);
  }

  function change(): ReturnType<RecordsReader['change']> {
    if (!last) return 'longer';
    // A pipe has no version, so it is never read twice.
    const { size, modified } = files.versionOf(path) ?? {};
    if (size === last.version?.size && modified === last.version?.modified) return 'none';
    if (!last.canGoOn || (size ?? 0) <= offset) return 'rewritten';
    const [piece] = files.read(path, LIMITS.recordsBytes, offset - tail.length);
    return piece?.ok && piece.value.subarray(0, tail.length).equals(tail) ? 'longer' : 'rewritten';
  }

  return { read, change, foundFile: () => last?.version !== undefined };
}

/** Adds up a file's entries. It is a task, so that Ctrl-C can end a long read or wait. */
export function* foldRecords(
  batches: Batches,
  totals: { add(entry: RecordsEntry): void },
): Task<Result<string[]>> {
  for (let read = 1; ; read++) {
    const batch = batches.next();
    if (batch.done) return batch.value;
    batch.value.forEach(totals.add);
    if (read % BATCHES_PER_SLICE === 0 || batch.value.length === 0) yield;
  }
}

function entriesIn(lines: readonly Result<string>[], state: ReaderState): Result<RecordsEntry[]> {
  const entries: RecordsEntry[] = [];
  for (const line of lines) {
    state.line++;
    const fast =
      line.ok && state.begun && state.layout === DEFAULT_LAYOUT && parseRowFast(line.value);
    if (fast) {
      entries.push(fast);
      continue;
    }
    const entry = entryIn(line, state);
    if (!entry.ok) return entry;
    if (entry.value) entries.push(entry.value);
  }
  return ok(entries);
}

/** Reads one line of any kind. A refusal rejects the whole file. */
function entryIn(line: Result<string>, state: ReaderState): Result<RecordsEntry | undefined> {
  state.binary ||= !line.ok && state.line === 1;
  if (state.binary && !state.begun && state.line > TITLE_LINES) return err(NOT_TEXT);
  if (line.ok && isEofLine(line.value)) return ok(undefined);
  if (line.ok && !state.begun && state.sample.length < SAMPLE_LINES) state.sample.push(line.value);
  const row = line.ok ? parseRow(line.value, state.layout) : err('it is not a line of text');
  if (!row.ok) warn(state, `${row.reason}. It is kept, but not counted`);
  if (!row.ok || row.value.kind === 'nothing') return ok(undefined);

  const found = row.value;
  if (found.kind === 'version' && found.version > FORMAT)
    return err(newerFormatMessage(found.version));
  if (found.kind === 'columns') state.layout = found.layout;
  if (found.kind !== 'entry' && !state.begun && !state.binary && state.line <= TITLE_LINES) {
    // What stood above the header was a title, not damage.
    Object.assign(state, { warnings: [], unreported: 0 });
  }
  state.begun ||= found.kind !== 'version';
  return ok(found.kind === 'entry' ? found.entry : undefined);
}

function warn(state: ReaderState, fault: string): void {
  if (state.warnings.length < MAX_WARNINGS) state.warnings.push(`line ${state.line}: ${fault}.`);
  else state.unreported++;
}
