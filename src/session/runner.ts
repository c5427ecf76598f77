import type { Result } from '../base/result.ts';
import { runAsync, type Task } from '../base/task.ts';
import type { World } from '../io/world.ts';
import type { Stats } from '../store/records/stats.ts';
import { openRecordStore } from '../store/records/store.ts';
import { formatPreviousPlayers } from '../store/records/summary.ts';
import { type Errand, runErrand } from './commands/storage.ts';
import { endSession, execute, initialScreen } from './execute.ts';
import { parseCommand } from './parse.ts';
import type { Timestamp } from './round.ts';
import { type Reply, type Request, reject, type Session } from './session.ts';
import { isComment, type TokenStream, tokenize } from './tokenize.ts';

/** A reply, with the session as it left it. */
export interface Turn {
  readonly session: Session;
  readonly reply: Reply;
  /** True when the player has asked for the full screen, and can have it. */
  readonly fullscreen?: boolean;
}

/** Joins the pure step to the world. Every front end plays through one of these. */
export interface SessionRunner {
  session(): Session;
  tally(): Stats;
  /** Reads the records, and gives the welcome and the first screen. */
  start(): Promise<{ readonly welcome: string; readonly turn: Turn }>;
  /** Carries out a line, with a turn for each command in it. It ends early on a stop. */
  submit(line: Result<string>): AsyncGenerator<Turn>;
  /** Records a game that is still in play. It may be called any number of times. */
  close(): Turn;
  /** Whether a record or a save could not be written. */
  failed(): boolean;
}

/** Told of each line once it has been played, as far as it was played, and of any file it named. */
export type OnLinePlayed = (
  line: string,
  before: Session,
  file?: { readonly kind: 'save' | 'load'; readonly path: string },
) => void;

interface Obeyed {
  readonly done: Errand;
  readonly request?: Request;
  /** The rest of the line, unless the command was refused. */
  readonly rest?: TokenStream;
}

export function createRunner(
  world: World,
  first: Session,
  recordsPath: string,
  onLinePlayed?: OnLinePlayed,
): SessionRunner {
  const scribe = openRecordStore(world, recordsPath, first.games);
  let session = first;
  let failed = false;
  const time = (): Timestamp => ({ now: world.clock.now(), stamp: world.clock.stamp() });

  function* runCommand(cursor: TokenStream): Task<Obeyed> {
    const read = parseCommand(session, cursor);
    if (!read.ok) return { done: reject(session, read.reason) };
    const taken = yield* execute(session, read.value.command, time());
    const done = taken.request
      ? yield* runErrand(taken.request, { world, scribe, recordsPath, session, time: time() })
      : taken;
    return {
      done,
      request: taken.request,
      rest: done.reply.ok ? cursor.skip(read.value.used) : undefined,
    };
  }

  function applyEffects(done: Errand): Turn {
    session = done.session;
    const bests = done.records?.length ? scribe.write(done.records) : [];
    failed ||= done.failed === true || bests === undefined;
    const cheers = (bests ?? []).map(({ name }) => `\nA new best for ${name}!`).join('');
    const reply = cheers ? { ...done.reply, ending: `${done.reply.ending}${cheers}` } : done.reply;
    return { session, reply, fullscreen: done.fullscreen };
  }

  return {
    session: () => session,
    tally: scribe.tally,
    async start() {
      const totals = await runAsync(scribe.skim(), world.stop);
      const players = totals ? ` ${formatPreviousPlayers(totals.players())}` : '';
      return {
        welcome: `Welcome to Matchbox!${players}`,
        turn: applyEffects(initialScreen(session)),
      };
    },
    async *submit(line) {
      if (!line.ok) return yield applyEffects(reject(session, line.reason));
      const before = session;
      let played = line.value;
      let request: Request | undefined;
      try {
        let cursor = isComment(played, session.stage === 'name') ? undefined : tokenize(played);
        while (cursor) {
          world.clock.tick();
          const result: Obeyed | undefined = await runAsync(runCommand(cursor), world.stop);
          request = result?.request;
          if (!result) played = cursor.textBefore();
          else yield applyEffects(result.done);
          cursor = result?.rest;
        }
      } finally {
        const file = request && 'path' in request ? request : undefined;
        if (played !== '' || line.value === '') onLinePlayed?.(played, before, file);
      }
    },
    close: () => applyEffects(endSession(session, time())),
    failed: () => failed,
  };
}
