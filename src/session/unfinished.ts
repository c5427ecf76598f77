// Unfinished games: to and from the data folder, and what the records say of them.
import { runSync } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import type { KeptAs, KeptGame } from '../store/data/format.ts';
import type { GameRecord } from '../store/records/record.ts';
import type { ParsedSave } from '../store/save-format.ts';
import type { Store } from '../store/store.ts';
import { replay, toSave } from './replay.ts';
import {
  elapsedSeconds,
  type Help,
  isOver,
  type PausedRound,
  pendingRecords,
  type Round,
  recordedDeal,
  type Timestamp,
} from './round.ts';
import type { Context } from './session.ts';

export function toKeptGame(round: Round, kept: KeptAs, { now, stamp }: Timestamp): KeptGame {
  const { help, recorded } = round;
  const clock = { time: now, when: stamp, seconds: elapsedSeconds(round, now) };
  return { ...kept, ...clock, save: toSave(round), help, counted: recorded };
}

/** The player's lines of this round's deal in a records file, as the file is now. */
export function linesOfDeal(
  store: Store,
  path: string,
  player: string,
  round: Round,
): GameRecord[] {
  return runSync(store.linesOf(path, player, recordedDeal(round)));
}

/** Those that were written after the round's first move. */
export function linesSince(store: Store, round: Round, kept: KeptAs): GameRecord[] {
  return linesOfDeal(store, kept.records, kept.player, round).slice(kept.earlier);
}

export function hasEnded(lines: readonly GameRecord[]): boolean {
  return lines.some(({ result }) => result !== 'quit');
}

/**
 * The games that `resume` can bring back, the one that it would take first. A game that has since
 * been finished, in another window or through a pipe, is forgotten. Away from a terminal, the data
 * folder is read only if the player has asked for `resume`.
 */
export function* findUnfinished(
  { session, store, time }: Context,
  isAskedFor = false,
): Generator<PausedRound> {
  const { discarded, round: current, player, games } = session;
  const taken = new Set([current?.kept?.id, discarded?.round.kept?.id]);
  const thrownAway = discarded && checkAgainstRecords(discarded, player, store);
  if (thrownAway) yield thrownAway;

  const data = store?.data;
  if (!data || !(data.writable || isAskedFor)) return;
  const others = data.games(player).filter(({ id }) => !taken.has(id));
  const elsewhere = others.filter(data.isOpenElsewhere);
  for (const game of new Set([...others.filter((one) => !elsewhere.includes(one)), ...elsewhere])) {
    const round = restore(game, games, time.now, store);
    const checked = round && checkAgainstRecords({ round, seconds: game.seconds }, player, store);
    if (checked) yield { ...checked, isOpenElsewhere: elsewhere.includes(game) };
    else data.forget(game);
  }
}

/** Writes the `quit` line that a killed program could not, so that killing it gives no second try. */
export function recordKilledGames(store: Store, player: string, games: readonly Game[]): void {
  const { data } = store;
  for (const game of data?.games(player) ?? []) {
    if (game.process === undefined || data?.isOpenElsewhere(game)) continue;
    const round = restore(game, games, game.time, store);
    if (!round) continue;
    const records = pendingRecords(round, game.player, { now: game.time, stamp: game.when });
    if (records.length > 0 && linesSince(store, round, game).length === 0)
      store.recordsAt(game.records).write(records);
    data?.keep(game, 'left');
  }
}

function restore(
  game: KeptGame<ParsedSave>,
  games: readonly Game[],
  now: number,
  store: Store,
): Round | undefined {
  const replayed = runSync(replay(game.save, games, now - game.seconds * 1000));
  if (!replayed.ok || isOver(replayed.value)) return void store.data?.discard(game);
  const { id, player, records, earlier, counted = false } = game;
  const kept = { id, player, records, earlier };
  const help = game.help as Help[];
  return { ...replayed.value, kept, help, moved: true, recorded: counted };
}

/** Undefined if the game has ended since. Its own `quit` lines do not make it a replay. */
function checkAgainstRecords(
  { round, seconds }: PausedRound,
  player: string,
  store: Store | undefined,
): PausedRound | undefined {
  if (!store || round.recorded) return { round, seconds };
  const { kept } = round;
  const lines = linesOfDeal(store, kept?.records ?? store.recordsPath, player, round);
  // Through a pipe nothing is kept, and the game's own first line is the last that is not `resumed`.
  const earlier =
    kept?.earlier ??
    Math.max(
      0,
      lines.findLastIndex(({ resumed }) => !resumed),
    );
  const since = lines.slice(earlier);
  if (hasEnded(since)) return undefined;
  const triedAgain = since.filter(({ resumed }) => !resumed).length > 1;
  const helpedElsewhere = round.help.length === 0 && since.some(({ assisted }) => assisted);
  const isReplay = round.isReplay === true || earlier > 0 || triedAgain || helpedElsewhere;
  return { round: { ...round, isReplay, resumed: true }, seconds };
}
