// Games as `--json` plays them, through the same runner.
import { dateOf } from '../base/dates.ts';
import { quote } from '../base/format.ts';
import { ok } from '../base/result.ts';
import { type AnyObservation, type Position, toPosition } from '../frontends/json/position.ts';
import { GUEST } from '../games/options.ts';
import { findGame } from '../games/registry.ts';
import { startDeal } from '../session/commands/deal.ts';
import { createRunner } from '../session/runner.ts';
import { type CommandResult, reject, type Session } from '../session/session.ts';
import { CATALOGUE } from '../tracks/registry.ts';
import { checkOptions, checkSeed, checkString } from './arguments.ts';
import type * as Types from './types.ts';

interface OptionsByGame {
  gridmatch: Types.GridMatchOptions;
  colourcode: Types.ColourCodeOptions;
  colorcode: Types.ColourCodeOptions;
  memory: Types.MemoryOptions;
}

/** Accepts any `string`, but a literal must be a game's name, in either case. */
type GameName<Name extends string> = string extends Name
  ? Name
  : Lowercase<Name> extends keyof OptionsByGame
    ? Name
    : keyof OptionsByGame;

/** The game's flags. As on the command line, a number may be given as text. */
type Flags<Name> = Name extends keyof OptionsByGame
  ? { readonly [Flag in keyof OptionsByGame[Name]]?: string | number | boolean }
  : Readonly<Record<string, string | number | boolean>>;

/** The brackets make a name that may be either of two games count as unknown. */
type ObservationOf<Name> = [Name] extends ['gridmatch']
  ? Types.GridMatchObservation
  : [Name] extends ['colourcode' | 'colorcode']
    ? Types.ColourCodeObservation
    : [Name] extends ['memory']
      ? Types.MemoryObservation
      : AnyObservation;

const SESSION = Symbol('session');
/** A date before the first daily, so that no deal counts as a daily. */
const STAMP = '1970-01-01 00:00:00';
const STOPPED_CLOCK = { now: () => 0, stamp: () => STAMP, tick: () => undefined };

/**
 * Deals a game. The options are its flags, as `{ level: 3 }`, and `board` is a board's text.
 * Throws where the command line would exit 2.
 */
export function deal<Name extends string>(
  game: GameName<Name>,
  seed: string,
  options?: Flags<Lowercase<Name>>,
): Position<ObservationOf<Lowercase<Name>>>;
export function deal(game: string, seed: string, options: unknown = {}): Position {
  const found = findGame(checkString(game, 'game'));
  if (!found) throw new Error(`There is no game ${quote(game)}.`);
  const spec = { game: found, settings: checkOptions(found, options), seed: checkSeed(seed) };
  const session: Session = { ...CATALOGUE, player: GUEST, stage: 'menu', seed: spec.seed };
  const position = positionOf(
    startDeal({ session, time: { now: 0, stamp: STAMP, today: dateOf(STAMP) } }, spec),
  );
  if (!position.ok) throw new Error(position.message);
  return position;
}

/** The position after a line, as `c5`, `hint` or `undo`. If the line is refused, `ok` is false. */
export function play<Observation = AnyObservation>(
  position: Position<Observation>,
  line: string,
): Position<Observation> {
  const session = (position as { [SESSION]?: Session } | undefined)?.[SESSION];
  if (!session) throw new Error('play takes a position that deal or play returned, not a copy.');
  const runner = createRunner(session, { clock: STOPPED_CLOCK });
  let last = reject(session, { kind: 'unknownWord' });
  for (const result of runner.submit(ok(checkString(line, 'line')))) {
    if (!result) continue;
    if (result.session.stage !== 'game' || result.session.round?.game !== session.round?.game)
      return positionOf(reject(last.session, { kind: 'needsProgram' }));
    last = result;
  }
  return positionOf(last);
}

/** The moves that would be accepted now. */
export function legalMoves(position: Position): string[] {
  if (!Array.isArray(position?.legal)) throw new Error('legalMoves takes a position.');
  return [...position.legal];
}

function positionOf(result: CommandResult): Position {
  return Object.defineProperty(toPosition(result), SESSION, { value: result.session });
}
