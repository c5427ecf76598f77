// The commands that need files.
import type { Task } from '../../base/task.ts';
import { loadRound, toSave } from '../replay.ts';
import { dealKey, isUnfinished } from '../round.ts';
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

function saveTo(path: string, { session, store }: Context): CommandResult {
  if (!store) return reject(session, { kind: 'needsProgram' });
  if (!session.round) return reject(session, { kind: 'nothingToSave' });
  const target = store.checkSave(path);
  if (!target.ok) return reject(session, { kind: 'notSaved', path, cause: target.reason });
  return { session, events: [], save: { path, game: toSave(session.round) } };
}

function* loadFrom(path: string, context: Context): Task<CommandResult> {
  const { session, store, time } = context;
  if (!store) return reject(session, { kind: 'needsProgram' });
  const read = yield* loadRound(store, path, session, time.now);
  if (!read.ok) return reject(session, read.reason);

  const [old, loaded] = [session.round, read.value];
  // Going back to a save of the deal in play is still that one try.
  const goesOn = old && isUnfinished(old) && !loaded.try.ended && dealKey(old) === dealKey(loaded);
  const shown = replaceRound(context, goesOn ? { ...old, log: loaded.log } : loaded);
  if (isRefused(shown)) return shown;
  const events = [{ kind: 'loaded', path } as const, ...shown.events];
  return goesOn
    ? { session: shown.session, events, changes: [{ kind: 'helped', help: 'load' }] }
    : { ...shown, events };
}

export function* showRecords({ session, store, time }: Context): Task<CommandResult> {
  if (!store) return reject(session, { kind: 'needsProgram' });
  if (!store.keepsRecords) return reject(session, { kind: 'recordsAreOff' });
  const stats = yield* store.records().read();
  if (!stats) return reject(session, { kind: 'recordsUnreadable', path: store.records().path });
  return succeed(session, { kind: 'recordsShown', stats, today: time.today });
}

function parsePath(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, '$2') || SAVE_FILE;
}
