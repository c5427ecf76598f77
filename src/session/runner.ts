import { dateOf } from '../base/dates.ts';
import type { Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import { SolverUnavailable } from '../games/game.ts';
import type { Clock } from '../io/world.ts';
import { type Change, isBegun } from '../ledger/settle.ts';
import type { Store } from '../store/store.ts';
import { storyOf } from './card.ts';
import { endSession, showStage } from './commands/player.ts';
import { firstUnfinished } from './commands/resume.ts';
import { count } from './counting.ts';
import { defaultLine, steppingAfter } from './empty-line.ts';
import type { SessionEvent } from './events.ts';
import { createHome, type Home } from './home.ts';
import { type ParsedCommand, parseCommand } from './parse.ts';
import { elapsedSeconds, isUnfinished, type Round } from './round.ts';
import {
  type CommandResult,
  type Context,
  findEvent,
  isRefused,
  readStats,
  reject,
  type Session,
} from './session.ts';
import { isComment, tokenize } from './tokenize.ts';

/** Runs commands, and alone writes files. Every front end plays through one. */
export interface SessionRunner {
  readonly store?: Store;
  session(): Session;
  /** Shows the name prompt, the menu or the round from the top, for a front end that is starting. */
  show(): CommandResult;
  /** Runs a line. It yields each command's result, and nothing at each pause in a long search. */
  submit(line: Result<string>): Generator<CommandResult | undefined, void, void>;
  /** Records a game that is still in play. It may be called any number of times. */
  close(): CommandResult;
  /** Whether a record or a save could not be written. */
  failed(): boolean;
}

/** Told of each line, as far as it was played and as a transcript would have it. The start has no line. */
export type OnLinePlayed = (
  line: string | undefined,
  before: Session,
  results: readonly CommandResult[],
) => void;

export interface RunnerOptions {
  readonly clock: Clock;
  readonly store?: Store;
  readonly randomSeed?: () => string;
  readonly onLinePlayed?: OnLinePlayed;
}

export function createRunner(first: Session, options: RunnerOptions): SessionRunner {
  const { clock, store, randomSeed = () => '', onLinePlayed } = options;
  let session = first;
  let failed = false;
  let goodbye: CommandResult | undefined;
  /** The player and the records as they were after the last command, and the files already named. */
  let lastUser = '';
  const namedFiles = new Set<string>();

  function context(): Context {
    const stamp = clock.stamp();
    return { session, store, time: { now: clock.now(), stamp, today: dateOf(stamp) } };
  }

  function* execute({ run, argument = '' }: ParsedCommand): Task<CommandResult> {
    try {
      const result = run(context(), argument);
      return yield* withStory('session' in result ? result : yield* result);
    } catch (error) {
      if (!(error instanceof SolverUnavailable)) throw error;
      return reject(session, { kind: 'solverUnavailable', cause: error.message });
    }
  }

  function writeSave({ path, game }: NonNullable<CommandResult['save']>): SessionEvent[] {
    const written = store?.writeSave(path, game, session.player);
    if (!written || written.ok) return [{ kind: 'saved', path }];
    failed = true;
    return [{ kind: 'refused', reason: { kind: 'notSaved', path, cause: written.reason } }];
  }

  /** Has the ledger settle what the command did, first to the round that it left and then to its own. */
  function settleRounds({
    leaves,
    useRecords,
    changes = [],
    ...result
  }: CommandResult): SessionEvent[] {
    const { time } = context();
    const events: SessionEvent[] = [];
    const onFailure = (): void => {
      failed = true;
    };
    const apply = (round: Round, change: Change): Round => {
      const counted = count(round, change, {
        games: session.games,
        time,
        store,
        randomSeed,
        onFailure,
      });
      events.push(...counted.events);
      return counted.round;
    };

    const before = session.round;
    let { round, discarded } = result.session;
    const left =
      leaves && before && isBegun(before.try) ? apply(before, { kind: leaves }) : undefined;
    if (useRecords !== undefined) store?.useRecords(useRecords);
    for (const change of changes) round &&= apply(round, change);

    if (left && isUnfinished(left) && left.try.id !== round?.try.id) {
      events.push({ kind: 'setAside', round: left });
      if (leaves === 'discarded')
        discarded = { round: left, seconds: elapsedSeconds(left, time.now) };
    }
    if (round && isBegun(round.try)) discarded = undefined;
    session = { ...result.session, round, discarded };
    return events;
  }

  /** Remembers a new player or records file, and names a file that is in another folder. */
  function noteUser(): SessionEvent[] {
    const user = `${session.player}\n${store?.records().fullPath}`;
    if (!store || !['menu', 'game'].includes(session.stage) || user === lastUser) return [];
    lastUser = user;
    if (session.interactive) store.remember(session.player);
    const path = store.recordsElsewhere();
    if (path === undefined || namedFiles.has(path)) return [];
    namedFiles.add(path);
    return [{ kind: 'recordsElsewhere', path }];
  }

  function readHome(): Home {
    const now = context();
    const { games, player, noAssist } = session;
    const unfinished = noAssist ? undefined : firstUnfinished(now);
    const { today } = now.time;
    return createHome({
      games,
      player,
      stats: readStats(now),
      today,
      unfinished,
      noAssist: Boolean(noAssist),
    });
  }

  function commit(result: CommandResult): CommandResult {
    const settled = settleRounds(result);
    const events = [
      ...result.events,
      ...settled,
      ...(result.save ? writeSave(result.save) : []),
      ...noteUser(),
    ];
    const home = findEvent(result, 'menuShown') ? readHome() : session.home;
    session = {
      ...session,
      home: session.stage === 'menu' ? home : undefined,
      stepping: steppingAfter(result),
    };
    // A piped game is kept when the run ends, and a plain script's not at all.
    if (session.interactive || session.stage === 'left')
      store?.data.flush(session.interactive === true);
    if (findEvent(result, 'left')) goodbye = { session, events };
    return { ...result, session, events };
  }

  /** The home screen may have stood open over midnight. */
  function withDefault(line: string): string {
    if (line.trim() !== '') return line;
    if (session.home && session.home.today !== context().time.today)
      session = { ...session, home: readHome() };
    return defaultLine(session) ?? line;
  }

  /** Gives the part of the line that is still to be run, if it stops early. */
  function* submitLine(
    line: string,
  ): Generator<CommandResult | undefined, string | undefined, void> {
    const before = session;
    let tokens = isComment(line, session.stage === 'name') ? undefined : tokenize(line);
    let rewritten: string | undefined;
    const results: CommandResult[] = [];
    try {
      while (tokens) {
        clock.tick();
        const parsed = parseCommand(session, tokens);
        const result = commit(
          parsed.ok ? yield* execute(parsed.value) : reject(session, parsed.reason),
        );
        if (result.recordAs !== undefined)
          rewritten = `${tokens.textBefore()} ${result.recordAs}`.trim();
        if (onLinePlayed) results.push(result);
        // A refused command drops the rest of its line.
        tokens = parsed.ok && !isRefused(result) ? tokens.skip(parsed.value.used) : undefined;
        // `recordAs` may be `resume GAME SEED`, which uses up its line, so record the rest separately.
        const rest = rewritten === undefined ? undefined : tokens?.textFrom(0);
        yield withOpening(result);
        if (rest !== undefined) return rest;
      }
      return undefined;
    } finally {
      const played = rewritten ?? tokens?.textBefore() ?? line;
      if (played !== '' || (line === '' && rewritten === undefined))
        onLinePlayed?.(played, before, results);
    }
  }

  /** Once the player is known, the run's opening command takes the place of the menu. */
  function withOpening(result: CommandResult): CommandResult {
    const { opening, stage } = session;
    if (opening === undefined || stage !== 'menu') return result;
    session = { ...session, opening: undefined };
    const [opened = result] = [...submitLine(opening)].filter((step) => step !== undefined);
    const earlier = result.events.filter(({ kind }) => kind !== 'menuShown');
    return { ...opened, events: [...earlier, ...opened.events] };
  }

  return {
    store,
    session: () => session,
    show() {
      const before = session;
      const shown = commit(showStage(session));
      onLinePlayed?.(undefined, before, [shown]);
      return withOpening(shown);
    },
    *submit(line) {
      if (!line.ok) yield commit(reject(session, { kind: 'unreadable', cause: line.reason }));
      let rest = line.ok ? withDefault(line.value) : undefined;
      while (rest !== undefined) rest = yield* submitLine(rest);
    },
    close: () => goodbye ?? commit(endSession(context())),
    failed: () => failed,
  };
}

/** A daily's card is made from the records alone, so its first try's line tells how it went. */
function* withStory(result: CommandResult): Task<CommandResult> {
  const { round } = result.session;
  if (!round?.day || !result.changes?.some(({ kind }) => kind === 'ended')) return result;
  const story = round.try.ended || round.try.replay ? undefined : yield* storyOf(round);
  return { ...result, session: { ...result.session, round: { ...round, story } } };
}

/** The results of a line, letting signals and input in at each pause. It ends early on a stop. */
export async function* runLine(
  runner: SessionRunner,
  line: Result<string>,
  stop: AbortSignal,
): AsyncGenerator<CommandResult> {
  for (const result of stop.aborted ? [] : runner.submit(line)) {
    if (result) yield result;
    else await new Promise(setImmediate);
    if (stop.aborted) return;
  }
}
