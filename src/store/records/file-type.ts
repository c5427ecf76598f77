import { LIMITS } from '../../base/limits.ts';
import type { FileType } from '../../io/text-file.ts';
import { DEFAULT_LAYOUT, FORMAT, parseRow, SPACES_FOR_TABS } from './format.ts';

export const NOT_TEXT = 'it is not a text file';
export const NOT_RECORDS = 'it is not a records file';

/** How many lines are searched for the header, which may follow a title or a damaged line. */
export const TITLE_LINES = 10;

/** Matches a damaged game line, or a damaged line of the older form. */
const DAMAGED_LINE =
  /^[^\t]{1,40}\t\t\S+$|^"?\d([^\t,;]*[\t,;]){2}"?(gridmatch|colourcode|memory)\b|\t(won|lost|quit)\t\d/;
/** Our header with a column taken out. */
const DAMAGED_HEADER = /^(\w+[\t,;])+(seed[\t,;]result|measure[\t,;]seconds)\b/;
/** A game's line that was cut short early. Many such lines would be some other program's log. */
const CUT_LINE = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\t|$)/;

/** Recognises a records file, even a damaged one, by its first lines. Comments alone count. */
export const RECORDS_FILE_TYPE: FileType = {
  name: 'records file',
  limit: LIMITS.recordsBytes,
  recognises(lines) {
    const signs: Sign[] = [];
    for (const line of lines) {
      const sign = signIn(line);
      if (sign === 'certain' && signs.length < TITLE_LINES) return true;
      if (sign !== 'nothing') signs.push(sign);
    }
    if (signs.length === 1 && lines.some((line) => CUT_LINE.test(line))) return true;
    // A document may quote a record, and a table may have a line that looks like one by chance.
    if (signs.at(-1) === 'certain') return true;
    return 4 * signs.filter((sign) => sign !== 'foreign').length >= signs.length;
  },
};

type Sign = 'nothing' | 'certain' | 'likely' | 'foreign';

function signIn(line: string): Sign {
  const row = parseRow(line, DEFAULT_LAYOUT);
  if (!row.ok && DAMAGED_HEADER.test(line)) return 'certain';
  if (!row.ok)
    return DAMAGED_LINE.test(line) || row.reason === SPACES_FOR_TABS ? 'likely' : 'foreign';
  if (row.value.kind === 'nothing') return 'nothing';
  return row.value.kind === 'entry' && 'count' in row.value.entry ? 'likely' : 'certain';
}

export function newerFormatMessage(version: number): string {
  return `it is in format ${version}, from a newer Matchbox; this one knows format ${FORMAT}`;
}
