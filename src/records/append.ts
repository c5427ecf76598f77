import { LIMITS } from '../base/limits.ts';
import { accept, type Result, refuse } from '../base/result.ts';
import { encode } from '../io/encoding.ts';
import { type Ends, type Files, tooLarge } from '../io/files.ts';
import { lineSplitter } from '../io/lines.ts';
import { FORMAT, HEADER, makeRow, OUR_LAYOUT, parseRow } from './format.ts';
import { NOT_TEXT, newerFormat, TITLE_LINES } from './read.ts';
import type { GameRecord } from './record.ts';

/** The first lines of Matchbox's other files, which a record must never be added to. */
const OTHER_KIND = /^(Matchbox save \d|\$ matchbox\b)/;

/** Adds a game's lines in one write. A refusal gives the path and the cause. */
export function appendRecords(
  files: Files,
  path: string,
  records: readonly GameRecord[],
): Result<void> {
  const written = files.append(path, Buffer.from(HEADER), (ends) => addition(ends, records));
  return written.ok ? written : refuse(`Cannot add to the records in ${path}: ${written.reason}.`);
}

/** The bytes to add, in the encoding, line ends and layout that the file has now. */
function addition({ head, tail, size }: Ends, records: readonly GameRecord[]): Result<Buffer> {
  const splitter = lineSplitter(LIMITS.lineBytes);
  const lines = [...splitter.push(head), ...splitter.end()];

  let layout = OUR_LAYOUT;
  let isText = lines[0]?.ok !== false;
  for (const [at, line] of lines.entries()) {
    if (line.ok && OTHER_KIND.test(line.value)) return refuse('it is a save or a transcript');
    const row = line.ok ? parseRow(line.value, layout) : line;
    if (!row.ok) continue;
    if (row.value.kind === 'version' && row.value.version > FORMAT)
      return refuse(newerFormat(row.value.version));
    if (row.value.kind === 'columns') layout = row.value.layout;
    isText ||= at < TITLE_LINES && ['columns', 'entry'].includes(row.value.kind);
  }
  if (!isText) return refuse(NOT_TEXT);

  const encoding = splitter.encoding();
  const endsWith = (end: string): boolean => {
    const bytes = encode(end, encoding);
    return tail.subarray(-bytes.length).equals(bytes);
  };
  const lead = lines.length === 0 ? HEADER : endsWith('\n') || endsWith('\r') ? '' : '\n';
  const text = lead + records.map((record) => `${makeRow(record, layout)}\n`).join('');
  // UTF-16 that was cut in the middle of a character would garble all that follows.
  const filler = Buffer.alloc(encoding.name === 'utf-8' ? 0 : size % 2);
  const bytes = Buffer.concat([
    filler,
    encode(text.replaceAll('\n', splitter.lineEnd()), encoding),
  ]);
  return size + bytes.length > LIMITS.recordsBytes ? tooLarge(LIMITS.recordsBytes) : accept(bytes);
}
