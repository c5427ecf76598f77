import type { Search } from '../base/search.ts';
import { count } from '../base/words.ts';
import { mayReplace } from '../io/text-file.ts';
import { complain, type World } from '../io/world.ts';
import { RECORDS_FILE } from '../records/book.ts';
import { report } from '../records/report.ts';
import { enterRound } from './dealing.ts';
import { dealKey, type Time } from './round.ts';
import { SAVE } from './save-file.ts';
import { readSave, writeSave } from './saving.ts';
import type { Scribe } from './scribe.ts';
import { type Request, refused, type Session, type Step, says } from './session.ts';
import { SAVE_FILE } from './step.ts';

/** A step that took the world's help. */
export interface Errand extends Step {
  /** A file could not be written. */
  readonly failed?: boolean;
  readonly fullscreen?: boolean;
}

interface Context {
  readonly world: World;
  readonly scribe: Scribe;
  readonly recordsPath: string;
  readonly session: Session;
  readonly time: Time;
}

/** Carries out the commands that the pure step cannot. */
export function* runErrand(request: Request, context: Context): Search<Errand> {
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
        return refused(session, 'The full screen needs a terminal, with no pipe and no --json.');
      return { ...says(session, ''), fullscreen: true };
  }
}

function save(path: string, { world, session, recordsPath }: Context): Errand {
  if (!session.round) return refused(session, 'There is no game to save.');
  const allowed = mayReplace(world.files, path, SAVE, [recordsPath, RECORDS_FILE]);
  if (!allowed.ok) return refused(session, `Not saved to ${path}: ${allowed.reason}.`);
  const written = writeSave(world.files, path, session.round);
  if (written.ok)
    return says(
      session,
      `Saved to ${path}. Type '${path === SAVE_FILE ? 'load' : `load ${path}`}' to go on from here.`,
    );
  complain(world, `Cannot write ${path}: ${written.reason}.`);
  return { ...refused(session, `Not saved to ${path}: ${written.reason}.`), failed: true };
}

function* load(path: string, { world, session, time }: Context): Search<Step> {
  const read = yield* readSave(world.files, path, session, time.now);
  if (!read.ok) return refused(session, read.reason);
  const loaded = read.value;
  const old = session.round;
  // Going back to a save of the deal in play is still that one game, with one line in the records.
  const goesOn = old && !old.recorded && !loaded.recorded && dealKey(old) === dealKey(loaded);
  const round = goesOn ? { ...loaded, startedAt: old.startedAt, moved: old.moved } : loaded;
  const entered = enterRound(session, round, time);
  if (!entered.reply.ok) return entered;
  const message = `Loaded ${path}, ${count(round.history.now.moves, 'move')} in. ${entered.reply.message}`;
  return {
    ...entered,
    reply: { ...entered.reply, message },
    records: goesOn ? [] : entered.records,
  };
}

function* records({ scribe, session, recordsPath }: Context): Search<Step> {
  const tally = yield* scribe.read();
  if (!tally) return refused(session, `The records in ${recordsPath} cannot be read.`);
  return says(session, '', { detail: report(tally.players(), tally.find(session.player)) });
}
