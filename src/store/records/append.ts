import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { encode } from '../../io/encoding.ts';
import { type FileSystem, type HeadAndTail, tooLarge } from '../../io/file-system.ts';
import { createLineReader, isEofLine } from '../../io/line-reader.ts';
import { checkContent } from '../../io/text-file.ts';
import type { GameRecord } from '../../ledger/record.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import {
  NOT_RECORDS,
  NOT_TEXT,
  newerFormatMessage,
  RECORDS_FILE_TYPE,
  TITLE_LINES,
} from './file-type.ts';
import { DEFAULT_LAYOUT, FORMAT, formatRow, HEADER, parseRow } from './format.ts';

/** The first lines of Matchbox's other files, which a record must never be added to. */
const OTHER_KIND = /^(Matchbox save \d|\$ matchbox\b)/;

/** Adds a game's lines in one write. A refusal gives the path and the cause. */
export function appendRecords(
  files: FileSystem,
  path: string,
  records: readonly GameRecord[],
): Result<void> {
  const written = files.append(path, Buffer.from(HEADER), (ends) => bytesToAppend(ends, records));
  return written.ok
    ? written
    : err(`Cannot add to the records in ${escapeControlCodes(path)}: ${written.reason}.`);
}

/** The bytes to add, in the encoding, line ends and layout that the file has now. */
function bytesToAppend(
  { head, tail, size }: HeadAndTail,
  records: readonly GameRecord[],
): Result<Buffer> {
  const reader = createLineReader(LIMITS.lineBytes);
  const lines = [...reader.push(head), ...reader.end()];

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
  const texts = lines.flatMap((line) => (line.ok && !isEofLine(line.value) ? [line.value] : []));
  if (!checkContent(texts, RECORDS_FILE_TYPE).ok) return err(NOT_RECORDS);

  const encoding = reader.encoding();
  const endsWith = (end: string): boolean => {
    const bytes = encode(end, encoding);
    return tail.subarray(-bytes.length).equals(bytes);
  };
  const lead = lines.length === 0 ? HEADER : endsWith('\n') || endsWith('\r') ? '' : '\n';
  const text = lead + records.map((record) => `${formatRow(record, layout)}\n`).join('');
  // UTF-16 that was cut in the middle of a character would garble all that follows.
  const filler = Buffer.alloc(encoding.name === 'utf-8' ? 0 : size % 2);
  const bytes = Buffer.concat([filler, encode(text.replaceAll('\n', reader.lineEnd()), encoding)]);
  return size + bytes.length > LIMITS.recordsBytes ? tooLarge(LIMITS.recordsBytes) : ok(bytes);
}
