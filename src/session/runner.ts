// Runs a line of input: each command is parsed, run, settled and told, in that order.
import { dateOf } from '../base/dates.ts';
import type { Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import { SolverUnavailable } from '../games/game.ts';
import type { Clock } from '../io/world.ts';
import type { Store } from '../store/store.ts';
import { endSession, showStage } from './commands/player.ts';
import { createSettler } from './effects.ts';
import { defaultLine } from './empty-line.ts';
import { type ParsedCommand, parseCommand } from './parse.ts';
import { isCardText } from './pasted.ts';
import {
  type CommandResult,
  type Context,
  findEvent,
  isRefused,
  reject,
  type Session,
} from './session.ts';
import { readHome } from './suggestions.ts';
import { isComment, tokenize } from './tokenize.ts';

/** Runs commands. Every front end plays through a runner. */
export interface SessionRunner {
  readonly store?: Store;
  session(): Session;
  /** Shows the name prompt, the menu or the round from the top, for a front end that is starting. */
  show(): CommandResult;
  /** Runs a line. Yields each command's result, and undefined at each pause in a long search. */
  submit(line: Result<string>): Generator<CommandResult | undefined, void, void>;
  /** Records a game that is still in play. Safe to call more than once. */
  close(): CommandResult;
  /** Whether a record or a save could not be written. */
  failed(): boolean;
}

/** A line of input, up to the last command that ran. */
export interface PlayedLine {
  /** Absent for the first screen, which no line asked for. */
  readonly text?: string;
  readonly before: Session;
  readonly commands: readonly PlayedCommand[];
}

export interface PlayedCommand extends Pick<ParsedCommand, 'name' | 'argument'> {
  /** Where the command starts and ends in its line. A refused command runs to the line's end. */
  readonly start: number;
  readonly end: number;
  readonly result: CommandResult;
}

export interface RunnerOptions {
  readonly clock: Clock;
  readonly store?: Store;
  readonly randomSeed?: () => string;
  /** Called before any command but a move, since a deal or a file can take long with no pause. */
  readonly beforeLongWork?: () => void;
  /** Called after each line, even if the line was cut short. */
  readonly onLinePlayed?: (line: PlayedLine) => void;
}

export function createRunner(first: Session, options: RunnerOptions): SessionRunner {
  const { clock, store, randomSeed = () => '', beforeLongWork, onLinePlayed } = options;
  const settler = createSettler(store, randomSeed);
  let session = first;
  let goodbye: CommandResult | undefined;

  function context(): Context {
    const stamp = clock.stamp();
    return { session, store, time: { now: clock.now(), stamp, today: dateOf(stamp) } };
  }

  function* playLine(line: string): Generator<CommandResult | undefined, void, void> {
    const before = session;
    const commands: PlayedCommand[] = [];
    const isPassedOver = isComment(line, session.stage === 'name') || isCardText(line);
    let tokens = isPassedOver ? undefined : tokenize(line);
    try {
      while (tokens) {
        clock.tick();
        const parsed = parseCommand(session, tokens);
        const result = settle(
          parsed.ok ? yield* run(parsed.value) : reject(session, parsed.reason),
        );
        const start = tokens.offset;
        // A refused command drops the rest of its line.
        tokens = parsed.ok && !isRefused(result) ? tokens.skip(parsed.value.used) : undefined;
        if (onLinePlayed) {
          const { name, argument } = parsed.ok ? parsed.value : {};
          commands.push({ name, argument, start, end: tokens?.offset ?? line.length, result });
        }
        yield tell(result);
      }
    } finally {
      const text = line.slice(0, tokens?.offset);
      if (text !== '' || line === '') onLinePlayed?.({ text, before, commands });
    }
  }

  function* run(command: ParsedCommand): Task<CommandResult> {
    if (command.name !== undefined || session.stage !== 'game') beforeLongWork?.();
    try {
      const result = command.run(context(), command.argument ?? '');
      return 'session' in result ? result : yield* result;
    } catch (error) {
      if (!(error instanceof SolverUnavailable)) throw error;
      return reject(session, { kind: 'solverUnavailable', cause: error.message });
    }
  }

  function settle(result: CommandResult): CommandResult {
    const settled = settler.settle(session, result, context().time);
    session = settled.session;
    if (findEvent(settled, 'left')) goodbye = settled;
    return settled;
  }

  /** Once the player is known, the run's opening command is played, and told in place of the menu. */
  function tell(result: CommandResult): CommandResult {
    const { opening, stage } = session;
    if (opening === undefined || stage !== 'menu') return result;
    session = { ...session, opening: undefined };
    const [opened = result] = [...playLine(opening)].filter((step) => step !== undefined);
    const earlier = result.events.filter(({ kind }) => kind !== 'menuShown');
    return { session: opened.session, events: [...earlier, ...opened.events] };
  }

  /** Replaces an empty line with its default. The home screen is read again after midnight. */
  function withDefault(line: string): string {
    if (line.trim() !== '') return line;
    if (session.home && session.home.today !== context().time.today)
      session = { ...session, home: readHome(context()) };
    return defaultLine(session) ?? line;
  }

  return {
    store,
    session: () => session,
    show() {
      const before = session;
      const result = settle(showStage(session));
      onLinePlayed?.({ before, commands: [{ start: 0, end: 0, result }] });
      return tell(result);
    },
    *submit(line) {
      if (line.ok) yield* playLine(withDefault(line.value));
      else yield settle(reject(session, { kind: 'unreadable', cause: line.reason }));
    },
    close: () => goodbye ?? settle(endSession(context())),
    failed: settler.failed,
  };
}

/** The results of a line, letting signals and input in at each pause. Ends early on a stop. */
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
