// The two kinds of file in the data folder. docs/developers/formats.md describes them.
import { isDate } from '../../base/dates.ts';
import { normalizeName } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { parseName } from '../../games/options.ts';
import type { FileType } from '../../io/text-file.ts';
import { type RecordedDeal, recordedDeal } from '../../ledger/record.ts';
import { HELPS, type Try } from '../../ledger/settle.ts';
import { escapeText, unescapeText } from '../../screen/text.ts';
import { formatSave, parseSave, type Save } from '../save-format.ts';
import { upgradeNotes } from './version-1.ts';

const SETTINGS_HEADER = 'Matchbox settings 1';

export const SETTINGS_FILE_TYPE: FileType = {
  name: 'Matchbox settings file',
  limit: LIMITS.saveBytes,
  recognises: (lines) => lines.find((line) => line.trim() !== '')?.trim() === SETTINGS_HEADER,
};

/** The settings that an interactive run inherits from earlier runs. */
export interface Settings {
  /** The last player, and the full path of their records. */
  readonly player?: string;
  readonly records?: string;
  readonly display?: 'lines' | 'fullscreen';
  /** The records that each player last used, by normalized name. */
  readonly used: ReadonlyMap<string, string>;
}

export type SettingsChange = Omit<Settings, 'used'>;

export const NO_SETTINGS: Settings = { used: new Map() };

export function withChange(settings: Settings, change: SettingsChange): Settings {
  const { player, records } = change;
  const used = new Map(settings.used);
  if (player !== undefined && records !== undefined) used.set(normalizeName(player), records);
  return { ...settings, ...change, used };
}

/** An unfinished game: a save, with the try and the clock that are needed to resume it. */
export interface Autosave {
  readonly try: Try;
  readonly deal: RecordedDeal;
  /** Makes the save on demand, because listing the moves of a long game is slow. */
  save(): Save;
  readonly isCoached?: boolean;
  /** The full path of the records file that the game counts in. */
  readonly records: string;
  /** When the autosave was written, in milliseconds, and the seconds on the game's clock. */
  readonly time: number;
  readonly seconds: number;
  /** The file that the autosave was read from, or is to replace. */
  readonly file?: string;
  /** The `earlier` comment of a try that began in version 1: see version-1.ts. */
  readonly linesBefore?: number;
}

export function isNewerFormat(lines: readonly string[]): boolean {
  return Number(/^Matchbox (?:settings|save) (\d+)/.exec(lines[0] ?? '')?.[1]) > 1;
}

export function formatSettings({ player, records, display, used }: Settings): string[] {
  const others = [...used].flatMap((pair) => formatFields({ used: pair.join('\n') }));
  return [SETTINGS_HEADER, ...formatFields({ player, records, display }), ...others];
}

export function parseSettings(lines: readonly string[]): Result<Settings> {
  if (!SETTINGS_FILE_TYPE.recognises(lines)) return err('It has no header.');
  const fields = parseFields(lines);
  const { player, records, display } = Object.fromEntries(fields);
  // A line break separates the name from the path, since no name contains one.
  const used = new Map(
    fields.flatMap(([name, value]) => {
      const [, user, path] = /^(.+)\n([\s\S]+)$/.exec(value) ?? [];
      return name === 'used' && user && path ? [[normalizeName(user), path] as const] : [];
    }),
  );
  if (isName(player) && records) used.set(normalizeName(player), records);
  return ok({
    ...(isName(player) && { player, records }),
    display: display === 'fullscreen' ? display : 'lines',
    used,
  });
}

/** An autosave is a save with its extra fields as comments, so `load` opens it too. */
export function formatAutosave(autosave: Autosave): string[] {
  const { try: playerTry, save, records, time, seconds, isCoached } = autosave;
  const notes = formatFields({
    player: playerTry.player,
    records,
    try: playerTry.id,
    began: playerTry.began,
    actions: playerTry.actions,
    time,
    seconds,
    help: playerTry.help.join(' '),
    replay: playerTry.replay ? 'yes' : '',
    coach: isCoached ? 'on' : '',
    counted: playerTry.ended ?? '',
    earlier: autosave.linesBefore,
  });
  return formatSave(save()).toSpliced(1, 0, ...notes.map((note) => `# ${note}`));
}

/** `namedId` is the try id in a version 1 file's name. */
export function parseAutosave(
  lines: readonly string[],
  games: readonly Game[],
  namedId?: string,
): Result<Autosave> {
  const parsed = parseSave(lines);
  if (!parsed.ok) return parsed;
  const save = parsed.value;
  const game = games.find(({ info }) => info.id === save.game.toLowerCase());
  const options = game?.rules.parseOptions(save.settings);
  if (!game || !options?.ok) return err('Its game or options are unknown.');

  const written = Object.fromEntries(
    parseFields(lines.flatMap((line) => /^\s*# (.*)/.exec(line)?.[1] ?? [])),
  );
  const [linesBefore, time, seconds, actions = 1] = ['earlier', 'time', 'seconds', 'actions'].map(
    (name) => (/^\d{1,15}$/.test(written[name] ?? '') ? Number(written[name]) : undefined),
  );
  const notes = upgradeNotes(written, { namedId, time, linesBefore });
  const { player, records, try: id, began = '', counted } = notes;
  const words = notes.help?.split(/\s+/) ?? [];
  const help = words.flatMap((word) => HELPS.find((known) => known === word) ?? []);
  if (!isName(player) || !records || time === undefined || seconds === undefined)
    return err('Its player, records file or clock is missing.');
  if (!id || !/^[\w-]{1,40}$/.test(id) || !isDate(began) || help.length < words.length)
    return err('Its id, date or help cannot be read.');

  const replay = notes.replay === 'yes' || help.includes('load');
  const ended = counted === undefined ? undefined : counted === 'won' ? counted : 'lost';
  return ok({
    try: { player, id, began, help, replay, actions, ended },
    deal: recordedDeal({ game, seed: save.seed, options: options.value }),
    save: () => save,
    isCoached: notes.coach === 'on',
    records,
    time,
    seconds,
    linesBefore,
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

function parseFields(lines: readonly string[]): [name: string, value: string][] {
  return lines.flatMap((line) => {
    const [, name, value] = /^(\w+):\s+(.+)$/.exec(line.trim()) ?? [];
    return name && value ? [[name, unescapeText(value)]] : [];
  });
}
