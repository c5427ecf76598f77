// `matchbox ...` at a prompt: a command line from a card, from `make` or from the home screen.
import { err, ok, type Result } from '../../base/result.ts';
import { splitWords } from '../../base/words.ts';
import { bareCode } from '../../games/code.ts';
import type { Game } from '../../games/game.ts';
import { type OptionSpec, parseSeed, type RawOptions } from '../../games/options.ts';
import { startDeal } from '../../session/commands/deal.ts';
import { runCommand } from '../../session/commands/lookup.ts';
import type { Reason } from '../../session/reasons.ts';
import { commonSeed, type Deal } from '../../session/round.ts';
import { type Command, type CommandResult, type Context, reject } from '../../session/session.ts';
import { findPuzzle } from '../course/commands.ts';
import { puzzleDeal } from '../course/puzzles.ts';

type Flag = Pick<OptionSpec, 'name' | 'value'>;

/** It has no `about`, so `commands` does not list it: nobody types it. */
export const PASTE_COMMAND: Command = { words: ['matchbox'], takes: 'line', run: playPasted };

const DEAL_FLAGS: readonly Flag[] = [
  { name: 'seed', value: 'TEXT' },
  { name: 'puzzle', value: 'N' },
];
const NOT_A_DEAL: Reason = { kind: 'belongsInShell' };

function playPasted(context: Context, typed: string): CommandResult {
  const { session } = context;
  const words = splitWords(typed);
  const [first = '', ...rest] = words.ok ? words.value : [];
  if (first.toLowerCase() === 'daily') return playDaily(context, rest);
  const game = session.games.find(({ info: { id, aliases = [] } }) =>
    [id, ...aliases].includes(first.toLowerCase()),
  );
  const deal = game ? readDeal(game, rest, session.seed) : err(NOT_A_DEAL);
  return deal.ok ? startDeal(context, deal.value) : reject(session, deal.reason);
}

/** `daily [GAME] [--date DATE]`. */
function playDaily(context: Context, words: readonly string[]): CommandResult {
  const game = words[0]?.startsWith('-') ? [] : words.slice(0, 1);
  const flags = readFlags(words.slice(game.length), [{ name: 'date', value: 'DATE' }]);
  if (!flags) return reject(context.session, NOT_A_DEAL);
  return runCommand(context, 'daily', [...game, flags.date?.replace(/\.$/, '') ?? ''].join(' '));
}

function readDeal(game: Game, words: readonly string[], nextSeed: string): Result<Deal, Reason> {
  const ofGame = game.info.options.filter(({ isBoardFile, show }) => !isBoardFile && !show);
  const flags = readFlags(words, [...ofGame, ...DEAL_FLAGS]);
  if (!flags) return err(NOT_A_DEAL);
  const { seed: typed, puzzle, ...settings } = flags;
  const seed = parseSeed(typed ?? nextSeed);
  if (!seed.ok) return err({ kind: 'badValue', error: seed.reason });
  if (puzzle !== undefined) {
    const found = Object.keys(settings).length > 0 ? err(NOT_A_DEAL) : findPuzzle(game, puzzle);
    return found.ok ? ok(puzzleDeal(game, found.value, seed.value)) : found;
  }
  const bare =
    settings.code === undefined ? settings : { ...settings, code: bareCode(settings.code) };
  return ok({ game, settings: bare, seed: commonSeed(game, settings) ?? seed.value });
}

/** Undefined unless the words are just these flags and their values. A switch has the value `yes`. */
function readFlags(words: readonly string[], known: readonly Flag[]): RawOptions | undefined {
  const flags: Record<string, string> = {};
  for (let at = 0; at < words.length; at++) {
    const [, name, joined] = /^--([^=]+)(?:=(.*))?$/s.exec(words[at] ?? '') ?? [];
    const flag = known.find((one) => one.name === name);
    if (!flag || (!flag.value && joined !== undefined)) return undefined;
    const value = flag.value ? (joined ?? words[++at]) : 'yes';
    if (value === undefined) return undefined;
    flags[flag.name] = value;
  }
  return flags;
}
