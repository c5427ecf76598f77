// What the runner does after every command so that nothing is lost, and nothing counts twice.
import { normalizeName } from '../base/format.ts';
import type { DataFolder } from '../store/data/folder.ts';
import type { KeptAs } from '../store/data/format.ts';
import type { Store } from '../store/store.ts';
import { dealKey, elapsedSeconds, isOver, isUnfinished, type Round } from './round.ts';
import { type CommandResult, type Context, findEvent, type Session } from './session.ts';
import { hasEnded, linesOfDeal, linesSince, recordKilledGames, toKeptGame } from './unfinished.ts';

/**
 * Fits the lines that a command is about to record to what another window has recorded of the same
 * game: they replace its `quit` line, and are dropped if it has finished the game.
 */
export function countOnce(
  { session: { round }, store }: Context,
  result: CommandResult,
): CommandResult {
  const writes = result.effects?.some(
    (effect) => effect.kind === 'record' && effect.records.length,
  );
  if (!writes || !store || !round?.kept) return result;
  const own = linesSince(store, round, round.kept).filter((line) => round.resumed || line.resumed);
  if (own.length === 0) return result;
  const isCounted = hasEnded(own);
  return {
    ...result,
    events: result.events.map((event) =>
      event.kind === 'roundEnded' && isCounted ? { ...event, isFirstEnd: false } : event,
    ),
    effects: result.effects?.map((effect) => {
      if (effect.kind !== 'record') return effect;
      const records = isCounted ? [] : effect.records.map((line) => ({ ...line, resumed: true }));
      return { ...effect, records };
    }),
  };
}

/** Sets aside a game that the command left, and at a terminal brings the data folder up to date. */
export function keepSession(before: Context, result: CommandResult): Session {
  const { store, time } = before;
  const old = before.session.round;
  if (before.session.stage === 'left') return result.session;
  const wasLeft =
    result.effects?.some(({ kind }) => kind === 'record') && !findEvent(result, 'roundEnded');
  const left = old && wasLeft && isUnfinished(old) ? old : undefined;
  const session = left
    ? { ...result.session, discarded: { round: left, seconds: elapsedSeconds(left, time.now) } }
    : result.session;

  const data = store?.data;
  if (!store || !data?.writable || session.stage === 'name') return session;
  if (left?.kept) data.keep(toKeptGame(left, left.kept, time), 'left');
  if (session.stage === 'left') return session;
  const isNamed = findEvent(result, 'named') !== undefined;
  if (isNamed) welcomePlayer(session, store);
  const { round } = session;
  if (!round || (round === old && !isNamed)) return session;
  return { ...session, round: keepRound(round, { session, time }, store, data) };
}

/** At a terminal, once the player is known: remembers them, and records their killed games. */
export function welcomePlayer({ player, games }: Session, store: Store): void {
  if (!store.data?.writable) return;
  store.data.remember({ player, records: store.lastingRecordsPath() });
  recordKilledGames(store, player, games);
}

function keepRound(round: Round, context: Context, store: Store, data: DataFolder): Round {
  const { session, time } = context;
  const records = store.lastingRecordsPath() ?? store.recordsPath;
  const isSame =
    round.kept?.records === records &&
    normalizeName(round.kept.player) === normalizeName(session.player);
  if (round.kept && (isOver(round) || !isSame)) data.forget(round.kept);
  if (!isUnfinished(round)) return round;
  if (round.kept && isSame) {
    data.keep(toKeptGame(round, round.kept, time), 'open');
    return round;
  }

  // The first move, or the game has passed to another player or records file.
  const { player, games } = session;
  recordKilledGames(store, player, games);
  const earlier = linesOfDeal(store, records, player, round).length;
  const isSecondTry = data
    .games(player)
    .some(({ save }) => isSameDaily(round, save.game, save.day));
  const kept: KeptAs = { id: data.newId(), player, records, earlier };
  data.keep(toKeptGame(round, kept, time), 'open');
  forgetSuperseded(round, session, data);
  data.prune(player);
  return { ...round, kept, resumed: false, isReplay: isSecondTry || round.isReplay };
}

function isSameDaily(round: Round, game: string, day: string | undefined): boolean {
  return day !== undefined && day === round.day && game === round.game.info.id;
}

/** A deal that was thrown away for another like it is not offered again once that one is begun. A daily has no other like it. */
function forgetSuperseded(round: Round, { discarded }: Session, data: DataFolder): void {
  const old = discarded?.round;
  if (!old?.kept || old.day !== undefined) return;
  if (dealKey({ ...old, seed: round.seed }) === dealKey(round)) data.forget(old.kept);
}
