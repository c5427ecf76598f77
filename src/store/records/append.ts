import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { type Encoding, encode } from '../../io/encoding.ts';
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
import {
  type ColumnLayout,
  DEFAULT_LAYOUT,
  FORMAT,
  formatRow,
  HEADER,
  parseRow,
} from './format.ts';

/** The first lines of Matchbox's other files, which a record must never be added to. */
const OTHER_KIND = /^(Matchbox save \d|\$ matchbox\b)/;
/** Those lines and every header have one of these words. Other lines say nothing of the layout. */
const HEADER_WORD = /matchbox|assisted/i;

/** How a file's first lines are written, which the added lines must match. */
interface Form {
  readonly layout: ColumnLayout;
  readonly encoding: Encoding;
  readonly lineEnd: string;
  readonly isEmpty: boolean;
}

/** Adds a game's lines in one write. A refusal gives the path and the cause. */
export type RecordsAppender = (records: readonly GameRecord[]) => Result<void>;

export function createAppender(files: FileSystem, path: string): RecordsAppender {
  const fresh = Buffer.from(HEADER);
  let last: { readonly head: Buffer; readonly form: Result<Form> } | undefined;
  return (records) => {
    const written = files.append(path, fresh, (ends) => {
      // Compare the bytes: a file saved in another layout may have the same size and time.
      if (!last?.head.equals(ends.head)) last = { head: ends.head, form: formOf(ends.head) };
      return last.form.ok ? bytesToAppend(ends, last.form.value, records) : last.form;
    });
    return written.ok
      ? written
      : err(`Cannot add to the records in ${escapeControlCodes(path)}: ${written.reason}.`);
  };
}

function formOf(head: Buffer): Result<Form> {
  const reader = createLineReader(LIMITS.lineBytes);
  const lines = [...reader.push(head), ...reader.end()];

  let layout = DEFAULT_LAYOUT;
  let isText = lines[0]?.ok !== false;
  for (const [at, line] of lines.entries()) {
    if (!line.ok || (isText && !HEADER_WORD.test(line.value))) continue;
    if (OTHER_KIND.test(line.value)) return err('it is a save or a transcript');
    const row = parseRow(line.value, layout);
    if (!row.ok) continue;
    if (row.value.kind === 'version' && row.value.version > FORMAT)
      return err(newerFormatMessage(row.value.version));
    if (row.value.kind === 'columns') layout = row.value.layout;
    isText ||= at < TITLE_LINES && ['columns', 'entry'].includes(row.value.kind);
  }
  if (!isText) return err(NOT_TEXT);
  const texts = lines
    .filter((line) => line.ok)
    .map(({ value }) => value)
    .filter((text) => !isEofLine(text));
  if (!checkContent(texts, RECORDS_FILE_TYPE).ok) return err(NOT_RECORDS);
  const isEmpty = lines.length === 0;
  return ok({ layout, encoding: reader.encoding(), lineEnd: reader.lineEnd(), isEmpty });
}

function bytesToAppend(
  { tail, size }: HeadAndTail,
  { layout, encoding, lineEnd, isEmpty }: Form,
  records: readonly GameRecord[],
): Result<Buffer> {
  const endsWith = (end: string): boolean => {
    const bytes = encode(end, encoding);
    return tail.subarray(-bytes.length).equals(bytes);
  };
  const lead = isEmpty ? HEADER : endsWith('\n') || endsWith('\r') ? '' : '\n';
  const text = lead + records.map((record) => `${formatRow(record, layout)}\n`).join('');
  // UTF-16 that was cut in the middle of a character would garble all that follows.
  const filler = Buffer.alloc(encoding.name === 'utf-8' ? 0 : size % 2);
  const bytes = Buffer.concat([filler, encode(text.replaceAll('\n', lineEnd), encoding)]);
  return size + bytes.length > LIMITS.recordsBytes ? tooLarge(LIMITS.recordsBytes) : ok(bytes);
}
