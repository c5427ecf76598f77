import { dateOf } from '../base/dates.ts';
import type { Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import { SolverUnavailable } from '../games/game.ts';
import type { Clock } from '../io/world.ts';
import type { Store } from '../store/store.ts';
import { endSession, showStage } from './commands/player.ts';
import { reportProgress } from './course-events.ts';
import type { SessionEvent } from './events.ts';
import { updateHome, withDefault } from './home.ts';
import { countOnce, keepSession } from './keeper.ts';
import { type ParsedCommand, parseCommand } from './parse.ts';
import {
  type CommandResult,
  type Context,
  type Effect,
  findEvent,
  isRefused,
  reject,
  type Session,
} from './session.ts';
import { steppingAfter } from './stepping.ts';
import { isComment, tokenize } from './tokenize.ts';

/** Runs commands and carries out their effects. Every front end plays through one. */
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

/** Told of each line, as far as it was played and as a transcript would have it. */
export type OnLinePlayed = (line: string, before: Session, file?: CommandResult['file']) => void;

export interface RunnerOptions {
  readonly clock: Clock;
  readonly store?: Store;
  readonly onLinePlayed?: OnLinePlayed;
}

export function createRunner(first: Session, options: RunnerOptions): SessionRunner {
  const { clock, store, onLinePlayed } = options;
  let session = first;
  let failed = false;
  const context = (): Context => ({
    session,
    store,
    time: {
      now: clock.now(),
      // Few commands need it, and formatting a date costs as much as a move.
      get stamp() {
        return clock.stamp();
      },
    },
  });

  function* execute({ run, argument = '' }: ParsedCommand): Task<CommandResult> {
    try {
      const result = run(context(), argument);
      return 'session' in result ? result : yield* result;
    } catch (error) {
      if (!(error instanceof SolverUnavailable)) throw error;
      return reject(session, { kind: 'solverUnavailable', cause: error.message });
    }
  }

  function applyEffect(effect: Effect): SessionEvent[] {
    if (!store) return [];
    if (effect.kind === 'record') {
      const bests = effect.records.length > 0 ? store.records.write(effect.records) : [];
      failed ||= bests === undefined;
      if (!bests) return [];
      const events = bests.map((best): SessionEvent => ({ kind: 'newBest', ...best }));
      return [...events, ...reportProgress(effect.records, store, dateOf(clock.stamp()))];
    }
    const { path } = effect;
    if (effect.kind === 'useRecords') {
      store.useRecords(path);
      return [];
    }
    const written = store.writeSave(path, effect.save);
    if (written.ok) return [{ kind: 'saved', path }];
    failed = true;
    return [{ kind: 'refused', reason: { kind: 'notSaved', path, cause: written.reason } }];
  }

  function commit(commanded: CommandResult): CommandResult {
    const before = context();
    const result = countOnce(before, commanded);
    const events = [...result.events, ...(result.effects ?? []).flatMap(applyEffect)];
    // A question is open for one answer only.
    const asks = findEvent(result, 'saveNeedsConsent');
    session = {
      ...keepSession(before, result),
      pendingSave: asks?.path,
      stepping: steppingAfter(result),
    };
    session = { ...session, home: updateHome(context(), result) };
    return { ...result, session, events };
  }

  /** Gives the part of the line that is still to be run, if it stops early. */
  function* submitLine(
    line: string,
  ): Generator<CommandResult | undefined, string | undefined, void> {
    const before = session;
    let tokens = isComment(line, session.stage === 'name') ? undefined : tokenize(line);
    let rewritten: string | undefined;
    let file: CommandResult['file'];
    try {
      while (tokens) {
        clock.tick();
        const parsed = parseCommand(session, tokens);
        const result = commit(
          parsed.ok ? yield* execute(parsed.value) : reject(session, parsed.reason),
        );
        if (result.recordAs !== undefined)
          rewritten = `${tokens.textBefore()} ${result.recordAs}`.trim();
        file = result.file;
        // A refused command drops the rest of its line.
        tokens = parsed.ok && !isRefused(result) ? tokens.skip(parsed.value.used) : undefined;
        // What stands in for a command may take the whole of its line, so the rest is a new line.
        const rest = rewritten === undefined ? undefined : tokens?.textFrom(0);
        yield withOpening(result);
        if (rest !== undefined) return rest;
      }
      return undefined;
    } finally {
      const played = rewritten ?? tokens?.textBefore() ?? line;
      if (played !== '' || (line === '' && rewritten === undefined))
        onLinePlayed?.(played, before, file);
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
    show: () => withOpening(commit(showStage(session))),
    *submit(line) {
      if (!line.ok) yield commit(reject(session, { kind: 'unreadable', cause: line.reason }));
      let rest = line.ok ? withDefault(line.value, session) : undefined;
      while (rest !== undefined) rest = yield* submitLine(rest);
    },
    close: () => commit(endSession(context())),
    failed: () => failed,
  };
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
