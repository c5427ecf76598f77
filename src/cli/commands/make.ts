import { didYouMean, joinList } from '../../base/format.ts';
import { LIMITS } from '../../base/limits.ts';
import { err, ok, type Result, withFileLocation } from '../../base/result.ts';
import { commandToPaste } from '../../base/shell-command.ts';
import { runAsync } from '../../base/task.ts';
import type { Board } from '../../board/board.ts';
import { RULES } from '../../board/rules.ts';
import { pictureCode } from '../../games/colourcode/code.ts';
import { colourcode } from '../../games/colourcode/game.ts';
import { makePicture } from '../../games/colourcode/make.ts';
import { describeMade, describeStackError, madeView } from '../../games/colourcode/make-text.ts';
import { type Game, type Par, SolverUnavailable } from '../../games/game.ts';
import { boardCode, codedSymbols } from '../../games/gridmatch/code.ts';
import { gridmatch } from '../../games/gridmatch/game.ts';
import { parseChoiceOption, type RawOptions } from '../../games/options.ts';
import { HIGHEST_PUZZLE, LOWEST_RATING } from '../../games/rating.ts';
import { findGame } from '../../games/registry.ts';
import { describeInputError, describeSolverUnavailable } from '../../games/text.ts';
import { EXIT_CODE, runtimeError, usageError } from '../../io/exit-code.ts';
import { loadTextFile, readStandardInput, STANDARD_INPUT } from '../../io/text-file.ts';
import { printError, type World } from '../../io/world.ts';
import { wrap } from '../../screen/layout.ts';
import { render } from '../../screen/render.ts';
import type { StyledLine } from '../../screen/text.ts';
import { parseBoard } from '../../workbench/board-file/reader.ts';
import { describeChoice, worded } from '../../workbench/board-file/text.ts';
import type { ParsedArguments } from '../command.ts';
import { usesColour } from '../environment.ts';

const USAGE = `make takes a GridMatch board or a Colour Code picture:
  matchbox make gridmatch FILE           a row of symbols on each line
  matchbox make colourcode tee/180 disc  tiles of 'matchbox colourcode --tiles'`;

/** A code, dealt as the friend's game will deal it. */
interface Dealt {
  readonly game: Game;
  readonly code: string;
  readonly seed: string;
  readonly state: unknown;
}

interface Made extends Dealt {
  readonly par: Par;
  readonly view: readonly StyledLine[];
  readonly findings: readonly string[];
}

/** `matchbox make GAME ...`: a puzzle of the player's own, and the command that plays it. */
export async function makePuzzle(
  { operands: [word, ...words], flags }: ParsedArguments,
  world: World,
): Promise<number> {
  const id = findGame(word ?? '')?.info.id;
  if (id !== 'gridmatch' && id !== 'colourcode') {
    const near = didYouMean(word ?? '', ['gridmatch', 'colourcode']);
    return usageError(world, near ? `${near.trim()} ${USAGE}` : USAGE);
  }
  try {
    const made = id === 'gridmatch' ? await board(words, flags, world) : picture(words, flags);
    if (made && !made.ok) return usageError(world, made.reason);
    if (made) print(made.value, flags, world);
    return EXIT_CODE.ok;
  } catch (error) {
    if (!(error instanceof SolverUnavailable)) throw error;
    return runtimeError(world, describeSolverUnavailable(error.message));
  }
}

/** Undefined if the program is stopped during the search for par. */
async function board(
  [path, extra]: readonly string[],
  flags: RawOptions,
  world: World,
): Promise<Result<Made> | undefined> {
  const rules = parseChoiceOption(flags, 'rules', RULES);
  if (!rules.ok) return err(describeInputError(rules.reason));
  if (path === undefined || extra !== undefined)
    return err(
      "make gridmatch takes one board file, or '-' for standard input.\nWrite a row of symbols on each line, or start from a dealt board:\n  matchbox deal --size 5x6 > board.txt",
    );
  const text =
    path === '-'
      ? await readStandardInput(world, LIMITS.boardFileBytes)
      : await loadTextFile(world, path, LIMITS.boardFileBytes);
  if (!text.ok) return text;
  const read = worded(parseBoard(text.value.lines));
  const name = path === '-' ? STANDARD_INPUT : path;
  if (!read.ok) return withFileLocation(name, read);
  const notice = describeChoice(read.value);
  if (notice) printError(world, `${name}: ${notice}`);

  const dealt = deal(
    gridmatch,
    boardCode({ board: read.value.board, rules: rules.value ?? 'standard' }),
  );
  if (!dealt.ok) return dealt;
  const { game, state } = dealt.value;
  const par = await runAsync(game.analysis.par({ state, events: [], moves: 0 }), world.stop);
  if (!par) return undefined;
  const findings = [...describeRedrawing(read.value.board), game.text.par(par, state)];
  return ok({ ...dealt.value, par, view: game.text.board(state, ''), findings });
}

function describeRedrawing(board: Board): string[] {
  const symbols = codedSymbols(board);
  if (symbols === board.symbols) return [];
  const pairs = board.symbols.map((symbol, at) => `${symbol} is ${symbols[at]}`);
  return [`A code uses the game's own symbols, so ${joinList(pairs, 'and')} here.`];
}

function picture(words: readonly string[], flags: RawOptions): Result<Made> {
  if (flags.rules !== undefined) return err('--rules goes with make gridmatch.');
  const made = makePicture(words.flatMap((word) => word.split(/[\s,]+/)).filter(Boolean));
  if (!made.ok) return err(describeStackError(made.reason));
  const dealt = deal(colourcode, pictureCode(made.value.picture));
  if (!dealt.ok) return dealt;
  const par = { value: made.value.shortest.length, proven: true };
  return ok({
    ...dealt.value,
    par,
    view: madeView(made.value),
    findings: describeMade(made.value),
  });
}

function deal(game: Game, code: string): Result<Dealt> {
  const options = game.rules.parseOptions({ code });
  if (!options.ok) return err(game.text.refusal(options.reason, { player: '' }));
  const seed = game.rules.fixedDealId?.(options.value) as string;
  return ok({ game, code, seed, state: game.rules.deal(seed, options.value) });
}

function print(made: Made, flags: RawOptions, world: World): void {
  const { game, code, seed, state, par, view, findings } = made;
  const rating = game.ladder?.rate(state) ?? null;
  if (flags.json !== undefined) {
    const facts = { game: game.info.id, code, seed, par: par.value, proven: par.proven, rating };
    world.output.write(`${JSON.stringify(facts)}\n`);
    return;
  }
  const rated =
    rating === null
      ? 'It has no rating: the ladder rates only small boards that can be cleared by the standard rules.'
      : `It is rated ${rating}, on the ladder's scale of ${LOWEST_RATING} to ${HIGHEST_PUZZLE}.`;
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const lines = [
    ...view,
    '',
    ...[...findings, rated].flatMap((sentence) => wrap(sentence, 80)),
    '',
    'Send this to a friend:',
    ...indented(commandToPaste([game.info.id], { code })),
    "To compare your games afterwards, get a copy of your friend's records.txt:",
    ...indented(commandToPaste(['rank', 'records.txt', 'theirs.txt'], { seed })),
  ];
  world.output.write(render(lines, usesColour(flags, world)));
}
