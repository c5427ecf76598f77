// The two kinds of file in the data folder. docs/formats.md describes them.
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { parseName } from '../../games/options.ts';
import type { FileType } from '../../io/text-file.ts';
import { escapeText, unescapeText } from '../../screen/text.ts';
import { formatSave, type ParsedSave, parseSave, type Save } from '../save-format.ts';

const SETTINGS_HEADER = 'Matchbox settings 1';

export const SETTINGS_FILE_TYPE: FileType = {
  name: 'Matchbox settings file',
  limit: LIMITS.lineBytes,
  recognises: (lines) => lines[0]?.trim() === SETTINGS_HEADER,
};

/** What the next start at a terminal takes over from the last. */
export interface Settings {
  readonly player?: string;
  /** The full path of that player's records file. */
  readonly records?: string;
  readonly display?: 'lines' | 'fullscreen';
}

/** An unfinished game: a save, and what else it takes to go on as if it had never stopped. */
export interface KeptGame<S extends Save = Save> {
  readonly id: string;
  readonly save: S;
  readonly player: string;
  /** The full path of the records file that it counts in. */
  readonly records: string;
  /** How many lines of this deal the player had in that file before this game. */
  readonly earlier: number;
  /** When it was kept, in milliseconds and as the records write it. */
  readonly time: number;
  readonly when: string;
  readonly seconds: number;
  readonly help: readonly string[];
  /** It went on after an end that the records already have. */
  readonly counted?: boolean;
  /** The process that was playing it. A game that was left in good order has none. */
  readonly process?: number;
}

/** What ties a round to its file in the data folder and to its lines in the records. */
export type KeptAs = Pick<KeptGame, 'id' | 'player' | 'records' | 'earlier'>;

export function formatSettings({ player, records, display }: Settings): string[] {
  return [SETTINGS_HEADER, ...formatFields({ player, records, display })];
}

export function parseSettings(lines: readonly string[]): Result<Settings> {
  if (!SETTINGS_FILE_TYPE.recognises(lines)) return err(`It is not a ${SETTINGS_FILE_TYPE.name}.`);
  const { player, records, display } = parseFields(lines);
  return ok({
    ...(isName(player) && { player, records }),
    display: display === 'fullscreen' ? display : 'lines',
  });
}

/** The other fields are comments in a save, so `load` opens the file too. */
export function formatKeptGame({ id: _, save, help, counted, ...fields }: KeptGame): string[] {
  const notes = formatFields({ ...fields, help: help.join(' '), counted: counted ? 'yes' : '' });
  return formatSave(save).toSpliced(1, 0, ...notes.map((note) => `# ${note}`));
}

export function parseKeptGame(id: string, lines: readonly string[]): Result<KeptGame<ParsedSave>> {
  const save = parseSave(lines);
  if (!save.ok) return save;
  const fields = parseFields(lines.flatMap((line) => /^# (.*)/.exec(line)?.[1] ?? []));
  const { player, records, when, help, counted } = fields;
  const [earlier, time, seconds, process] = ['earlier', 'time', 'seconds', 'process']
    .map((name) => fields[name] ?? '')
    .map((text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined));
  if (!isName(player) || !records || !when || !/^[\d :-]+$/.test(when))
    return err('Its player, records file or date is missing.');
  if (earlier === undefined || time === undefined || seconds === undefined)
    return err('Its clock or its count of earlier games is missing.');
  return ok({
    id,
    save: save.value,
    player,
    records,
    earlier,
    time,
    when,
    seconds,
    help: help?.split(' ') ?? [],
    counted: counted === 'yes',
    process,
  });
}

function isName(text: string | undefined): text is string {
  return text !== undefined && parseName(text).ok;
}

function formatFields(fields: Readonly<Record<string, string | number | undefined>>): string[] {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}: ${escapeText(String(value))}`);
}

function parseFields(lines: readonly string[]): Record<string, string | undefined> {
  return Object.fromEntries(
    lines.flatMap((line) => {
      const [, name, value] = /^(\w+): (.+)$/.exec(line.trim()) ?? [];
      return name && value ? [[name, unescapeText(value)]] : [];
    }),
  );
}
