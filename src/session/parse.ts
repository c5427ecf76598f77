import { didYouMean, quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import { type MenuChoice, parseChoice } from './menu-choice.ts';
import { type Session, visibleRound } from './session.ts';
import type { TokenStream } from './tokenize.ts';

/** Each command's spellings, what follows it, and what `help` says of it. */
export const COMMANDS = {
  undo: { words: ['u', 'undo'], about: 'take a move back' },
  redo: { words: ['redo'], about: 'make it again' },
  hint: { words: ['hint'], about: 'name a best move' },
  solve: { words: ['solve'], about: 'give up and see how' },
  review: { words: ['review'], about: 'see what went wrong' },
  reset: { words: ['r', 'reset'], about: 'a new deal' },
  again: { words: ['again'], about: 'restart this deal' },
  level: { words: ['level'], takes: 'N', about: 'go to a level' },
  menu: { words: ['menu'], about: 'choose a game' },
  back: { words: ['back'], about: 'leave the menu' },
  save: { words: ['save'], takes: '[FILE]', about: 'save this game' },
  load: { words: ['load'], takes: '[FILE]', about: 'go on with a save' },
  name: { words: ['name'], takes: 'NAME', about: 'change player' },
  records: { words: ['records'], about: 'results and bests' },
  fullscreen: { words: ['fullscreen'], about: 'use mouse and arrows' },
  help: { words: ['?', 'help'], about: 'show this' },
  exit: { words: ['x', 'q', 'quit', 'exit'], about: 'leave Matchbox' },
} as const;

export type CommandName = keyof typeof COMMANDS;

export type Command =
  | { readonly kind: 'move'; readonly move: unknown }
  | { readonly kind: 'choice'; readonly choice: MenuChoice }
  | { readonly kind: CommandName; readonly argument: string };

/** A command, and how many words it took. */
export interface ParsedCommand {
  readonly command: Command;
  readonly used: number;
}

/** Reads the next command of a line, as the prompt that is up understands it. */
export function parseCommand(session: Session, cursor: TokenStream): Result<ParsedCommand> {
  const { words } = cursor;
  const [word = ''] = words;
  if (session.stage === 'name') return ok(parseNameAnswer(cursor));

  const game = visibleRound(session)?.game;
  const own = game ? tryParseMove(game, words) : tryParseChoice(session.games, cursor);
  // A move wins over a command, so `r 5` is a square. A command wins over a near miss.
  if (own?.ok) return own;
  const kind = commandNamed(word) ?? (word === '0' && !own ? 'exit' : undefined);
  if (kind) return ok(withArgument(kind, cursor));
  return own ?? err(unknownCommandMessage(session, cursor));
}

function commandNamed(word: string): CommandName | undefined {
  const names = Object.keys(COMMANDS) as CommandName[];
  return names.find((name) => COMMANDS[name].words.some((spelling) => spelling === word));
}

/** Whatever is typed at the name prompt is a name, except a way out or a call for help. */
function parseNameAnswer(cursor: TokenStream): ParsedCommand {
  const answer = cursor.textFrom(0);
  const named = answer === '0' ? 'exit' : commandNamed(answer.toLowerCase());
  const kind = named === 'exit' || named === 'help' ? named : 'name';
  return { command: { kind, argument: answer }, used: Infinity };
}

function tryParseMove(game: Game, words: readonly string[]): Result<ParsedCommand> | undefined {
  const parsed = words.length === 0 ? undefined : game.parseMove(words);
  return parsed?.ok
    ? ok({ command: { kind: 'move', move: parsed.value.move }, used: parsed.value.used })
    : parsed;
}

function tryParseChoice(
  games: readonly Game[],
  cursor: TokenStream,
): Result<ParsedCommand> | undefined {
  const parsed = parseChoice(games, cursor);
  return parsed?.ok
    ? ok({ command: { kind: 'choice', choice: parsed.value.choice }, used: parsed.value.used })
    : parsed;
}

/** Names and paths keep their case and may hold spaces, so they take the rest of the line. */
function withArgument(kind: CommandName, cursor: TokenStream): ParsedCommand {
  if (kind === 'level') return { command: { kind, argument: cursor.words[1] ?? '' }, used: 2 };
  if ('takes' in COMMANDS[kind])
    return { command: { kind, argument: cursor.textFrom(1) }, used: Infinity };
  const endsLine = kind === 'exit' || kind === 'fullscreen';
  return { command: { kind, argument: '' }, used: endsLine ? Infinity : 1 };
}

function unknownCommandMessage(session: Session, { words: [word] }: TokenStream): string {
  const game = visibleRound(session)?.game;
  const wanted = game ? `a move, as ${game.moveHelp[0]?.[0]}` : "a game's number";
  if (word === undefined) return `Type ${wanted}, or 'help'.`;
  if (word.includes('\x1b')) return `Arrow keys do nothing here. Type ${wanted}, or 'help'.`;

  const ownWords = game
    ? game.moveHelp.map(([typed]) => typed.split(' ')[0] ?? '')
    : session.games.map(({ id }) => id);
  const known = [...Object.values(COMMANDS).flatMap(({ words }) => words), ...ownWords];
  const advice = didYouMean(word, known) || " Type 'help' for a list.";
  return `${quote(word)} is not a ${game ? 'move' : 'game'} or a command.${advice}`;
}
