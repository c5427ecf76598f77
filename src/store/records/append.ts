import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { encode } from '../../io/encoding.ts';
import { type FileSystem, type HeadAndTail, tooLarge } from '../../io/file-system.ts';
import { createLineReader } from '../../io/line-reader.ts';
import { DEFAULT_LAYOUT, FORMAT, formatRow, HEADER, parseRow } from './format.ts';
import { NOT_TEXT, newerFormatMessage, TITLE_LINES } from './read.ts';
import type { GameRecord } from './record.ts';

/** The first lines of Matchbox's other files, which a record must never be added to. */
const OTHER_KIND = /^(Matchbox save \d|\$ matchbox\b)/;

/** Adds a game's lines in one write. A refusal gives the path and the cause. */
export function appendRecords(
  files: FileSystem,
  path: string,
  records: readonly GameRecord[],
): Result<void> {
  const written = files.append(path, Buffer.from(HEADER), (ends) => bytesToAppend(ends, records));
  return written.ok ? written : err(`Cannot add to the records in ${path}: ${written.reason}.`);
}

/** The bytes to add, in the encoding, line ends and layout that the file has now. */
function bytesToAppend(
  { head, tail, size }: HeadAndTail,
  records: readonly GameRecord[],
): Result<Buffer> {
  const splitter = createLineReader(LIMITS.lineBytes);
  const lines = [...splitter.push(head), ...splitter.end()];

  let layout = DEFAULT_LAYOUT;
  let isText = lines[0]?.ok !== false;
  for (const [at, line] of lines.entries()) {
    if (line.ok && OTHER_KIND.test(line.value)) return err('it is a save or a transcript');
    const row = line.ok ? parseRow(line.value, layout) : line;
    if (!row.ok) continue;
    if (row.value.kind === 'version' && row.value.version > FORMAT)
      return err(newerFormatMessage(row.value.version));
    if (row.value.kind === 'columns') layout = row.value.layout;
    isText ||= at < TITLE_LINES && ['columns', 'entry'].includes(row.value.kind);
  }
  if (!isText) return err(NOT_TEXT);

  const encoding = splitter.encoding();
  const endsWith = (end: string): boolean => {
    const bytes = encode(end, encoding);
    return tail.subarray(-bytes.length).equals(bytes);
  };
  const lead = lines.length === 0 ? HEADER : endsWith('\n') || endsWith('\r') ? '' : '\n';
  const text = lead + records.map((record) => `${formatRow(record, layout)}\n`).join('');
  // UTF-16 that was cut in the middle of a character would garble all that follows.
  const filler = Buffer.alloc(encoding.name === 'utf-8' ? 0 : size % 2);
  const bytes = Buffer.concat([
    filler,
    encode(text.replaceAll('\n', splitter.lineEnd()), encoding),
  ]);
  return size + bytes.length > LIMITS.recordsBytes ? tooLarge(LIMITS.recordsBytes) : ok(bytes);
}
