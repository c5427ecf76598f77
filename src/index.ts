// The library for bot writers. Every name exported here is a promise, so there are few.

import { quote } from './base/format.ts';
import { LIMITS } from './base/limits.ts';
import type { Result } from './base/result.ts';
import { runSync } from './base/task.ts';
import { worded } from './games/gridmatch/board-file/text.ts';
import { parseBoards } from './games/gridmatch/board-file.ts';
import { initialPosition, RULES } from './games/gridmatch/rules.ts';
import { solve as search } from './games/gridmatch/solver/solve.ts';
import { parseChoiceOption, parseSeed } from './games/options.ts';
import { findGame, GAMES } from './games/registry.ts';
import { formatSquare } from './games/square.ts';
import { readTextFile } from './io/text-file.ts';
import { startDeal } from './session/commands/deal.ts';
import { execute } from './session/execute.ts';
import type { Snapshot } from './session/json-keys.ts';
import { parseCommand } from './session/parse.ts';
import { reject, type Session, type Step } from './session/session.ts';
import { toPosition } from './session/snapshot.ts';
import { type TokenStream, tokenize } from './session/tokenize.ts';

/** A game at one moment: the object that `--json` prints. It never changes. */
export interface Position extends Snapshot {}

export interface Solution {
  readonly left: number;
  readonly score: number;
  /** True only if no better result exists. */
  readonly proven: boolean;
  readonly moves: readonly string[];
}

export interface Replay {
  readonly passed: boolean;
  /** Empty if it passed; else what `--script` would say, with the diff. */
  readonly report: string;
}

const SESSION = Symbol('session');
const NO_TIME = { now: 0, stamp: '' };

/**
 * Deals a game. The options are its flags, as `{ level: 3 }`, and `board` is a board's text.
 * Throws where the command line would exit 2.
 */
export function deal(
  game: string,
  seed: string,
  options: Readonly<Record<string, string | number | boolean>> = {},
): Position {
  const found = findGame(game);
  if (!found) throw new Error(`There is no game ${quote(game)}.`);
  const settings: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    const option = found.options.find((own) => own.name === name && !own.show);
    if (!option) throw new Error(`${found.id} has no option ${quote(name)}.`);
    if (value === false || value === undefined) continue;
    const text = value === true ? 'yes' : String(value);
    settings[name] = option.fromFile ? orThrow(option.fromFile(linesOf(text))) : text;
  }
  const session: Session = {
    games: GAMES,
    player: 'guest',
    stage: 'menu',
    seed: orThrow(parseSeed(String(seed))),
  };
  const dealt = startDeal(session, { game: found, seed: session.seed, settings }, NO_TIME);
  if (!dealt.reply.ok) throw new Error(dealt.reply.message);
  return positionOf(dealt);
}

/** The position after a line, as `c5`, `hint` or `undo`. If it is refused, `ok` is false. */
export function play(position: Position, line: string): Position {
  const session = (position as { [SESSION]?: Session })[SESSION];
  if (!session) throw new Error('play takes a position that deal or play returned, not a copy.');
  let last: Step = reject(session, '');
  for (let cursor: TokenStream | undefined = tokenize(line); cursor; ) {
    const before = last.session;
    const read = parseCommand(before, cursor);
    last = read.ok
      ? runSync(execute(before, read.value.command, NO_TIME))
      : reject(before, read.reason);
    if (last.request || last.session.stage !== 'game')
      last = reject(before, 'That command needs the matchbox program.');
    cursor = read.ok && last.reply.ok ? cursor.skip(read.value.used) : undefined;
  }
  return positionOf(last);
}

/** The moves that would be accepted now. */
export function legalMoves(position: Position): string[] {
  return [...position.legal];
}

/** Solves the first GridMatch board in a board file's text, or in the rows of a `state.board`. */
export function solve(
  board: string | readonly string[],
  rules: 'standard' | 'samegame' = 'standard',
): Solution {
  const chosen = orThrow(parseChoiceOption({ rules }, 'rules', RULES)) ?? rules;
  const [first] = orThrow(worded(parseBoards(typeof board === 'string' ? linesOf(board) : board)));
  const { left, score, proven, moves } = runSync(search(initialPosition(first, chosen), 'full'));
  return { left, score, proven, moves: moves.map(formatSquare) };
}

/** Replays a transcript file, as `--script` does. It changes no file. */
export async function replay(path: string): Promise<Replay> {
  const [{ main }, { checkTranscript }, { describeFailure }, { nodeFileSystem }] =
    await Promise.all([
      import('./cli/main.ts'),
      import('./transcript/check.ts'),
      import('./transcript/reporters.ts'),
      import('./io/node/files.ts'),
    ]);
  const files = nodeFileSystem();
  const text = orThrow(readTextFile(files, path, LIMITS.transcriptBytes));
  const checker = { program: main, files, stop: new AbortController().signal, update: false };
  const result = await checkTranscript(path, text, checker);
  return { passed: result.outcome === 'passed', report: describeFailure(result).join('\n') };
}

function positionOf(done: Step): Position {
  return Object.defineProperty(toPosition(done), SESSION, { value: done.session });
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function orThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(
    result.line === undefined ? result.reason : `Line ${result.line}: ${result.reason}`,
  );
}
