import Papa from 'papaparse';
import { accept, type Result, refuse } from '../base/result.ts';
import { quote } from '../base/words.ts';
import { makeExactField, makeField, parseField, parseWhole } from './field.ts';
import {
  COLUMN_NAMES,
  type Entry,
  type GameRecord,
  type Glance,
  OUTCOMES,
  type Outcome,
} from './record.ts';

export const FORMAT = 1;
export const HEADER = `# Matchbox records format ${FORMAT}\n# ${COLUMN_NAMES.join('\t')}\n`;

/** How a file's lines are laid out, which a spreadsheet or its user may have changed. */
export interface Layout {
  readonly delimiter: string;
  /** Where each of our columns stands. */
  readonly places: readonly number[];
}

export const OUR_LAYOUT: Layout = { delimiter: '\t', places: [...COLUMN_NAMES.keys()] };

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

export type Row =
  | { readonly kind: 'entry'; readonly entry: Entry }
  | { readonly kind: 'version'; readonly version: number }
  | { readonly kind: 'columns'; readonly layout: Layout }
  | { readonly kind: 'nothing' };

export function makeRow(record: GameRecord, { delimiter, places }: Layout = OUR_LAYOUT): string {
  const ours = [
    record.when,
    makeExactField(record.name),
    record.game,
    record.options,
    makeField(record.seed),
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
export function untouchedRecord(line: string): GameRecord | undefined {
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
export function untouchedGlance(line: string): Glance | undefined {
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
export function parseRow(line: string, layout: Layout = OUR_LAYOUT): Result<Row> {
  const delimiter =
    ['\t', layout.delimiter].find((mark) => line.includes(mark)) ?? delimiterOf(line);
  const fields = split(line, delimiter);
  const first = fields.find((field) => field !== '');
  if (first === undefined) return accept({ kind: 'nothing' });
  if (first.startsWith('#')) return accept(headerIn(fields, delimiter) ?? { kind: 'nothing' });

  const ours = layout.places.map((at) => fields[at] ?? '');
  const entry = earlierGames(fields) ?? earlierGames(ours) ?? gameRecord(ours);
  if (entry.ok) return accept({ kind: 'entry', entry: entry.value });
  const header = headerIn(fields, delimiter);
  return header ? accept(header) : entry;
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

function headerIn(fields: readonly string[], delimiter: string): Row | undefined {
  const names = fields.map((field) => field.replace(/^#\s*/, '').toLowerCase());
  const version = /^matchbox records\W+(?:format|version)\s+(\d+)/.exec(
    names.join(' ').trim(),
  )?.[1];
  if (version !== undefined) return { kind: 'version', version: Number(version) };
  const places = COLUMN_NAMES.map((name) => names.indexOf(name));
  if (places.includes(-1)) return undefined;
  const isOurs = delimiter === '\t' && places.every((place, at) => place === at);
  return { kind: 'columns', layout: isOurs ? OUR_LAYOUT : { delimiter, places } };
}

function earlierGames(fields: readonly string[]): Result<Entry> | undefined {
  const [name = '', gap, amount = ''] = fields;
  if (name === '' || gap !== '' || amount === '' || fields.slice(3).some((field) => field !== ''))
    return undefined;
  const earlier = parseWhole(amount) ?? -1;
  return earlier < 0
    ? refuse(`${quote(amount)} is not a count of games`)
    : accept({ name, earlier });
}

function gameRecord(fields: readonly string[]): Result<Entry> {
  const [when = '', name = '', game = '', options = '', seed = '', outcome = ''] = fields;
  const missing = [1, 2, 5, 6, 7, 8, 9].find((at) => fields[at] === '');
  if (missing !== undefined) return refuse(`its '${COLUMN_NAMES[missing]}' field is missing`);

  const result = OUTCOMES.find((word) => word === outcome.toLowerCase());
  if (!result) return refuse(`its result is ${quote(outcome)}, not won, lost or quit`);
  const [moves, measure, seconds] = [6, 7, 8].map((at) => parseWhole(fields[at] ?? ''));
  if (
    moves === undefined ||
    measure === undefined ||
    seconds === undefined ||
    moves < 0 ||
    seconds < 0
  ) {
    return refuse(
      `its moves, measure and seconds are ${quote(fields.slice(6, 9).join(' '))}, not whole numbers`,
    );
  }
  const assisted = /^(yes|true)$/i.test(fields[9] ?? '');
  if (!assisted && !/^(no|false)$/i.test(fields[9] ?? '')) {
    return refuse(`its 'assisted' field is ${quote(fields[9] ?? '')}, not yes or no`);
  }
  return accept({
    when,
    name: parseField(name),
    game: game.toLowerCase(),
    options: options.toLowerCase(),
    seed: parseField(seed),
    result,
    moves,
    measure,
    seconds,
    assisted,
  });
}
