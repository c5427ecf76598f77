// The data folder: the settings, and an autosave for each unfinished game.
import { dirname, join } from 'node:path';
import { normalizeName } from '../../base/format.ts';
import { deriveId, deriveSeed } from '../../base/random.ts';
import type { Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { GUEST } from '../../games/options.ts';
import { encodeFile } from '../../io/encoding.ts';
import { tooLarge } from '../../io/file-system.ts';
import { checkOverwrite, type FileType, readTextFile } from '../../io/text-file.ts';
import { printError, type World } from '../../io/world.ts';
import { dealText, type RecordedDeal } from '../../ledger/record.ts';
import type { Try } from '../../ledger/settle.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { SAVE_FILE_TYPE } from '../save-format.ts';
import {
  type Autosave,
  formatAutosave,
  formatSettings,
  isNewerFormat,
  parseAutosave,
  parseSettings,
  SETTINGS_FILE_TYPE,
  type Settings,
} from './format.ts';

/**
 * An autosave's file name: hashes of the player, the deal and the records file. In version 1 it was
 * a hash and the try's id.
 */
const AUTOSAVE_NAME = /^(?:(\w+)\.(\w+)\.\w+|\w+-(\w+-\w+))\.save$/;
/** Autosaves are read this many at a time, so that the latest is found without reading all. */
const BATCH = 16;

/** What is remembered between runs. A file error is reported once and never stops play. */
export interface DataFolder {
  settings(): Settings;
  recordsUsedBy(player: string): string | undefined;
  remember(change: Omit<Settings, 'used'>): void;
  /** One player's autosaves, or everyone's, the latest first. */
  autosaves(player?: string, deal?: RecordedDeal): Generator<Autosave>;
  /** `Autosave.linesBefore` of a try whose autosave this run has read. */
  linesBefore(playerTry: Try): number | undefined;
  /** Queues an autosave. `autosaves` lists it at once, and `flush` writes it. */
  keep(autosave: Autosave): void;
  forget(autosave: Autosave): void;
  reportDamaged(path: string): void;
  /** Writes the autosaves, and sets damaged files aside. */
  flush(guestsToo: boolean): void;
}

/** Where an autosave is, within the data folder. */
export function autosavePath({ try: { player }, deal, records }: Autosave): string {
  return `games/${hashName(player)}.${deriveId(dealText(deal))}.${deriveSeed(records)}.save`;
}

/** Opens the data folder lazily. Without a `folder`, no file is read or written. */
export function openDataFolder(
  world: World,
  folder: string | undefined,
  games: readonly Game[],
): DataFolder {
  const { files } = world;
  const pathTo = (name: string): string => join(folder ?? '', name);
  /** Autosaves waiting for `flush`, by player and deal, the latest last. */
  const unwritten = new Map<string, Autosave>();
  const keyOf = (player: string, deal: RecordedDeal): string =>
    `${normalizeName(player)}\t${dealText(deal)}`;
  /** Each file that cannot be used, and whether it is still to be set aside. */
  const unusable = new Map<string, boolean>();
  /** Each `earlier` comment read, by try id. A discarded game has no file, but can be resumed. */
  const linesBefore = new Map<Try['id'], number>();
  let warned = false;

  function warnOnce(message: string): void {
    if (!warned) printError(world, escapeControlCodes(message));
    warned = true;
  }

  function reportDamaged(path: string): void {
    if (!unusable.has(path)) unusable.set(path, true);
  }

  /** Reads and parses a file. Undefined if it is missing or cannot be used. */
  function read<T>(
    path: string,
    type: FileType,
    parse: (lines: readonly string[]) => Result<T>,
  ): T | undefined {
    if (folder === undefined || unusable.has(path) || files.kindOf(path) !== 'file')
      return undefined;
    const text = readTextFile(files, path, type.limit);
    const parsed = text.ok ? parse(text.value.lines) : text;
    if (parsed.ok) return parsed.value;
    if (text.ok && isNewerFormat(text.value.lines)) {
      unusable.set(path, false);
      warnOnce(`${path} is from a newer Matchbox, so it is left as it is.`);
    } else if (files.kindOf(path) === 'file') {
      // A file that another window has just removed is not damaged.
      reportDamaged(path);
    }
    return undefined;
  }

  function setAside(path: string): void {
    let aside = `${path}.damaged`;
    for (let n = 2; files.kindOf(aside) === 'file'; n++) aside = `${path}.damaged${n}`;
    const isMoved = files.rename(path, aside).ok;
    if (isMoved) unusable.delete(path);
    else unusable.set(path, false);
    const outcome = isMoved ? `set aside as ${aside}` : 'passed over';
    printError(world, escapeControlCodes(`${path} is damaged, so it is ${outcome}.`));
  }

  function setAsideDamaged(): void {
    for (const [path, isDue] of [...unusable]) if (isDue) setAside(path);
  }

  function write(path: string, type: FileType, lines: readonly string[]): boolean {
    if (folder === undefined) return false;
    const bytes = encodeFile(lines);
    const made =
      bytes.length > type.limit ? tooLarge(type.limit) : files.makeFolder(dirname(path), 'private');
    const allowed = made.ok ? checkOverwrite(files, path, type) : made;
    const written = allowed.ok ? files.replace(path, bytes) : allowed;
    if (!written.ok)
      warnOnce(`Cannot write ${path}: ${written.reason}. Play goes on, but may not be remembered.`);
    return written.ok;
  }

  /** The files that may hold this player's autosave of this deal, the last written first. */
  function listFiles(player?: string, deal?: RecordedDeal): { path: string; id?: string }[] {
    if (folder === undefined) return [];
    const names = files.list(pathTo('games'));
    if (!names.ok && files.kindOf(pathTo('games')) === 'folder')
      warnOnce(`Cannot read ${pathTo('games')}: ${names.reason}.`);
    if (!names.ok || names.value.length === 0) return [];
    const wanted = { player: player && hashName(player), deal: deal && deriveId(dealText(deal)) };
    const prefix = pathTo('games/');
    return names.value
      .flatMap((name) => {
        const [, playerHash, dealHash, id] = AUTOSAVE_NAME.exec(name) ?? [];
        const matches =
          playerHash === (wanted.player ?? playerHash) && dealHash === (wanted.deal ?? dealHash);
        if (!id && !(playerHash && matches)) return [];
        return { path: prefix + name, id, modified: files.versionOf(prefix + name)?.modified ?? 0 };
      })
      .sort((a, b) => b.modified - a.modified);
  }

  function* autosaves(player?: string, deal?: RecordedDeal): Generator<Autosave> {
    const isWanted = (autosave: Autosave): boolean =>
      (player === undefined || normalizeName(autosave.try.player) === normalizeName(player)) &&
      (deal === undefined || dealText(autosave.deal) === dealText(deal));
    const pending =
      player !== undefined && deal ? [unwritten.get(keyOf(player, deal))] : [...unwritten.values()];
    for (const autosave of pending.reverse()) if (autosave && isWanted(autosave)) yield autosave;

    for (const listed = listFiles(player, deal); listed.length > 0; ) {
      yield* listed
        .splice(0, BATCH)
        .flatMap(({ path, id }) => {
          const found = read(path, SAVE_FILE_TYPE, (lines) => parseAutosave(lines, games, id));
          if (found?.linesBefore !== undefined) linesBefore.set(found.try.id, found.linesBefore);
          const isShadowed = found && unwritten.has(keyOf(found.try.player, found.deal));
          return found && isWanted(found) && !isShadowed ? { ...found, file: path } : [];
        })
        .sort((a, b) => b.time - a.time);
    }
  }

  // The settings are read each time, since another window may have changed them.
  const settings = (): Settings =>
    read(pathTo('settings.txt'), SETTINGS_FILE_TYPE, parseSettings) ?? { used: new Map() };

  return {
    settings,
    recordsUsedBy: (player) => settings().used.get(normalizeName(player)),
    remember(change) {
      const before = settings();
      const { player, records } = change;
      const used = new Map(before.used);
      if (player !== undefined && records !== undefined) used.set(normalizeName(player), records);
      const lines = formatSettings({ ...before, ...change, used });
      setAsideDamaged();
      if (String(lines) !== String(formatSettings(before)))
        write(pathTo('settings.txt'), SETTINGS_FILE_TYPE, lines);
    },
    autosaves,
    linesBefore: ({ id }) => linesBefore.get(id),
    keep(autosave) {
      const key = keyOf(autosave.try.player, autosave.deal);
      unwritten.delete(key);
      unwritten.set(key, { ...autosave, linesBefore: linesBefore.get(autosave.try.id) });
    },
    forget({ try: { player, id }, deal }) {
      unwritten.delete(keyOf(player, deal));
      // Find the file by try id: another window may have reused or renamed it.
      for (const autosave of autosaves(player, deal))
        if (autosave.try.id === id && autosave.file !== undefined) files.remove(autosave.file);
    },
    reportDamaged,
    flush(guestsToo) {
      setAsideDamaged();
      for (const [key, autosave] of folder === undefined ? [] : unwritten) {
        const { file } = autosave;
        // Always update a guest's autosave that is already on disk, or it would lose moves.
        if (!guestsToo && file === undefined && normalizeName(autosave.try.player) === GUEST)
          continue;
        const path = pathTo(autosavePath(autosave));
        if (!write(path, SAVE_FILE_TYPE, formatAutosave(autosave))) continue;
        unwritten.delete(key);
        if (file !== undefined && file !== path) files.remove(file);
      }
    },
  };
}

/** A name may hold any character, so paths use its hash. */
function hashName(player: string): string {
  return deriveSeed(normalizeName(player));
}
