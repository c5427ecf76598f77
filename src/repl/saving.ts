import { accept, inFile, type Result, refuse } from '../base/result.ts';
import type { Search } from '../base/search.ts';
import { quote } from '../base/words.ts';
import { readSeed } from '../games/settings.ts';
import { encodeFile } from '../io/encoding.ts';
import { type Files, tooLarge } from '../io/files.ts';
import { readTextFile } from '../io/text-file.ts';
import { back, movesIn } from './history.ts';
import { beginRound, GAME_OVER, GIVE_UP, giveUp, makeMove, type Round } from './round.ts';
import { makeSave, type ParsedSave, parseSave, SAVE } from './save-file.ts';
import type { Session } from './session.ts';

export function writeSave(
  files: Files,
  path: string,
  { game, seed, settings, history }: Round,
): Result<void> {
  const { made, undone } = movesIn(history);
  const bytes = encodeFile(makeSave({ game: game.id, seed, settings, moves: made, undone }));
  return bytes.length > SAVE.limit ? tooLarge(SAVE.limit) : files.replace(path, bytes);
}

/** The round in a save, for this session's player. A refusal names the file and the line. */
export function* readSave(
  files: Files,
  path: string,
  session: Session,
  now: number,
): Search<Result<Round>> {
  const text = readTextFile(files, path, SAVE.limit);
  if (!text.ok) return text;
  const save = parseSave(text.value.lines);
  const round = save.ok ? yield* replay(save.value, session, now) : save;
  return round.ok ? round : inFile(path, round);
}

/** Deals again and makes every move by the rules, so an edited save cannot hold a false position. */
function* replay(save: ParsedSave, session: Session, now: number): Search<Result<Round>> {
  const dealt = dealOf(save, session, now);
  if (!dealt.ok) return refuse(dealt.reason, save.gameLine);
  let round = dealt.value;
  for (const [at, word] of [...save.moves, ...save.undone].entries()) {
    const next = yield* replayMove(round, word.toLowerCase(), session.player);
    if (!next.ok)
      return refuse(
        `Move ${at + 1}, ${quote(word)}, cannot be made. ${next.reason}`,
        save.moveLines[at],
      );
    round = next.value;
    if (at % 1000 === 999) yield;
  }
  const history = save.undone.reduce((later) => back(later) ?? later, round.history);
  // A game that was over when it was saved has had its line in the records.
  const recorded = history.now.verdict !== undefined;
  return accept({ ...round, history, assisted: true, moved: false, recorded, endedAt: now });
}

function dealOf(save: ParsedSave, { games }: Session, now: number): Result<Round> {
  const game = games.find(({ id }) => id === save.game.toLowerCase());
  if (!game) return refuse(`There is no game called ${quote(save.game)}.`);
  const foreign = Object.keys(save.settings).find(
    (name) => !game.options.some((option) => option.name === name),
  );
  if (foreign) return refuse(`${game.title} has no option ${quote(foreign)}.`);
  const seed = readSeed(save.seed);
  return seed.ok ? beginRound({ game, seed: seed.value, settings: save.settings }, now) : seed;
}

function* replayMove(round: Round, word: string, player: string): Search<Result<Round>> {
  if (word === GIVE_UP)
    return round.history.now.verdict ? refuse(GAME_OVER) : accept(giveUp(round));
  const parsed = round.game.parseMove([word]) ?? refuse('It is not a move of this game.');
  if (!parsed.ok) return parsed;
  const made = yield* makeMove(round, parsed.value.move, player);
  if (!made.ok) return made;
  return made.value.played.look ? refuse('It is a look, not a move.') : accept(made.value.round);
}
