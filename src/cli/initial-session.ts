import { LIMITS } from '../base/limits.ts';
import { deriveSeed } from '../base/random.ts';
import { err, ok, type Result, withFileLocation } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import { parseName, parseSeed, type RawOptions } from '../games/options.ts';
import { GAMES } from '../games/registry.ts';
import { readTextTask } from '../io/text-file.ts';
import type { World } from '../io/world.ts';
import { readSave } from '../session/restore.ts';
import { beginRound, duplicateNameError, type Round } from '../session/round.ts';
import type { Session } from '../session/session.ts';

const CLASHES = [
  ['seed', 'daily'],
  ['seed', 'load'],
  ['daily', 'load'],
  ['json', 'fullscreen'],
] as const;

/** The session that a command line asks for, with its game dealt or loaded. */
export function* createInitialSession(
  game: Game | undefined,
  flags: RawOptions,
  world: World,
): Task<Result<Session>> {
  const clash = CLASHES.find((pair) => pair.every((name) => flags[name] !== undefined));
  if (clash) return err(`--${clash[0]} and --${clash[1]} cannot go together.`);
  const seed = parseSeed(
    flags.daily ? world.clock.stamp().slice(0, 10) : (flags.seed ?? world.randomSeed()),
  );
  if (!seed.ok) return seed;
  const named = flags.name ?? (world.env.MATCHBOX_NAME || undefined);
  const player = parseName(named ?? '');
  if (!player.ok) return player;

  // A piped move must never be taken for a name, and the full screen has its own place for it.
  const playsAtOnce = game !== undefined || flags.load !== undefined;
  const asks =
    named === undefined &&
    !flags.json &&
    !flags.fullscreen &&
    (world.input.isTerminal || !playsAtOnce);
  const session: Session = {
    games: GAMES,
    player: player.value,
    stage: asks ? 'name' : 'menu',
    seed: seed.value,
  };

  const round =
    flags.load === undefined
      ? game && (yield* dealFromFlags(game, seed.value, flags, world))
      : yield* loadFromFlags(flags.load, game, flags, session, world);
  if (round === undefined) return ok(session);
  if (!round.ok) return round;
  const seated = asks ? undefined : duplicateNameError(round.value, player.value);
  if (seated) return err(seated);
  return ok({ ...session, round: round.value, seed: deriveSeed(round.value.seed) });
}

function* dealFromFlags(
  game: Game,
  seed: string,
  flags: RawOptions,
  { files, clock }: World,
): Task<Result<Round>> {
  const settings: Record<string, string> = {};
  for (const { name, fromFile } of game.options) {
    const given = flags[name];
    if (given === undefined) continue;
    settings[name] = given;
    if (!fromFile) continue;
    if (given === '-')
      return err(`--${name} cannot read standard input, which holds the moves. Give it a file.`);
    const text = yield* readTextTask(files, given, LIMITS.boardFileBytes);
    if (!text.ok) return text;
    const setting = fromFile(text.value.lines);
    if (!setting.ok) return withFileLocation(given, setting);
    settings[name] = setting.value;
  }
  return beginRound({ game, seed, settings }, clock.now());
}

function* loadFromFlags(
  path: string,
  game: Game | undefined,
  flags: RawOptions,
  session: Session,
  world: World,
): Task<Result<Round>> {
  const option = game?.options.find(({ name }) => flags[name] !== undefined);
  if (option)
    return err(`--${option.name} and --load cannot go together: a save has its own options.`);
  const round = yield* readSave(world.files, path, session, world.clock.now());
  if (round.ok && game && round.value.game !== game)
    return err(`${path} is a save of ${round.value.game.id}, not of ${game.id}.`);
  return round;
}
