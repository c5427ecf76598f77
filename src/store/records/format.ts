import Papa from 'papaparse';
import { quote } from '../../base/format.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { escapeField, escapeTextField, parseInteger, unescapeField } from './escape.ts';
import {
  COLUMN_NAMES,
  type GameRecord,
  OUTCOMES,
  type Outcome,
  type RecordSummary,
  type RecordsEntry,
} from './record.ts';

export const FORMAT = 1;
export const HEADER = `# Matchbox records format ${FORMAT}\n# ${COLUMN_NAMES.join('\t')}\n`;

/** How a file's lines are laid out, which a spreadsheet or its user may have changed. */
export interface ColumnLayout {
  readonly delimiter: string;
  /** Where each of our columns stands. */
  readonly places: readonly number[];
}

export const DEFAULT_LAYOUT: ColumnLayout = { delimiter: '\t', places: [...COLUMN_NAMES.keys()] };

/** Each field just as we write it, with nothing quoted, escaped or respelled. */
const UNTOUCHED: Readonly<Record<keyof GameRecord, RegExp>> = {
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
const WHOLE = untouchedLine(COLUMN_NAMES);
const GLANCED = untouchedLine(['name', 'result']);

export type ParsedLine =
  | { readonly kind: 'entry'; readonly entry: RecordsEntry }
  | { readonly kind: 'version'; readonly version: number }
  | { readonly kind: 'columns'; readonly layout: ColumnLayout }
  | { readonly kind: 'nothing' };

export function formatRow(
  record: GameRecord,
  { delimiter, places }: ColumnLayout = DEFAULT_LAYOUT,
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
  const fields = Array.from(
    { length: Math.max(...places) + 1 },
    (_, at) => ours[places.indexOf(at)] ?? '',
  );
  return delimiter === '\t' ? fields.join('\t') : Papa.unparse([fields], { delimiter });
}

/** A short cut for nearly every line, several times as fast as `parseRow`, which it agrees with. */
export function parseRowFast(line: string): GameRecord | undefined {
  const found = WHOLE.exec(line);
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
  };
}

/** A shorter cut still, for the same lines. */
export function parseSummaryFast(line: string): RecordSummary | undefined {
  const found = GLANCED.exec(line);
  return found ? { name: found[1] as string, result: found[2] as Outcome } : undefined;
}

function untouchedLine(captured: readonly string[]): RegExp {
  const fields = COLUMN_NAMES.map(
    (name) => `(${captured.includes(name) ? '' : '?:'}${UNTOUCHED[name].source})`,
  );
  return new RegExp(`^${fields.join('\t')}$`);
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
  const entry = earlierGames(fields) ?? earlierGames(ours) ?? gameRecord(ours);
  if (entry.ok) return ok({ kind: 'entry', entry: entry.value });
  const header = headerIn(fields, delimiter);
  return header ? ok(header) : entry;
}

/** Of comma and semicolon, the one that a line has more of outside its quotes. */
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
  const isOurs = delimiter === '\t' && places.every((place, at) => place === at);
  return { kind: 'columns', layout: isOurs ? DEFAULT_LAYOUT : { delimiter, places } };
}

function earlierGames(fields: readonly string[]): Result<RecordsEntry> | undefined {
  const [name = '', gap, amount = ''] = fields;
  if (name === '' || gap !== '' || amount === '' || fields.slice(3).some((field) => field !== ''))
    return undefined;
  const earlier = parseInteger(amount) ?? -1;
  return earlier < 0 ? err(`${quote(amount)} is not a count of games`) : ok({ name, earlier });
}

function gameRecord(fields: readonly string[]): Result<RecordsEntry> {
  const [when = '', name = '', game = '', options = '', seed = '', outcome = ''] = fields;
  const missing = [1, 2, 5, 6, 7, 8, 9].find((at) => fields[at] === '');
  if (missing !== undefined) return err(`its '${COLUMN_NAMES[missing]}' field is missing`);

  const result = OUTCOMES.find((word) => word === outcome.toLowerCase());
  if (!result) return err(`its result is ${quote(outcome)}, not won, lost or quit`);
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
  });
}
