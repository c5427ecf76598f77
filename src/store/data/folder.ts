import { dirname, join } from 'node:path';
import { normalizeName } from '../../base/format.ts';
import { deriveSeed } from '../../base/random.ts';
import { ok, type Result } from '../../base/result.ts';
import { encodeFile } from '../../io/encoding.ts';
import { tooLarge } from '../../io/file-system.ts';
import { checkOverwrite, type FileType, readTextFile } from '../../io/text-file.ts';
import { type Machine, printError, type World } from '../../io/world.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { type ParsedSave, SAVE_FILE_TYPE } from '../save-format.ts';
import { openRecordsCache, type RecordsCache } from './cache.ts';
import {
  formatKeptGame,
  formatSettings,
  type KeptGame,
  parseKeptGame,
  parseSettings,
  SETTINGS_FILE_TYPE,
  type Settings,
} from './format.ts';

const MAX_GAMES_A_PLAYER = 10;
const MAX_GAMES = 200;
/** A hash of the player's name, and the game's id, which starts with the time of its first move. */
const GAME_FILE = /^(\w+)-(\w+-\w+)\.save$/;
/** What is left of a write that was killed half way. */
const TEMP_FILE = /^\.matchbox-(\d+)-\d+\.tmp$/;

/** What is remembered between runs. Trouble with it is reported once and never stops play. */
export interface DataFolder {
  /** False through a pipe, where only `resume` uses the folder and nothing is written. */
  readonly writable: boolean;
  /** Only at a terminal. */
  readonly cache?: RecordsCache;
  settings(): Settings;
  remember(change: Settings): void;
  /** A player's unfinished games, or everyone's, the latest first. */
  games(player?: string): KeptGame<ParsedSave>[];
  /** Whether another window is playing this game now. */
  isOpenElsewhere(game: KeptGame): boolean;
  /** The id for a game's first move. Each game has a file of its own, so windows never mix. */
  newId(): string;
  /** Writes a game, marked as being played here or as left. */
  keep(game: KeptGame, state: 'open' | 'left'): void;
  forget(game: Pick<KeptGame, 'id' | 'player'>): void;
  /** Forgets a game that cannot be replayed, with a warning. */
  discard(game: KeptGame): void;
  /** Removes the oldest games past the limits. */
  prune(player: string): void;
}

/** It touches no file until it is used. */
export function openDataFolder(world: World, machine: Machine, folder: string): DataFolder {
  const { files, clock } = world;
  const writable = world.terminal !== undefined;
  const settingsPath = join(folder, 'settings.txt');
  const gamesFolder = join(folder, 'games');
  const pathOf = ({ id, player }: Pick<KeptGame, 'id' | 'player'>): string =>
    join(gamesFolder, `${hashName(player)}-${id}.save`);
  let warned = false;
  let settings: Settings | undefined;

  function warn(message: string): void {
    if (!warned) printError(world, escapeControlCodes(message));
    warned = true;
  }

  /** Undefined for a file that is missing or damaged. */
  function read<T>(
    path: string,
    type: FileType,
    parse: (lines: readonly string[]) => Result<T>,
  ): T | undefined {
    const text = files.kindOf(path) === 'file' ? readTextFile(files, path, type.limit) : undefined;
    const parsed = text?.ok ? parse(text.value.lines) : undefined;
    if (parsed?.ok) return parsed.value;
    // Another window may have removed it just now.
    if (files.kindOf(path) !== 'missing') dropDamaged(path, type);
    return undefined;
  }

  function dropDamaged(path: string, type: FileType): void {
    const advice = remove(path, type) ? '' : ' Delete it to be rid of this warning.';
    warn(`${path} is damaged or cannot be read, so it is passed over.${advice}`);
  }

  function remove(path: string, type: FileType): boolean {
    return writable && checkOverwrite(files, path, type).ok && machine.remove(path).ok;
  }

  function write(path: string, type: FileType, lines: readonly string[]): void {
    if (!writable) return;
    const bytes = encodeFile(lines);
    const made =
      bytes.length > type.limit ? tooLarge(type.limit) : machine.makeFolder(dirname(path));
    const allowed = made.ok ? checkOverwrite(files, path, type) : made;
    const written = allowed.ok ? files.replace(path, bytes) : allowed;
    if (!written.ok)
      warn(`Cannot write ${path}: ${written.reason}. Play goes on, but may not be remembered.`);
  }

  function listNames(): string[] {
    const names = files.kindOf(gamesFolder) === 'missing' ? ok([]) : files.list(gamesFolder);
    if (!names.ok) warn(`Cannot read ${gamesFolder}: ${names.reason}.`);
    return names.ok ? names.value : [];
  }

  function listGames(): { path: string; hash: string; id: string }[] {
    return listNames().flatMap((name) => {
      const [, hash, id] = GAME_FILE.exec(name) ?? [];
      return hash && id ? { path: join(gamesFolder, name), hash, id } : [];
    });
  }

  function games(player?: string): KeptGame<ParsedSave>[] {
    const wanted = player && normalizeName(player);
    return listGames()
      .filter(({ hash }) => !player || hash === hashName(player))
      .flatMap(
        ({ path, id }) => read(path, SAVE_FILE_TYPE, (text) => parseKeptGame(id, text)) ?? [],
      )
      .filter((game) => !wanted || normalizeName(game.player) === wanted)
      .sort((a, b) => b.time - a.time);
  }

  function readSettings(): Settings {
    settings ??= read(settingsPath, SETTINGS_FILE_TYPE, parseSettings) ?? {};
    return settings;
  }

  return {
    writable,
    cache: writable ? openRecordsCache(world, machine, join(folder, 'cache.txt')) : undefined,
    settings: readSettings,
    remember(change) {
      const before = formatSettings(readSettings());
      settings = { ...settings, ...change };
      const lines = formatSettings(settings);
      if (String(lines) !== String(before)) write(settingsPath, SETTINGS_FILE_TYPE, lines);
    },
    games,
    isOpenElsewhere: ({ process }) =>
      process !== undefined && process !== machine.processId && machine.isRunning(process),
    newId: () => `${clock.now().toString(36)}-${world.randomSeed()}`,
    keep(game, state) {
      const process = state === 'open' ? machine.processId : undefined;
      write(pathOf(game), SAVE_FILE_TYPE, formatKeptGame({ ...game, process }));
    },
    forget: (game) => void remove(pathOf(game), SAVE_FILE_TYPE),
    discard: (game) => dropDamaged(pathOf(game), SAVE_FILE_TYPE),
    prune(player) {
      for (const game of games(player).slice(MAX_GAMES_A_PLAYER))
        remove(pathOf(game), SAVE_FILE_TYPE);
      const newestFirst = listGames().sort((a, b) => (a.id < b.id ? 1 : -1));
      for (const { path } of newestFirst.slice(MAX_GAMES)) remove(path, SAVE_FILE_TYPE);
      for (const name of listNames()) {
        const writer = TEMP_FILE.exec(name)?.[1];
        if (writer && !machine.isRunning(Number(writer))) machine.remove(join(gamesFolder, name));
      }
    },
  };
}

/** A name may hold anything, so it never becomes part of a path. */
function hashName(player: string): string {
  return deriveSeed(normalizeName(player));
}
