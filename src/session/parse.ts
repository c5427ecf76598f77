import { err, ok, type Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import { chooseGame } from './commands/deal.ts';
import { findCommand, inRound, wouldHelp } from './commands/lookup.ts';
import { move } from './commands/play.ts';
import { endSession, help, playAfterName, rename } from './commands/player.ts';
import { parseChoice } from './menu-choice.ts';
import { readPasted } from './pasted.ts';
import type { Reason } from './reasons.ts';
import { type Handler, type Session, visibleRound } from './session.ts';
import type { TokenStream } from './tokenize.ts';

export interface ParsedCommand {
  readonly run: Handler;
  /** The command's name. A move, a choice of game and an answer at the name prompt have no name. */
  readonly name?: string;
  readonly argument?: string;
  /** How many words the command used. */
  readonly used: number;
}

/** Reads the next command of a line, according to the current prompt. */
export function parseCommand(session: Session, tokens: TokenStream): Result<ParsedCommand, Reason> {
  const [word] = tokens.words;
  const pasted = parsePasted(session, tokens);
  if (pasted) return pasted;
  if (session.stage === 'name') return ok(parseNameAnswer(session, tokens.textFrom(0)));
  if (word === undefined) return err({ kind: 'unknownWord' });

  const moveOrChoice = parseMoveOrChoice(session, tokens);
  // A move wins over a command, so `r 5` is a square. A command wins over a malformed move.
  if (moveOrChoice?.ok) return moveOrChoice;
  const command = findCommand(session, word === '0' && !moveOrChoice ? 'exit' : word);
  if (!command) return moveOrChoice ?? err({ kind: 'unknownWord', word });
  const { run, takes, fair } = command;
  const name = command.words.at(-1);
  if (wouldHelp(session, word))
    return err({ kind: 'wouldHelp', word, untilEnd: fair !== undefined });
  if (takes === 'word' || (takes === 'number' && /^[-+]?[\d.]+$/.test(tokens.words[1] ?? '')))
    return ok({ run, name, argument: tokens.words[1], used: 2 });
  const amount = typeof takes === 'function' ? takes(tokens.words[1], session.games) : takes;
  if (amount === 'line') return ok({ run, name, argument: tokens.textFrom(1), used: Infinity });
  const used = 1 + (typeof amount === 'number' ? amount : 0);
  return ok({ run, name, argument: tokens.words.slice(1, used).join(' '), used });
}

function parsePasted(
  session: Session,
  tokens: TokenStream,
): Result<ParsedCommand, Reason> | undefined {
  const pasted = readPasted(tokens);
  const command = pasted && findCommand(session, pasted.word);
  if (!command) return undefined;
  const { word, argument } = pasted;
  if (wouldHelp(session, word)) return err({ kind: 'wouldHelp', word, untilEnd: false });
  if (session.stage !== 'name')
    return ok({ run: command.run, name: word, argument, used: word === 'code' ? 1 : Infinity });
  return ok({ run: (context) => playAfterName(context, word, argument), used: Infinity });
}

/** Whatever else is typed at the name prompt is a name, except the exit and help commands. */
function parseNameAnswer(session: Session, argument: string): ParsedCommand {
  const run = findCommand(session, argument === '0' ? 'exit' : argument.toLowerCase())?.run;
  return { run: run === endSession || run === help ? run : rename, argument, used: Infinity };
}

function parseMoveOrChoice(
  session: Session,
  tokens: TokenStream,
): Result<ParsedCommand, Reason> | undefined {
  const round = visibleRound(session);
  if (!round) {
    const choice = parseChoice(session.games, tokens);
    if (!choice?.ok) return choice;
    const refusal = refuseStrayWord(session, choice.value.game, tokens.skip(choice.value.used));
    if (refusal) return err(refusal);
    return ok({ run: (context) => chooseGame(context, choice.value), used: choice.value.used });
  }
  const { game, log } = round;
  const parsed = game.rules.parseMove(tokens.words, log.now.state);
  if (!parsed?.ok) return parsed && err({ kind: 'byGame', game, reason: parsed.reason });
  return ok({
    run: inRound((context) => move(context, parsed.value.move)),
    used: parsed.value.used,
  });
}

/** After a menu choice, a word that is neither move nor command is refused as a bad preset. */
function refuseStrayWord(
  session: Session,
  game: Game,
  rest: TokenStream | undefined,
): Reason | undefined {
  const [typed] = rest?.words ?? [];
  if (!rest || typed === undefined || findCommand(session, typed)) return undefined;
  return game.rules.parseMove(rest.words)?.ok ? undefined : { kind: 'noSuchPreset', game, typed };
}
