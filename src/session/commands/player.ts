// The commands that change the player or the screen.
import { normalizeName } from '../../base/format.ts';
import type { Task } from '../../base/task.ts';
import { GUEST, parseName } from '../../games/options.ts';
import { isBegun, newTry } from '../../ledger/settle.ts';
import { household, pickPlayer } from '../household.ts';
import { beginRound, duplicateNameError, isUnfinished, type Round } from '../round.ts';
import {
  type CommandResult,
  type Context,
  readStats,
  reject,
  type Session,
  succeed,
} from '../session.ts';

export function showStage(session: Session): CommandResult {
  if (session.stage === 'name') return succeed(session);
  if (session.stage !== 'game') return succeed(session, { kind: 'menuShown' });
  return { ...succeed(session, { kind: 'roundShown' }), changes: [{ kind: 'shown' }] };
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

/** A game that is begun is set aside for its owner, and the new player gets the same deal afresh. */
export function* rename(context: Context, typed: string): Task<CommandResult> {
  const { session, store, time } = context;
  const { stage } = session;
  if (typed === '' && stage !== 'name')
    return reject(session, {
      kind: 'noNameGiven',
      players: household(readStats(context), time.today),
    });
  const picked = pickPlayer(readStats(context), typed);
  // A replay has other players, so there this number might be taken.
  if (picked === undefined)
    return { ...reject(session, { kind: 'noSuchPlayer', typed }), recordAs: '' };
  const name = parseName(picked || (session.lastPlayer ?? ''));
  if (!name.ok) return reject(session, { kind: 'badValue', error: name.reason });
  const player = name.value;
  const error = duplicateNameError(session.round, player);
  if (error) return reject(session, error);
  if (stage !== 'name' && normalizeName(player) === normalizeName(session.player))
    return { ...succeed({ ...session, player }, { kind: 'named' }), recordAs: `name ${player}` };

  const wasBegun = session.round !== undefined && isBegun(session.round.try);
  const round =
    wasBegun && stage === 'menu'
      ? undefined
      : session.round && handOver(session.round, player, time.now);
  const next = stage === 'name' ? (round ? 'game' : 'menu') : stage;
  const named = { ...session, player, round, stage: next, discarded: undefined };
  // The board is drawn again only if it has changed, or a daily has a new player's standing to tell.
  const isRedrawn = stage !== 'game' || wasBegun || round?.day !== undefined;
  return {
    session: named,
    events: [{ kind: 'named' }, ...(isRedrawn ? showStage(named).events : [])],
    leaves: 'left',
    // A replay has other players, so there a number would pick another.
    recordAs: stage === 'name' ? undefined : `name ${player}`,
    useRecords: store && (yield* store.recordsFor(player)),
    changes: next === 'game' ? [{ kind: 'shown' }] : [],
  };
}

function handOver(round: Round, player: string, now: number): Round {
  const { ended } = round.try;
  // What the last player was shown is no help to this one.
  const help = round.try.help.filter((kind) => kind === 'load');
  const fresh = isBegun(round.try) ? beginRound(round, newTry(player), now) : undefined;
  // A game that is loaded and not yet touched stays as it is.
  return fresh?.ok
    ? { ...fresh.value, noAssist: round.noAssist }
    : { ...round, try: { ...newTry(player, help), ended } };
}

export function chooseFullscreen({ session }: Context): CommandResult {
  if (!session.hasFullScreen)
    return { ...reject(session, { kind: 'needsTerminal' }), recordAs: '' };
  return { ...succeed(session, { kind: 'displayChosen', display: 'fullscreen' }), recordAs: '' };
}

export function chooseLines({ session }: Context): CommandResult {
  return { ...succeed(session, { kind: 'displayChosen', display: 'lines' }), recordAs: '' };
}

/** The end of a session, however it came. */
export function endSession({ session, store }: Context): CommandResult {
  const { round, player, interactive } = session;
  const isKept =
    isUnfinished(round) && store?.keepsRecords && (interactive || normalizeName(player) !== GUEST);
  return { ...succeed({ ...session, stage: 'left' }, { kind: 'left', isKept }), leaves: 'left' };
}
