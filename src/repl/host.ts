import type { Result } from '../base/result.ts';
import { pursue, type Search } from '../base/search.ts';
import type { World } from '../io/world.ts';
import type { Tally } from '../records/tally.ts';
import { previousPlayers } from '../records/welcome.ts';
import { parseCommand } from './commands.ts';
import { type Errand, runErrand } from './errands.ts';
import type { Time } from './round.ts';
import { scribeFor } from './scribe.ts';
import { type Reply, type Request, refused, type Session } from './session.ts';
import { leave, opening, step } from './step.ts';
import { type Cursor, cursorAt, isComment } from './words.ts';

/** A reply, with the session as it left it. */
export interface Turn {
  readonly session: Session;
  readonly reply: Reply;
  /** True when the player has asked for the full screen, and can have it. */
  readonly fullscreen?: boolean;
}

/** Joins the pure step to the world. Every front end plays through one of these. */
export interface Host {
  session(): Session;
  tally(): Tally;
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
export type Witness = (line: string, before: Session, request?: Request) => Promise<void>;

interface Obeyed {
  readonly done: Errand;
  readonly request?: Request;
  /** The rest of the line, unless the command was refused. */
  readonly rest?: Cursor;
}

export function hostFor(
  world: World,
  first: Session,
  recordsPath: string,
  witness?: Witness,
): Host {
  const scribe = scribeFor(world, recordsPath, first.games);
  let session = first;
  let failed = false;
  const time = (): Time => ({ now: world.clock.now(), stamp: world.clock.stamp() });

  function* obey(cursor: Cursor): Search<Obeyed> {
    const read = parseCommand(session, cursor);
    if (!read.ok) return { done: refused(session, read.reason) };
    const taken = yield* step(session, read.value.command, time());
    const done = taken.request
      ? yield* runErrand(taken.request, { world, scribe, recordsPath, session, time: time() })
      : taken;
    return {
      done,
      request: taken.request,
      rest: done.reply.ok ? cursor.skip(read.value.used) : undefined,
    };
  }

  function commit(done: Errand): Turn {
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
      const totals = await pursue(scribe.skim(), world.stop);
      const players = totals ? ` ${previousPlayers(totals.players())}` : '';
      return { welcome: `Welcome to Matchbox!${players}`, turn: commit(opening(session)) };
    },
    async *submit(line) {
      if (!line.ok) return yield commit(refused(session, line.reason));
      const before = session;
      let played = line.value;
      let request: Request | undefined;
      try {
        let cursor = isComment(played, session.stage === 'name') ? undefined : cursorAt(played);
        while (cursor) {
          world.clock.tick();
          const result: Obeyed | undefined = await pursue(obey(cursor), world.stop);
          request = result?.request;
          if (!result) played = cursor.textBefore();
          else yield commit(result.done);
          cursor = result?.rest;
        }
      } finally {
        if (played !== '' || line.value === '') await witness?.(played, before, request);
      }
    },
    close: () => commit(leave(session, time())),
    failed: () => failed,
  };
}
