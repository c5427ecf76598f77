import { plural } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Task } from '../../base/task.ts';
import type { FileSystem } from '../../io/file-system.ts';
import { createLineReader, isEofLine } from '../../io/line-reader.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import {
  NOT_RECORDS,
  NOT_TEXT,
  newerFormatMessage,
  RECORDS_FILE_TYPE,
  TITLE_LINES,
} from './file-type.ts';
import { type ColumnLayout, DEFAULT_LAYOUT, FORMAT, parseRow } from './format.ts';
import type { RecordsEntry } from './record.ts';

const MAX_WARNINGS = 5;
const BATCHES_PER_SLICE = 32;
/** How many lines tell whether a file without a header or a record is a records file. */
const SAMPLE_LINES = 200;
/** After so many stops in one piece of a file, the rest of that piece is not scanned. */
const MAX_SCANS = 16;

/**
 * Deals with as many whole lines as it can, from a place in a piece of the file, and says where it
 * stopped. It saves decoding and splitting them: `bytes` has one character for each byte.
 */
export type Scan = (bytes: string, from: number) => { end: number; lines: number };

type FastPath<Fast> = (line: string) => Fast | undefined;

/** What reading has found so far, besides entries. */
interface ReaderState {
  line: number;
  layout: ColumnLayout;
  /** Whether the names of the columns, or an entry, have been met. */
  begun: boolean;
  /** Whether the first line was binary. It is only damage if records follow it. */
  binary: boolean;
  /** The first lines, until `begun`. */
  sample: string[];
  warnings: string[];
  unreported: number;
}

/**
 * The entries of a records file, a batch at a time so that memory stays flat. It ends with
 * warnings about the lines it could not read, or with a refusal of the whole file.
 * `fastPath` is tried first on each line, and need read no more of it than the caller wants.
 * Lines that `scan` has dealt with give no entries.
 */
export function* readRecords<Fast>(
  files: FileSystem,
  path: string,
  fastPath: FastPath<Fast>,
  scan?: Scan,
): Generator<(Fast | RecordsEntry)[], Result<string[]>> {
  if (files.kindOf(path) === 'missing') return ok([]);
  const shown = escapeControlCodes(path);
  const unreadable = (cause: string): Result<string[]> =>
    err(`Cannot read the records in ${shown}: ${cause}.`);
  const reader = createLineReader(LIMITS.lineBytes);
  const state: ReaderState = {
    line: 0,
    layout: DEFAULT_LAYOUT,
    begun: false,
    binary: false,
    sample: [],
    warnings: [],
    unreported: 0,
  };

  const canScan = (): boolean => isOurLayout(state) && reader.encoding().name === 'utf-8';

  for (const piece of files.read(path, LIMITS.recordsBytes)) {
    if (!piece.ok) return unreadable(piece.reason);
    for (const part of scan ? unscanned(piece.value, scan, canScan, state) : [piece.value]) {
      const entries = entriesIn(reader.push(part), state, fastPath);
      if (!entries.ok) return unreadable(entries.reason);
      yield entries.value;
    }
  }
  const last = entriesIn(reader.end(), state, fastPath);
  if (!last.ok) return unreadable(last.reason);
  if (state.binary && !state.begun) return unreadable(NOT_TEXT);
  if (!state.begun && !RECORDS_FILE_TYPE.recognises(state.sample)) return unreadable(NOT_RECORDS);
  if (last.value.length > 0)
    warn(state, 'it has no line end, so it may be cut short. It is counted as it stands');
  yield last.value;

  const warnings = state.warnings.map((warning) => `${shown}, ${warning}`);
  if (state.unreported > 0)
    warnings.push(`${shown}: and ${plural(state.unreported, 'more such line')}.`);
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

/** The parts of a piece that are left to the line reader. Each is read before the scan goes on. */
function* unscanned(
  piece: Buffer,
  scan: Scan,
  canScan: () => boolean,
  state: ReaderState,
): Generator<Buffer> {
  const bytes = piece.toString('latin1');
  let at = 0;
  for (let scans = 0; scans < MAX_SCANS; scans++) {
    const next = bytes.indexOf('\n', at) + 1;
    if (next === 0) break;
    yield piece.subarray(at, next);
    const { end, lines } = canScan() ? scan(bytes, next) : { end: next, lines: 0 };
    state.line += lines;
    at = end;
  }
  yield piece.subarray(at);
}

function isOurLayout({ begun, layout }: ReaderState): boolean {
  return begun && layout === DEFAULT_LAYOUT;
}

function entriesIn<Fast>(
  lines: readonly Result<string>[],
  state: ReaderState,
  fastPath: FastPath<Fast>,
): Result<(Fast | RecordsEntry)[]> {
  const entries: (Fast | RecordsEntry)[] = [];
  for (const line of lines) {
    state.line++;
    const fast = line.ok && isOurLayout(state) && fastPath(line.value);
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

/** Reads any line. A refusal is of the whole file. */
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
