// The commands that change the player or the screen, and leave the round as it is.
import { parseName } from '../../games/options.ts';
import { duplicateNameError, pendingRecords } from '../round.ts';
import { type CommandResult, type Context, reject, type Session, succeed } from '../session.ts';

export function showStage(session: Session): CommandResult {
  if (session.stage === 'name') return succeed(session);
  return succeed(session, { kind: session.stage === 'game' ? 'roundShown' : 'menuShown' });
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

export function rename({ session }: Context, typed: string): CommandResult {
  const { round, stage } = session;
  if (typed === '' && stage !== 'name') return reject(session, { kind: 'noNameGiven' });
  const name = parseName(typed);
  if (!name.ok) return reject(session, { kind: 'badValue', error: name.reason });
  const error = duplicateNameError(round, name.value);
  if (error) return reject(session, error);

  const named = { ...session, player: name.value };
  const event = {
    kind: 'named',
    takesOverRound: round?.moved === true && !round.recorded,
  } as const;
  if (stage !== 'name') return succeed({ ...named, ownSave: undefined }, event);
  const first = showStage({ ...named, stage: round ? 'game' : 'menu' });
  return { ...first, events: [event, ...first.events] };
}

export function chooseFullscreen({ session }: Context): CommandResult {
  if (!session.atTerminal) return reject(session, { kind: 'needsTerminal' });
  return { ...succeed(session, { kind: 'fullscreenChosen' }), recordAs: '' };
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
