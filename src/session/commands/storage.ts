// The commands that need files.
import type { Task } from '../../base/task.ts';
import { dealKey, isOver } from '../round.ts';
import { loadRound, toSave } from '../saved-round.ts';
import { type CommandResult, type Context, reject, succeed } from '../session.ts';
import { replacing, showRound } from './deal.ts';

export const SAVE_FILE = 'matchbox.save';

export function save({ session, store }: Context, typed: string): CommandResult {
  const path = parsePath(typed);
  if (!store) return reject(session, { kind: 'needsProgram' });
  if (!session.round) return reject(session, { kind: 'nothingToSave' });
  const target = store.checkSave(path);
  if (!target.ok) return reject(session, { kind: 'notSaved', path, cause: target.reason });
  return {
    session,
    events: [],
    effects: [{ kind: 'save', path, save: toSave(session, session.round) }],
  };
}

export function* load(context: Context, typed: string): Task<CommandResult> {
  const { session, store, time } = context;
  const path = parsePath(typed);
  if (!store) return reject(session, { kind: 'needsProgram' });
  const read = yield* loadRound(store, path, session, time.now);
  if (!read.ok) return reject(session, read.reason);

  const [old, loaded] = [session.round, read.value];
  // Going back to a save of the deal in play starts that deal over, as `again` does.
  const startsOver = old && !isOver(loaded) && dealKey(old) === dealKey(loaded);
  const effects = replacing(startsOver ? 'discarded' : 'left');
  return showRound(context, loaded, [{ kind: 'loaded', path }], effects);
}

export function* showRecords({ session, store, time }: Context): Task<CommandResult> {
  if (!store) return reject(session, { kind: 'needsProgram' });
  if (!store.keepsRecords) return reject(session, { kind: 'recordsAreOff' });
  const stats = yield* store.records().read();
  if (!stats) return reject(session, { kind: 'recordsUnreadable', path: store.records().path });
  return succeed(session, { kind: 'recordsShown', stats, today: time.today });
}

/** The file that follows `save` or `load`. */
export function parsePath(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, '$2') || SAVE_FILE;
}
