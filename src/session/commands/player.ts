// The commands that change the player or the screen.
import { normalizeName } from '../../base/format.ts';
import type { Task } from '../../base/task.ts';
import { GUEST, parseName } from '../../games/options.ts';
import { isBegun, newTry } from '../../ledger/settle.ts';
import { beginRound, withRound, withSeed } from '../dealing.ts';
import { household, pickPlayer } from '../household.ts';
import { duplicateNameError, isUnfinished, type Round, type Timestamp } from '../round.ts';
import {
  type CommandResult,
  type Context,
  counted,
  type Effect,
  findEvent,
  readStats,
  reject,
  type Session,
  succeed,
  trackOf,
} from '../session.ts';
import { settingsAfter } from './deal.ts';
import { runCommand } from './lookup.ts';

export function showStage(session: Session): CommandResult {
  if (session.stage === 'name') return succeed(session);
  if (session.stage !== 'game') return succeed(session, { kind: 'menuShown' });
  return counted(session, { kind: 'roundShown' }, { kind: 'shown' });
}

export function showMenu({ session }: Context): CommandResult {
  return showStage({ ...session, stage: 'menu' });
}

export function back({ session }: Context): CommandResult {
  if (session.stage === 'game') return reject(session, { kind: 'alreadyInGame' });
  return session.round
    ? showStage({ ...session, stage: 'game' })
    : reject(session, { kind: 'nothingToGoBackTo' });
}

export function help({ session }: Context): CommandResult {
  return succeed(session, { kind: 'helpShown' });
}

export function listCommands({ session }: Context): CommandResult {
  return succeed(session, { kind: 'commandsShown' });
}

/**
 * A game that is begun is set aside for its owner, and the new player gets the same deal afresh.
 * Under `--no-assist` they get a new deal, or the first player could scout it for them.
 */
export function* rename(context: Context, typed: string): Task<CommandResult> {
  const { session, store, time } = context;
  const { stage } = session;
  if (typed === '' && stage !== 'name')
    return reject(session, {
      kind: 'noNameGiven',
      players: household(readStats(context), time.today),
    });
  const picked = pickPlayer(readStats(context), typed);
  if (picked === undefined) return reject(session, { kind: 'noSuchPlayer', typed });
  const name = parseName(picked || (session.lastPlayer ?? ''));
  if (!name.ok) return reject(session, { kind: 'badValue', error: name.reason });
  const player = name.value;
  const error = duplicateNameError(session.round, player);
  if (error) return reject(session, error);
  if (stage !== 'name' && normalizeName(player) === normalizeName(session.player))
    return succeed({ ...session, player }, { kind: 'named' });

  const wasBegun = session.round !== undefined && isBegun(session.round.try);
  const handed =
    session.round && !(wasBegun && stage === 'menu')
      ? handOver({ ...session, player }, session.round, time)
      : { ...session, player, round: undefined };
  const { round } = handed;
  const next = stage === 'name' ? (round ? 'game' : 'menu') : stage;
  const named = { ...handed, stage: next, discarded: undefined };
  // The board is drawn again only if the position changed, or the heading depends on the player.
  const isRedrawn =
    stage !== 'game' || wasBegun || (round && trackOf(session, round).text.isPersonal);
  const effects: Effect[] = [{ kind: 'leave', how: 'left' }];
  if (store) effects.push({ kind: 'useRecords', path: yield* store.recordsFor(player) });
  if (next === 'game') effects.push({ kind: 'count', change: { kind: 'shown' } });
  const events = isRedrawn ? showStage(named).events : [];
  return { session: named, events: [{ kind: 'named' }, ...events], effects };
}

/** `session` has the new player, and `round` is still the last player's. */
function handOver(session: Session, round: Round, { now, today }: Timestamp): Session {
  const { player, noAssist } = session;
  if (!isBegun(round.try)) {
    // A game that is loaded and not yet touched stays as it is, less any solution that was shown.
    const help = round.try.help.filter((kind) => kind === 'load');
    return {
      ...session,
      round: { ...round, try: { ...newTry(player, help), ended: round.try.ended } },
    };
  }
  const deal = noAssist
    ? withSeed(session, { game: round.game, seed: session.seed, settings: settingsAfter(round) })
    : round;
  const fresh = beginRound(session, deal, newTry(player), now);
  if (!fresh.ok) return { ...session, round: undefined };
  return noAssist ? withRound(session, fresh.value, today) : { ...session, round: fresh.value };
}

/**
 * A deal that is pasted at the name prompt waits for the name, as it would on the command line.
 * In a pipe the next line is a move, so there the player is a guest.
 */
export function* playAfterName(
  context: Context,
  word: string,
  argument: string,
): Task<CommandResult> {
  const refusal = findEvent(runCommand(context, word, argument), 'refused');
  if (refusal) return succeed(context.session, refusal);
  const session = { ...context.session, round: undefined, opening: `${word} ${argument}` };
  return session.interactive
    ? succeed(session, { kind: 'dealWaits' })
    : yield* rename({ ...context, session }, '');
}

export function chooseFullscreen({ session }: Context): CommandResult {
  return session.hasFullScreen
    ? succeed(session, { kind: 'displayChosen', display: 'fullscreen' })
    : reject(session, { kind: 'needsTerminal' });
}

export function chooseLines({ session }: Context): CommandResult {
  return succeed(session, { kind: 'displayChosen', display: 'lines' });
}

/** Ends the session, at `exit`, the end of input or a signal. */
export function endSession({ session, store }: Context): CommandResult {
  const { round, player, interactive } = session;
  const isKept =
    isUnfinished(round) && store?.keepsRecords && (interactive || normalizeName(player) !== GUEST);
  return {
    session: { ...session, stage: 'left' },
    events: [{ kind: 'left', isKept }],
    effects: [{ kind: 'leave', how: 'left' }],
  };
}
