import { plural } from '../../base/format.ts';
import type { Task } from '../../base/task.ts';
import { statsView } from '../../frontends/text/records.ts';
import { checkOverwrite } from '../../io/text-file.ts';
import { printError, type World } from '../../io/world.ts';
import { RECORDS_FILE } from '../../store/records/record.ts';
import type { RecordStore } from '../../store/records/store.ts';
import { SAVE_FILE_TYPE } from '../../store/save-format.ts';
import { SAVE_FILE } from '../execute.ts';
import { readSave, writeSave } from '../restore.ts';
import { dealKey, type Timestamp } from '../round.ts';
import { type Request, reject, type Session, type Step, succeed } from '../session.ts';
import { replaceRound } from './deal.ts';

/** A step that took the world's help. */
export interface Errand extends Step {
  /** A file could not be written. */
  readonly failed?: boolean;
  readonly fullscreen?: boolean;
}

interface Context {
  readonly world: World;
  readonly scribe: RecordStore;
  readonly recordsPath: string;
  readonly session: Session;
  readonly time: Timestamp;
}

/** Carries out the commands that the pure step cannot. */
export function* runErrand(request: Request, context: Context): Task<Errand> {
  const { session, world } = context;
  switch (request.kind) {
    case 'save':
      return save(request.path, context);
    case 'load':
      return yield* load(request.path, context);
    case 'records':
      return yield* records(context);
    case 'fullscreen':
      if (!world.terminal)
        return reject(session, 'The full screen needs a terminal, with no pipe and no --json.');
      return { ...succeed(session, ''), fullscreen: true };
  }
}

function save(path: string, { world, session, recordsPath }: Context): Errand {
  if (!session.round) return reject(session, 'There is no game to save.');
  const allowed = checkOverwrite(world.files, path, SAVE_FILE_TYPE, [recordsPath, RECORDS_FILE]);
  if (!allowed.ok) return reject(session, `Not saved to ${path}: ${allowed.reason}.`);
  const written = writeSave(world.files, path, session.round);
  if (written.ok)
    return succeed(
      session,
      `Saved to ${path}. Type '${path === SAVE_FILE ? 'load' : `load ${path}`}' to go on from here.`,
    );
  printError(world, `Cannot write ${path}: ${written.reason}.`);
  return { ...reject(session, `Not saved to ${path}: ${written.reason}.`), failed: true };
}

function* load(path: string, { world, session, time }: Context): Task<Step> {
  const read = yield* readSave(world.files, path, session, time.now);
  if (!read.ok) return reject(session, read.reason);
  const loaded = read.value;
  const old = session.round;
  // Going back to a save of the deal in play is still that one game, with one line in the records.
  const goesOn = old && !old.recorded && !loaded.recorded && dealKey(old) === dealKey(loaded);
  const round = goesOn ? { ...loaded, startedAt: old.startedAt, moved: old.moved } : loaded;
  const entered = replaceRound(session, round, time);
  if (!entered.reply.ok) return entered;
  const message = `Loaded ${path}, ${plural(round.history.now.moves, 'move')} in. ${entered.reply.message}`;
  return {
    ...entered,
    reply: { ...entered.reply, message },
    records: goesOn ? [] : entered.records,
  };
}

function* records({ scribe, session, recordsPath }: Context): Task<Step> {
  const tally = yield* scribe.read();
  if (!tally) return reject(session, `The records in ${recordsPath} cannot be read.`);
  return succeed(session, '', { detail: statsView(tally.players(), tally.find(session.player)) });
}
