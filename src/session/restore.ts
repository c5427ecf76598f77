import { quote } from '../base/format.ts';
import { err, ok, type Result, withFileLocation } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import { parseSeed } from '../games/options.ts';
import { encodeFile } from '../io/encoding.ts';
import { type FileSystem, tooLarge } from '../io/file-system.ts';
import { readTextTask } from '../io/text-file.ts';
import { formatSave, type ParsedSave, parseSave, SAVE_FILE_TYPE } from '../store/save-format.ts';
import { listMoves, undo } from './history.ts';
import { applyMove, beginRound, GAME_OVER, GIVE_UP, giveUp, type Round } from './round.ts';
import type { Session } from './session.ts';

export function writeSave(
  files: FileSystem,
  path: string,
  { game, seed, settings, history }: Round,
): Result<void> {
  const { made, undone } = listMoves(history);
  const bytes = encodeFile(formatSave({ game: game.id, seed, settings, moves: made, undone }));
  return bytes.length > SAVE_FILE_TYPE.limit
    ? tooLarge(SAVE_FILE_TYPE.limit)
    : files.replace(path, bytes);
}

/** The round in a save, for this session's player. A refusal names the file and the line. */
export function* readSave(
  files: FileSystem,
  path: string,
  session: Session,
  now: number,
): Task<Result<Round>> {
  const text = yield* readTextTask(files, path, SAVE_FILE_TYPE.limit);
  if (!text.ok) return text;
  const save = parseSave(text.value.lines);
  const round = save.ok ? yield* replay(save.value, session, now) : save;
  return round.ok ? round : withFileLocation(path, round);
}

/** Deals again and makes every move by the rules, so an edited save cannot hold a false position. */
function* replay(save: ParsedSave, session: Session, now: number): Task<Result<Round>> {
  const dealt = dealOf(save, session, now);
  if (!dealt.ok) return err(dealt.reason, save.gameLine);
  let round = dealt.value;
  for (const [at, word] of [...save.moves, ...save.undone].entries()) {
    const next = yield* replayMove(round, word.toLowerCase(), session.player);
    if (!next.ok)
      return err(
        `Move ${at + 1}, ${quote(word)}, cannot be made. ${next.reason}`,
        save.moveLines[at],
      );
    round = next.value;
    if (at % 1000 === 999) yield;
  }
  const history = save.undone.reduce((later) => undo(later) ?? later, round.history);
  // A game that was over when it was saved has had its line in the records.
  const recorded = history.now.verdict !== undefined;
  return ok({ ...round, history, assisted: true, moved: false, recorded, endedAt: now });
}

function dealOf(save: ParsedSave, { games }: Session, now: number): Result<Round> {
  const game = games.find(({ id }) => id === save.game.toLowerCase());
  if (!game) return err(`There is no game called ${quote(save.game)}.`);
  const foreign = Object.keys(save.settings).find(
    (name) => !game.options.some((option) => option.name === name),
  );
  if (foreign) return err(`${game.title} has no option ${quote(foreign)}.`);
  const seed = parseSeed(save.seed);
  return seed.ok ? beginRound({ game, seed: seed.value, settings: save.settings }, now) : seed;
}

function* replayMove(round: Round, word: string, player: string): Task<Result<Round>> {
  if (word === GIVE_UP) return round.history.now.verdict ? err(GAME_OVER) : ok(giveUp(round));
  const parsed = round.game.parseMove([word]) ?? err('It is not a move of this game.');
  if (!parsed.ok) return parsed;
  const made = yield* applyMove(round, parsed.value.move, player);
  if (!made.ok) return made;
  return made.value.played.look ? err('It is a look, not a move.') : ok(made.value.round);
}
