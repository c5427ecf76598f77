import Papa from 'papaparse';
import { quote } from '../../base/format.ts';
import { listOf } from '../../base/list.ts';
import { err, ok, type Result } from '../../base/result.ts';
import {
  COLUMN_NAMES,
  COUNTED_GAME,
  type GameRecord,
  OUTCOMES,
  type Outcome,
  type RecordsEntry,
} from '../../ledger/record.ts';
import { escapeField, escapeTextField, parseInteger, unescapeField } from './escape.ts';
import { FACT_NAMES, formatFacts, parseFacts } from './facts.ts';

export const FORMAT = 1;
export const HEADER = `# Matchbox records format ${FORMAT}\n# ${COLUMN_NAMES.join('\t')}\n`;

/** How a file's lines are laid out, which a spreadsheet or its user may have changed. */
export interface ColumnLayout {
  readonly delimiter: string;
  /** Where each of our columns stands. */
  readonly places: readonly number[];
  /** The names in the header, if it has more columns than ours. */
  readonly names?: readonly string[];
}

export const DEFAULT_LAYOUT: ColumnLayout = { delimiter: '\t', places: [...COLUMN_NAMES.keys()] };

/** The columns that `records --csv` has after ours. */
export const EXPORT_COLUMNS = ['games', ...FACT_NAMES];

/** Every `--csv` export has at least this many of `EXPORT_COLUMNS`. */
const FIRST_EXPORT_COLUMNS = 8;

/** Each field just as we write it, with nothing quoted, escaped or respelled. */
const PLAIN_FIELDS: Readonly<Record<(typeof COLUMN_NAMES)[number], RegExp>> = {
  when: /\d[\d :-]*\d/,
  name: /[^\s'"\\](?:[^\t\\]*[^\s\\])?/,
  game: /[a-z]+/,
  options: /[a-z\d]+(?:[ -][a-z\d]+)*/,
  seed: /[\w-]+/,
  result: /won|lost|quit/,
  moves: /\d{1,9}/,
  measure: /-?\d{1,9}/,
  seconds: /\d{1,9}/,
  assisted: /yes|no/,
};
/** A game's line as we write it, with a group for each column and one for all the facts. */
const RECORD_LINE = new RegExp(
  `^${COLUMN_NAMES.map((name) => `(${PLAIN_FIELDS[name].source})`).join('\t')}(?:\t([\\w\t=.-]+))?$`,
);
/** A game's line, or one of the older form, after an editor has turned its tabs into spaces. */
const SPACED_LINE = /\s(won|lost|quit)(\s+-?\d+){3}\s+(yes|no)\b|^[^#\t]{1,40}\S {2,}\d+$/;

export const SPACES_FOR_TABS = 'its fields are separated by spaces, where there should be tabs';

export type ParsedLine =
  | { readonly kind: 'entry'; readonly entry: RecordsEntry }
  | { readonly kind: 'version'; readonly version: number }
  | { readonly kind: 'columns'; readonly layout: ColumnLayout }
  | { readonly kind: 'nothing' };

export function formatRow(
  record: GameRecord,
  { delimiter, places, names = [] }: ColumnLayout = DEFAULT_LAYOUT,
): string {
  const ours = [
    record.when,
    escapeTextField(record.name),
    record.game,
    record.options,
    escapeField(record.seed),
    record.result,
    record.moves,
    record.measure,
    record.seconds,
    record.assisted ? 'yes' : 'no',
  ].map(String);
  const fields = listOf(Math.max(...places) + 1, (at) => ours[places.indexOf(at)] ?? '');
  const facts = formatFacts(record);
  // Facts go after the user's own columns.
  while (facts.length > 0 && fields.length < names.length) fields.push('');
  fields.push(...facts);
  return delimiter === '\t' ? fields.join('\t') : Papa.unparse([fields], { delimiter });
}

/** Fast path for a line just as we wrote it. It agrees with `parseRow`. */
export function parseRowFast(line: string): GameRecord | undefined {
  const found = RECORD_LINE.exec(line);
  if (!found) return undefined;
  return {
    when: found[1] as string,
    name: found[2] as string,
    game: found[3] as string,
    options: found[4] as string,
    seed: found[5] as string,
    result: found[6] as Outcome,
    moves: Number(found[7]),
    measure: Number(found[8]),
    seconds: Number(found[9]),
    assisted: found[10] === 'yes',
    ...(found[11] !== undefined && parseFacts(found[11].split('\t'))),
  };
}

/** Reads one line. A refusal says what is wrong with it, as a clause. */
export function parseRow(line: string, layout: ColumnLayout = DEFAULT_LAYOUT): Result<ParsedLine> {
  const delimiter =
    ['\t', layout.delimiter].find((mark) => line.includes(mark)) ?? delimiterOf(line);
  const fields = split(line, delimiter);
  const first = fields.find((field) => field !== '');
  if (first === undefined) return ok({ kind: 'nothing' });
  if (first.startsWith('#')) return ok(headerIn(fields, delimiter) ?? { kind: 'nothing' });

  const ours = layout.places.map((at) => fields[at] ?? '');
  const { places, names = [] } = layout;
  // Extra columns are read by name only in our own `--csv` export.
  const isExport = EXPORT_COLUMNS.slice(0, FIRST_EXPORT_COLUMNS).every((name) =>
    names.includes(name),
  );
  const others = fields
    .map((field, at) => (isExport && at < names.length ? `${names[at]}=${field}` : field))
    .filter((_, at) => !places.includes(at));
  const entry =
    legacyCount(fields) ??
    legacyCount(ours) ??
    exportedCount(ours, fields[names.indexOf('games')]) ??
    gameRecord(ours, others);
  if (entry.ok) return ok({ kind: 'entry', entry: entry.value });
  const header = headerIn(fields, delimiter);
  if (header) return ok(header);
  const absent = COLUMN_NAMES.filter((name) => !fields.includes(name));
  if (absent.length <= 2) return err(`it is a header with no '${absent[0]}' column`);
  return !line.trim().includes('\t') && SPACED_LINE.test(line.replace(/\s{3,}/g, '  ').trim())
    ? err(SPACES_FOR_TABS)
    : entry;
}

/** Comma or semicolon, whichever the line has more of outside quotes. */
function delimiterOf(line: string): string {
  const bare = line.replace(/"[^"]*"/g, '');
  return bare.split(';').length > bare.split(',').length ? ';' : ',';
}

function split(line: string, delimiter: string): string[] {
  const fields = line.includes('"')
    ? Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0]
    : line.split(delimiter);
  return (fields ?? []).map((field) => field.trim());
}

function headerIn(fields: readonly string[], delimiter: string): ParsedLine | undefined {
  const names = fields.map((field) => field.replace(/^#\s*/, '').toLowerCase());
  const version = /^matchbox records\W+(?:format|version)\s+(\d+)/.exec(
    names.join(' ').trim(),
  )?.[1];
  if (version !== undefined) return { kind: 'version', version: Number(version) };
  const places = COLUMN_NAMES.map((name) => names.indexOf(name));
  if (places.includes(-1)) return undefined;
  const width = names.findLastIndex((name) => name !== '') + 1;
  if (width > places.length)
    return { kind: 'columns', layout: { delimiter, places, names: names.slice(0, width) } };
  const isOurs = delimiter === '\t' && places.every((place, at) => place === at);
  return { kind: 'columns', layout: isOurs ? DEFAULT_LAYOUT : { delimiter, places } };
}

function legacyCount(fields: readonly string[]): Result<RecordsEntry> | undefined {
  const [name = '', gap, amount = ''] = fields;
  if (name === '' || gap !== '' || amount === '' || fields.slice(3).some((field) => field !== ''))
    return undefined;
  const count = parseInteger(amount) ?? -1;
  return count < 0 ? err(`${quote(amount)} is not a count of games`) : ok({ name, count });
}

/** A line of the older form as `records --csv` writes it: a name, a game and a count. */
function exportedCount(ours: readonly string[], games = ''): Result<RecordsEntry> | undefined {
  if (ours[2] !== COUNTED_GAME || ours.slice(3).some((field) => field !== '')) return undefined;
  return legacyCount([unescapeField(ours[1] ?? ''), '', games]);
}

function gameRecord(fields: readonly string[], others: readonly string[]): Result<RecordsEntry> {
  const [when = '', name = '', game = '', options = '', seed = '', outcome = ''] = fields;
  const missing = [1, 2, 5, 6, 7, 8, 9].find((at) => fields[at] === '');
  if (missing !== undefined) return err(`its '${COLUMN_NAMES[missing]}' field is missing`);

  const result = OUTCOMES.find((word) => word === outcome.toLowerCase());
  if (!result) return err(`its result is ${quote(outcome)}, not won, lost, drawn or quit`);
  const [moves, measure, seconds] = [6, 7, 8].map((at) => parseInteger(fields[at] ?? ''));
  if (
    moves === undefined ||
    measure === undefined ||
    seconds === undefined ||
    moves < 0 ||
    seconds < 0
  ) {
    return err(
      `its moves, measure and seconds are ${quote(fields.slice(6, 9).join(' '))}, not whole numbers`,
    );
  }
  const assisted = /^(yes|true)$/i.test(fields[9] ?? '');
  if (!assisted && !/^(no|false)$/i.test(fields[9] ?? '')) {
    return err(`its 'assisted' field is ${quote(fields[9] ?? '')}, not yes or no`);
  }
  return ok({
    when,
    name: unescapeField(name),
    game: game.toLowerCase(),
    options: options.toLowerCase(),
    seed: unescapeField(seed),
    result,
    moves,
    measure,
    seconds,
    assisted,
    ...parseFacts(others),
  });
}
