import { LIMITS } from '../base/limits.ts';
import { seedFrom } from '../base/random.ts';
import { accept, inFile, type Result, refuse } from '../base/result.ts';
import type { Search } from '../base/search.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/list.ts';
import { readName, readSeed, type Settings } from '../games/settings.ts';
import { readTextFile } from '../io/text-file.ts';
import type { World } from '../io/world.ts';
import { beginRound, namesake, type Round } from '../repl/round.ts';
import { readSave } from '../repl/saving.ts';
import type { Session } from '../repl/session.ts';

const CLASHES = [
  ['seed', 'daily'],
  ['seed', 'load'],
  ['daily', 'load'],
  ['json', 'fullscreen'],
] as const;

/** The session that a command line asks for, with its game dealt or loaded. */
export function* firstSession(
  game: Game | undefined,
  flags: Settings,
  world: World,
): Search<Result<Session>> {
  const clash = CLASHES.find((pair) => pair.every((name) => flags[name] !== undefined));
  if (clash) return refuse(`--${clash[0]} and --${clash[1]} cannot go together.`);
  const seed = readSeed(
    flags.daily ? world.clock.stamp().slice(0, 10) : (flags.seed ?? world.drawSeed()),
  );
  if (!seed.ok) return seed;
  const named = flags.name ?? (world.env.MATCHBOX_NAME || undefined);
  const player = readName(named ?? '');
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
      ? game && dealt(game, seed.value, flags, world)
      : yield* loaded(flags.load, game, flags, session, world);
  if (round === undefined) return accept(session);
  if (!round.ok) return round;
  const seated = asks ? undefined : namesake(round.value, player.value);
  if (seated) return refuse(seated);
  return accept({ ...session, round: round.value, seed: seedFrom(round.value.seed) });
}

function dealt(game: Game, seed: string, flags: Settings, { files, clock }: World): Result<Round> {
  const settings: Record<string, string> = {};
  for (const { name, fromFile } of game.options) {
    const given = flags[name];
    if (given === undefined) continue;
    settings[name] = given;
    if (!fromFile) continue;
    const text = readTextFile(files, given, LIMITS.boardFileBytes);
    if (!text.ok) return text;
    const setting = fromFile(text.value.lines);
    if (!setting.ok) return inFile(given, setting);
    settings[name] = setting.value;
  }
  return beginRound({ game, seed, settings }, clock.now());
}

function* loaded(
  path: string,
  game: Game | undefined,
  flags: Settings,
  session: Session,
  world: World,
): Search<Result<Round>> {
  const option = game?.options.find(({ name }) => flags[name] !== undefined);
  if (option)
    return refuse(`--${option.name} and --load cannot go together: a save has its own options.`);
  const round = yield* readSave(world.files, path, session, world.clock.now());
  if (round.ok && game && round.value.game !== game)
    return refuse(`${path} is a save of ${round.value.game.id}, not of ${game.id}.`);
  return round;
}
