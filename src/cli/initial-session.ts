import { dateOf } from '../base/dates.ts';
import { LIMITS } from '../base/limits.ts';
import { deriveSeed } from '../base/random.ts';
import { err, ok, type Result, withFileLocation } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import { describeReason } from '../frontends/text/refusals.ts';
import type { Game } from '../games/game.ts';
import { parseName, parseSeed, type RawOptions } from '../games/options.ts';
import { GAMES } from '../games/registry.ts';
import { describeInputError } from '../games/text.ts';
import { readTextTask } from '../io/text-file.ts';
import { printError, type World } from '../io/world.ts';
import { newTry, type Try } from '../ledger/settle.ts';
import { beginRound, chosenDeal, withRound, withSeed } from '../session/dealing.ts';
import type { Reason } from '../session/reasons.ts';
import { commonSeed, type Deal, duplicateNameError, type Round } from '../session/round.ts';
import { loadRound } from '../session/saved-round.ts';
import type { Session } from '../session/session.ts';
import type { Store } from '../store/store.ts';
import { findPuzzle } from '../tracks/course/commands.ts';
import { puzzleDeal } from '../tracks/course/puzzles.ts';
import { dailyDeal } from '../tracks/daily/puzzles.ts';
import { CATALOGUE } from '../tracks/registry.ts';
import type { readBoardSetting } from '../workbench/board-file/setting.ts';
import { givenName, isInteractive } from './environment.ts';

const CLASHES = [
  ['seed', 'daily'],
  ['seed', 'load'],
  ['daily', 'load'],
  ['puzzle', 'load'],
  ['puzzle', 'daily'],
  ['no-assist', 'load'],
  ['no-assist', 'puzzle'],
  ['json', 'fullscreen'],
  ['lines', 'fullscreen'],
] as const;

interface Start extends Pick<Session, 'opening' | 'noAssist'> {
  /** Given only if a flag names a board file, so that other starts do not load the reader. */
  readonly readBoard?: typeof readBoardSetting;
}

/** The session that a command line asks for, with its game dealt or loaded. A refusal is a usage error. */
export function* createInitialSession(
  game: Game | undefined,
  flags: RawOptions,
  world: World,
  store: Store,
  start: Start,
): Task<Result<Session>> {
  const empty = createEmptySession(
    game !== undefined || flags.load !== undefined,
    flags,
    world,
    start,
  );
  if (!empty.ok) return empty;
  const asks = empty.value.stage === 'name';
  const session = {
    ...empty.value,
    lastPlayer: asks && empty.value.interactive ? store.data.settings().player : undefined,
  };
  const settings = yield* readSettings(game, flags, world, start);
  if (!settings.ok) return settings;

  const now = world.clock.now();
  const round =
    flags.load === undefined
      ? game &&
        dealRound(
          withSeed(session, {
            ...chosenDeal(session, game, settings.value),
            seed: seedFor(game, settings.value, flags) ?? session.seed,
          }),
          flags,
          newTry(session.player),
          now,
        )
      : yield* loadRound(store, flags.load, session, now);
  if (!round) return ok(session);
  if (!round.ok) return err(describeReason(round.reason, session));
  if (game && round.value.game !== game)
    return err(`${flags.load} is a save of ${round.value.game.info.id}, not of ${game.info.id}.`);
  const clash = session.stage !== 'name' && duplicateNameError(round.value, session.player);
  return clash
    ? err(describeReason(clash, session))
    : ok(withFirstRound(session, round.value, flags, dateOf(world.clock.stamp())));
}

/** A code always uses its common seed. So does a board file, unless a seed is asked for. */
function seedFor(game: Game, settings: RawOptions, flags: RawOptions): string | undefined {
  const isAsked = flags.code === undefined && (flags.seed ?? flags.daily) !== undefined;
  return isAsked ? undefined : commonSeed(game, settings);
}

/** A recording of `--load` has no `--seed`, so there the next seed must come from the round. */
function withFirstRound(session: Session, round: Round, flags: RawOptions, today: string): Session {
  const seed = flags.load === undefined ? session.seed : deriveSeed(round.seed);
  return withRound({ ...session, seed }, round, today);
}

function dealRound(
  deal: Deal,
  { puzzle }: RawOptions,
  playerTry: Try,
  now: number,
): Result<Round, Reason> {
  if (puzzle === undefined) return beginRound(CATALOGUE, deal, playerTry, now);
  const found = findPuzzle(deal.game, puzzle);
  return found.ok
    ? beginRound(CATALOGUE, puzzleDeal(deal.game, found.value, deal.seed), playerTry, now)
    : found;
}

function createEmptySession(
  playsAtOnce: boolean,
  flags: RawOptions,
  world: World,
  { opening, noAssist }: Start,
): Result<Session> {
  const clash = CLASHES.find((pair) => pair.every((name) => flags[name] !== undefined));
  if (clash) return err(`--${clash[0]} and --${clash[1]} cannot go together.`);
  if (flags.secret !== undefined && !noAssist) return err('--secret goes with --no-assist.');
  const today = flags.daily && world.clock.stamp().slice(0, 10);
  const chosen = today ?? flags.seed;
  const seed = noAssist && chosen === undefined ? ok('') : parseSeed(chosen ?? world.randomSeed());
  if (!seed.ok) return err(describeInputError(seed.reason));
  const named = givenName(flags, world);
  const player = parseName(named ?? '');
  if (!player.ok) return err(describeInputError(player.reason));

  const interactive = isInteractive(flags, world);
  // A piped move must never be taken for a name.
  const asks =
    named === undefined && !flags.json && (interactive || (!playsAtOnce && opening === undefined));
  return ok({
    ...CATALOGUE,
    player: player.value,
    stage: asks ? 'name' : playsAtOnce ? 'game' : 'menu',
    seed: seed.value,
    firstDeals: today
      ? Object.fromEntries(GAMES.map((game) => [game.info.id, dailyDeal(game, today)]))
      : undefined,
    interactive,
    hasFullScreen: world.terminal !== undefined,
    opening,
    noAssist,
  });
}

/** The game's own flags, with the files that they name read. */
function* readSettings(
  game: Game | undefined,
  flags: RawOptions,
  world: World,
  { readBoard }: Start,
): Task<Result<RawOptions>> {
  const settings: Record<string, string> = {};
  for (const { name, isBoardFile } of game?.info.options ?? []) {
    const given = flags[name];
    if (given === undefined) continue;
    if (flags.load !== undefined)
      return err(`--${name} and --load cannot go together: a save has its own options.`);
    if (flags.puzzle !== undefined)
      return err(`--${name} and --puzzle cannot go together: a puzzle has its own options.`);
    settings[name] = given;
    if (!isBoardFile || !readBoard) continue;
    if (given === '-')
      return err(`--${name} cannot read standard input, which holds the moves. Give it a file.`);
    const text = yield* readTextTask(world.files, given, LIMITS.boardFileBytes);
    if (!text.ok) return text;
    const read = readBoard(text.value.lines);
    if (!read.ok) return withFileLocation(given, read);
    if (read.value.notice) printError(world, `${given}: ${read.value.notice}`);
    settings[name] = read.value.setting;
  }
  return ok(settings);
}
