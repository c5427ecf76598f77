// The data folder: the settings, and an autosave for each unfinished game.
import { dirname, join } from 'node:path';
import { normalizeName } from '../../base/format.ts';
import { err, type Result } from '../../base/result.ts';
import type { Game } from '../../games/game.ts';
import { GUEST } from '../../games/options.ts';
import { encodeFile } from '../../io/encoding.ts';
import { tooLarge, updateFile } from '../../io/file-system.ts';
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
  NO_SETTINGS,
  parseAutosave,
  parseSettings,
  SETTINGS_FILE_TYPE,
  type Settings,
  type SettingsChange,
  withChange,
} from './format.ts';
import {
  type AutosaveName,
  autosavePath,
  hashDeal,
  hashPlayer,
  parseAutosaveName,
} from './names.ts';

/** Autosaves are read this many at a time, so that the latest is found without reading all. */
const BATCH = 16;

/** What is remembered between runs. A file error is reported once and never stops play. */
export interface DataFolder {
  settings(): Settings;
  recordsUsedBy(player: string): string | undefined;
  remember(change: SettingsChange): void;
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
  /** The autosaves of earlier versions, whose names cannot be worked out. No new ones appear. */
  let oldNames: readonly AutosaveName[] | undefined;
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
    } else if (!text.diskFault) {
      reportDamaged(path);
    } else if (files.kindOf(path) === 'file') {
      // A file that another window has just removed is no fault.
      warnOnce(`Cannot read ${path}: ${text.diskFault}.`);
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

  /** Runs `write` once the file's folder exists, and warns if either fails. */
  function tryWriting(path: string, write: () => Result<void>): boolean {
    if (folder === undefined) return false;
    const made = files.makeFolder(dirname(path), 'private');
    const written = made.ok ? write() : made;
    if (!written.ok)
      warnOnce(`Cannot write ${path}: ${written.reason}. Play goes on, but may not be remembered.`);
    return written.ok;
  }

  function writeAutosave(path: string, autosave: Autosave): Result<void> {
    const bytes = encodeFile(formatAutosave(autosave));
    if (bytes.length > SAVE_FILE_TYPE.limit) return tooLarge(SAVE_FILE_TYPE.limit);
    const allowed = checkOverwrite(files, path, SAVE_FILE_TYPE);
    return allowed.ok ? files.replace(path, bytes) : allowed;
  }

  function listNames(): AutosaveName[] {
    const names = files.list(pathTo('games'));
    if (!names.ok && files.kindOf(pathTo('games')) === 'folder')
      warnOnce(`Cannot read ${pathTo('games')}: ${names.reason}.`);
    return names.ok ? names.value.flatMap((name) => parseAutosaveName(name) ?? []) : [];
  }

  /** The files that may hold this player's autosave of this deal, the last written first. */
  function listFiles(player?: string, deal?: RecordedDeal): { path: string; id?: string }[] {
    if (folder === undefined) return [];
    const isOneGame = player !== undefined && deal !== undefined;
    // One game is looked up by its name, so that its cost does not grow with the folder.
    if (isOneGame) oldNames ??= listNames().filter(({ isOld }) => isOld);
    const names = (isOneGame && oldNames) || listNames();
    const [playerHash, dealHash] =
      names.length === 0 ? [] : [player && hashPlayer(player), deal && hashDeal(deal)];
    const prefix = pathTo('games/');
    const matching = names
      .filter(
        (one) =>
          one.id !== undefined ||
          (one.playerHash === (playerHash ?? one.playerHash) &&
            one.dealHash === (dealHash ?? one.dealHash)),
      )
      .map(({ name, id }) => ({ path: prefix + name, id }));
    return [...(isOneGame ? [{ path: pathTo(autosavePath(player, deal)) }] : []), ...matching]
      .flatMap((file) => {
        const version = files.versionOf(file.path);
        return version ? { ...file, modified: version.modified } : [];
      })
      .sort((a, b) => b.modified - a.modified);
  }

  function* autosaves(player?: string, deal?: RecordedDeal): Generator<Autosave> {
    const isWanted = (autosave: Autosave): boolean =>
      (player === undefined || normalizeName(autosave.try.player) === normalizeName(player)) &&
      (deal === undefined || dealText(autosave.deal) === dealText(deal));
    const pending =
      player !== undefined && deal
        ? [unwritten.get(keyOf(player, deal))]
        : [...unwritten.values()].filter(isWanted);
    for (const autosave of pending.reverse()) if (autosave) yield autosave;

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

  const settingsPath = pathTo('settings.txt');
  // The settings are read each time, since another window may have changed them.
  const readSettings = (): Settings | undefined =>
    read(settingsPath, SETTINGS_FILE_TYPE, parseSettings);
  const settings = (): Settings => readSettings() ?? NO_SETTINGS;

  function writeSettings(change: SettingsChange): Result<void> {
    return updateFile(files, settingsPath, (replace) => {
      const allowed = checkOverwrite(files, settingsPath, SETTINGS_FILE_TYPE);
      if (!allowed.ok) return allowed;
      const before = allowed.value === 'free' ? NO_SETTINGS : readSettings();
      if (!before) return err('it cannot be read');
      const bytes = encodeFile(formatSettings(withChange(before, change)));
      return bytes.length > SETTINGS_FILE_TYPE.limit
        ? tooLarge(SETTINGS_FILE_TYPE.limit)
        : replace(bytes);
    });
  }

  return {
    settings,
    recordsUsedBy: (player) => settings().used.get(normalizeName(player)),
    remember(change) {
      const before = settings();
      setAsideDamaged();
      if (String(formatSettings(withChange(before, change))) !== String(formatSettings(before)))
        tryWriting(settingsPath, () => writeSettings(change));
    },
    autosaves,
    linesBefore: ({ id }) => linesBefore.get(id),
    keep(autosave) {
      const key = keyOf(autosave.try.player, autosave.deal);
      unwritten.delete(key);
      const lines = linesBefore.get(autosave.try.id);
      unwritten.set(key, lines === undefined ? autosave : { ...autosave, linesBefore: lines });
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
        const path = pathTo(autosavePath(autosave.try.player, autosave.deal));
        if (!tryWriting(path, () => writeAutosave(path, autosave))) continue;
        unwritten.delete(key);
        // Earlier versions could keep several files for one deal.
        for (const old of oldNames?.length ? autosaves(autosave.try.player, autosave.deal) : [])
          if (old.file !== undefined && old.file !== path) files.remove(old.file);
      }
    },
  };
}
