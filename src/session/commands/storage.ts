// The commands that need files.
import { dateOf } from '../../base/dates.ts';
import type { Task } from '../../base/task.ts';
import { loadRound, toSave } from '../replay.ts';
import { dealKey, withHelp } from '../round.ts';
import { type CommandResult, type Context, isRefused, reject, succeed } from '../session.ts';
import { replaceRound } from './deal.ts';

export const SAVE_FILE = 'matchbox.save';

export function save(context: Context, typed: string): CommandResult {
  const path = parsePath(typed);
  return { ...saveTo(path, context), file: { kind: 'save', path } };
}

export function* load(context: Context, typed: string): Task<CommandResult> {
  const path = parsePath(typed);
  return { ...(yield* loadFrom(path, context)), file: { kind: 'load', path } };
}

/** At a terminal it asks before replacing a save that may be someone else's. */
function saveTo(path: string, { session, store }: Context): CommandResult {
  if (!store) return reject(session, { kind: 'needsProgram' });
  if (!session.round) return reject(session, { kind: 'nothingToSave' });
  const target = store.checkSave(path);
  if (!target.ok) return reject(session, { kind: 'notSaved', path, cause: target.reason });
  if (target.value === 'ours' && session.atTerminal && session.ownSave !== path)
    return { ...succeed(session, { kind: 'saveNeedsConsent', path }), recordAs: '' };
  const effect = { kind: 'save', path, save: toSave(session.round) } as const;
  return { session: { ...session, ownSave: path }, events: [], effects: [effect] };
}

export function answerSave(context: Context, replace: boolean): CommandResult {
  const { session } = context;
  const path = session.pendingSave ?? SAVE_FILE;
  if (!replace) return { ...reject(session, { kind: 'saveDeclined', path }), recordAs: '' };
  const saved = save({ ...context, session: { ...session, ownSave: path } }, path);
  return { ...saved, recordAs: `save ${path}` };
}

function* loadFrom(path: string, context: Context): Task<CommandResult> {
  const { session, store, time } = context;
  if (!store) return reject(session, { kind: 'needsProgram' });
  const read = yield* loadRound(store, path, session.games, time.now);
  if (!read.ok) return reject(session, read.reason);

  const [old, loaded] = [session.round, read.value];
  // Going back to a save of the deal in play is still that one game, with one line in the records.
  const goesOn = old && !old.recorded && !loaded.recorded && dealKey(old) === dealKey(loaded);
  const round = goesOn ? { ...old, log: loaded.log, help: withHelp(old, 'load').help } : loaded;
  const shown = replaceRound(context, round);
  if (isRefused(shown)) return shown;
  return {
    session: { ...shown.session, ownSave: path },
    events: [{ kind: 'loaded', path }, ...shown.events],
    effects: goesOn ? [] : shown.effects,
  };
}

export function* showRecords({ session, store, time }: Context): Task<CommandResult> {
  if (!store) return reject(session, { kind: 'needsProgram' });
  if (!store.keepsRecords) return reject(session, { kind: 'recordsAreOff' });
  const stats = yield* store.records.read();
  if (!stats) return reject(session, { kind: 'recordsUnreadable', path: store.recordsPath });
  return succeed(session, { kind: 'recordsShown', stats, today: dateOf(time.stamp) });
}

function parsePath(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, '$2') || SAVE_FILE;
}
