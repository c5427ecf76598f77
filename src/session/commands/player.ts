// The commands that change the player or the screen, and leave the round as it is.
import { parseName } from '../../games/options.ts';
import { duplicateNameError, isUnfinished, pendingRecords } from '../round.ts';
import { type CommandResult, type Context, reject, type Session, succeed } from '../session.ts';

export function showStage(session: Session): CommandResult {
  if (session.stage === 'name') return succeed(session);
  if (session.stage !== 'game') return succeed(session, { kind: 'menuShown' });
  const isResumed = session.round?.resumed && isUnfinished(session.round);
  return succeed(session, ...(isResumed ? [{ kind: 'resumed' } as const] : []), {
    kind: 'roundShown',
  });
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

export function rename({ session }: Context, typed: string): CommandResult {
  const { round, stage } = session;
  if (typed === '' && stage !== 'name') return reject(session, { kind: 'noNameGiven' });
  const returning = typed === '' ? session.lastPlayer : undefined;
  const name = parseName(returning?.name ?? typed);
  if (!name.ok) return reject(session, { kind: 'badValue', error: name.reason });
  const error = duplicateNameError(round, name.value);
  if (error) return reject(session, error);

  const named = { ...session, player: name.value, discarded: undefined };
  const event = {
    kind: 'named',
    takesOverRound: round?.moved === true && !round.recorded,
  } as const;
  if (stage !== 'name') return succeed({ ...named, ownSave: undefined }, event);
  const first = showStage({ ...named, stage: round ? 'game' : 'menu' });
  const path = returning?.records;
  const effects = path === undefined ? [] : [{ kind: 'useRecords', path } as const];
  return { ...first, events: [event, ...first.events], effects };
}

export function chooseFullscreen({ session }: Context): CommandResult {
  if (!session.atTerminal) return { ...reject(session, { kind: 'needsTerminal' }), recordAs: '' };
  return { ...succeed(session, { kind: 'displayChosen', display: 'fullscreen' }), recordAs: '' };
}

export function chooseLines({ session }: Context): CommandResult {
  return { ...succeed(session, { kind: 'displayChosen', display: 'lines' }), recordAs: '' };
}

/** The end of a session, however it came. A round that was begun is recorded as `quit`. */
export function endSession({ session, time }: Context): CommandResult {
  const { round, player } = session;
  return {
    session: { ...session, stage: 'left', round: round && { ...round, recorded: true } },
    events: [{ kind: 'left' }],
    effects: round && [{ kind: 'record', records: pendingRecords(round, player, time) }],
  };
}
