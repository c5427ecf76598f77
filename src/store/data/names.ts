// The names of autosaves. A player's name or a seed may hold any character, so they are hashed.
import { normalizeName } from '../../base/format.ts';
import { deriveId, deriveSeed } from '../../base/random.ts';
import { dealText, type RecordedDeal } from '../../ledger/record.ts';

/** PLAYER.DEAL.save, or version 2's PLAYER.DEAL.RECORDS.save, or version 1's PLAYER-ID.save. */
const AUTOSAVE_NAME = /^(?:(\w+)\.(\w+)(\.\w+)?|\w+-(\w+-\w+))\.save$/;

export interface AutosaveName {
  readonly name: string;
  /** Whether an earlier version wrote the file. */
  readonly isOld: boolean;
  readonly playerHash?: string;
  readonly dealHash?: string;
  /** The try's id, which version 1 has in place of the hashes. */
  readonly id?: string;
}

/** Where a player's autosave of a deal is, within the data folder. */
export function autosavePath(player: string, deal: RecordedDeal): string {
  return `games/${hashPlayer(player)}.${hashDeal(deal)}.save`;
}

export function parseAutosaveName(name: string): AutosaveName | undefined {
  const [isName, playerHash, dealHash, recordsHash, id] = AUTOSAVE_NAME.exec(name) ?? [];
  return isName ? { name, isOld: Boolean(recordsHash ?? id), playerHash, dealHash, id } : undefined;
}

/** Gives a version 2 autosave in this data folder its current path. Other paths stay as they are. */
export function currentPath(folder: string, path: string): string {
  const games = `${folder}/games/`;
  const found = path.startsWith(games) ? parseAutosaveName(path.slice(games.length)) : undefined;
  return found?.playerHash ? `${games}${found.playerHash}.${found.dealHash}.save` : path;
}

export function hashPlayer(player: string): string {
  return deriveSeed(normalizeName(player));
}

export function hashDeal(deal: RecordedDeal): string {
  return deriveId(dealText(deal));
}
