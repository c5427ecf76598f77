// The wording of each reason for refusing a command.

import { didYouMean, joinList, plural, quote } from '../../base/format.ts';
import { err, withFileLocation } from '../../base/result.ts';
import type { Game, Reader } from '../../games/game.ts';
import { GUEST } from '../../games/options.ts';
import {
  capitalise,
  describeInputError,
  describeSolverUnavailable,
  howTo,
} from '../../games/text.ts';
import type { Reason } from '../../session/reasons.ts';
import { currentState } from '../../session/round.ts';
import { type Catalogue, type Session, trackOf, visibleRound } from '../../session/session.ts';
import { describeNumberedPlayers } from './players.ts';
import { describeNothingToResume } from './resume.ts';
import { describeNothingToShare } from './share.ts';
import { suggestWord } from './synonyms.ts';

/** For a refusal that comes before there is a session. */
export function describeUsage(reason: Reason, catalogue: Catalogue): string {
  return describeReason(reason, { ...catalogue, player: GUEST, stage: 'menu', seed: '' });
}

export function describeReason(reason: Reason, session: Session, reader: Reader = session): string {
  switch (reason.kind) {
    case 'byGame':
      return reason.game.text.refusal(reason.reason, reader);
    case 'byTrack':
      return trackOf(session, reason).text.refusal?.(reason.reason, session.games) ?? '';
    case 'badValue':
      return describeInputError(reason.error);
    case 'unreadable':
      return reason.cause;
    case 'unknownWord':
      return unknownCommandMessage(reason.word, session, reader);
    case 'wouldHelp':
      return `Under --no-assist, '${reason.word}' is refused${reason.untilEnd ? ' until the game ends' : ''}.`;
    case 'recordsAreOff':
      return 'Under --no-records there are no records.';
    case 'noSuchGameNumber':
      return `There is no game ${quote(reason.typed)}: choose from 1 to ${session.games.length}.`;
    case 'noSuchPreset':
      return `${reason.game.info.title} has no mode ${quote(reason.typed)}. ${reason.near ? `Did you mean '${reason.near}'?` : describeChoices(reason.game)}`;
    case 'noSuchOption':
      return `${reason.game.info.title} has no option ${quote(reason.typed)}.`;
    case 'noSuchLevel':
      return describeLevels(reason.game);
    case 'nothingToResume':
      return describeNothingToResume(session, reason.isPlaying, reader);
    case 'noSuchUnfinished':
      return `${quote(reason.typed)} names none of the ${plural(reason.count, 'unfinished game')}. 'resume list' shows them.`;
    case 'duplicateName':
      return `Both players would be called ${reason.name}. One needs another name.`;
    case 'notSaved':
      return `Not saved to ${reason.path}: ${reason.cause}.`;
    case 'recordsUnreadable':
      return `The records in ${reason.path} cannot be read.`;
    case 'badSave':
      return withFileLocation(reason.path, err(describeReason(reason.reason, session), reason.line))
        .reason;
    case 'badMove':
      return `Move ${reason.number}, ${quote(reason.typed)}, cannot be made. ${describeReason(reason.reason, session)}`;
    case 'solverUnavailable':
      return describeSolverUnavailable(reason.cause);
    case 'noRound':
      return 'No game is on. Choose one by its number.';
    case 'roundIsOver':
      return 'This game is over.';
    case 'nothingToUndo':
      return 'There is no move to undo.';
    case 'nothingToRedo':
      return 'There is no move to redo.';
    case 'nothingToSave':
      return 'There is no game to save.';
    case 'nothingToGoBackTo':
      return 'There is no game to go back to.';
    case 'alreadyInGame':
      return "You are in the game. 'undo' takes a move back.";
    case 'noNameGiven':
      return `You are ${session.player}. To change that, ${howTo('name', reader)} and a name.${describeNumberedPlayers(reason.players)}`;
    case 'noSuchPlayer':
      return `No player has the number ${reason.typed}.`;
    case 'notAMove':
      return 'It is not a move of this game.';
    case 'viewOnlyMove':
      return 'It is a look, not a move.';
    case 'belongsInShell':
      return "That belongs in a shell: leave with 'x', and run it there. Here you can paste the command from a card, or a code.";
    case 'needsTerminal':
      return 'The full screen needs a terminal, with no pipe and no --json.';
    case 'needsProgram':
      return 'That command needs the matchbox program.';
    case 'noSuchGame': {
      const ids = session.games.map(({ info }) => info.id);
      const advice =
        didYouMean(reason.typed.toLowerCase(), ids) || ` The games are ${joinList(ids, 'and')}.`;
      return `There is no game called ${quote(reason.typed)}.${advice}`;
    }
    case 'nothingNext':
      return `No level comes after this. ${capitalise(howTo('course', reader))} for the puzzles.`;
    case 'nothingToShare':
      return describeNothingToShare(session.stage === 'game' ? undefined : howTo('daily', reader));
  }
}

function describeChoices({ info: { levels = [], presets = [], options } }: Game): string {
  const choices = [
    ...(levels.length > 0 ? [`a level from 1 to ${levels.length}`] : []),
    ...presets.map(({ word }) => `'${word}'`),
    ...(options.some(({ name }) => name === 'size') ? ["a size such as '4x5'"] : []),
  ];
  return `It takes ${joinList(choices, 'or')}.`;
}

function describeLevels({ info: { title, levels = [] } }: Game): string {
  if (levels.length === 0) return `${title} has no levels.`;
  const numbers = levels.map((_, at) => at + 1);
  return `The level can be ${joinList(numbers, 'or')}, as in 'level ${levels.length}'.`;
}

function unknownCommandMessage(word: string | undefined, session: Session, reader: Reader): string {
  const round = visibleRound(session);
  const moves = round?.game.text.moveHelp(currentState(round)).map(([typed]) => typed);
  const wanted = `Type ${moves ? `a move, as ${moves[0]}` : "a game's number"}, or 'help'.`;
  if (word === undefined) return wanted;
  if (word.includes('\x1b')) return `Arrow keys do nothing here. ${wanted}`;

  const moveWords =
    moves?.map((typed) => typed.split(' ')[0] ?? '') ?? session.games.map(({ info }) => info.id);
  const known = [...session.commands.flatMap(({ words }) => words), ...moveWords];
  const advice = suggestWord(word, known) || ` ${capitalise(howTo('help', reader))} for a list.`;
  return `${quote(word)} is not a ${moves ? 'move' : 'game'} or a command.${advice}`;
}
