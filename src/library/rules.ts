// Each game's own rules, with checked arguments and moves as text. No session and no solver runs.
import { quote } from '../base/format.ts';
import { colourcode as colourcodeGame } from '../games/colourcode/game.ts';
import type { Game } from '../games/game.ts';
import { gridmatch as gridmatchGame } from '../games/gridmatch/game.ts';
import { memory as memoryGame } from '../games/memory/game.ts';
import { GUEST } from '../games/options.ts';
import { checkSeed, checkString, checkTypedOptions, wrongType } from './arguments.ts';
import type * as Types from './types.ts';

/** A game's rules, as pure functions. No state is ever changed. */
export interface GameRules<State, Options, Move, Observation> {
  /** The deal that the command line gives for this seed and these options. */
  readonly deal: (seed: string | number, options?: Options) => State;
  /** What JSON's `legal` holds. Empty once the game is over. */
  readonly legalMoves: (state: State) => Move[];
  /** The next state. Throws if the move is illegal or the game is over. */
  readonly play: (state: State, move: Move) => State;
  /** What JSON's `state` holds: what a player can see, and no more. */
  readonly observe: (state: State) => Observation;
}

export const gridmatch: GameRules<
  Types.GridMatchState,
  Types.GridMatchOptions,
  Types.GridMatchMove,
  Types.GridMatchObservation
> = rulesOf(gridmatchGame);

export const colourcode: GameRules<
  Types.ColourCodeState,
  Types.ColourCodeOptions,
  Types.ColourCodeMove,
  Types.ColourCodeObservation
> = rulesOf(colourcodeGame);

export const memory: GameRules<
  Types.MemoryState,
  Types.MemoryOptions,
  Types.MemoryMove,
  Types.MemoryObservation
> = rulesOf(memoryGame);

function rulesOf<Name extends string, Options, Move extends string, Observation>(
  game: Game,
): GameRules<Types.State<Name>, Options, Move, Observation> {
  const { rules } = game;
  const name = game.info.id as Name;
  return {
    deal(seed, options) {
      const checked = checkSeed(seed);
      const parsed = rules.parseOptions(checkTypedOptions(game, options));
      if (!parsed.ok)
        throw new Error(`The argument 'options' is wrong. ${refusal(game, parsed.reason)}`);
      return { game: name, data: rules.deal(checked, parsed.value) };
    },
    legalMoves: (state) =>
      rules.legalMoves(dataOf(game, state)).map((move) => rules.formatMove(move) as Move),
    play: (state, move) => ({
      game: name,
      data: playMove(game, dataOf(game, state), checkString(move, 'move')),
    }),
    observe: (state) => rules.observe(dataOf(game, state)) as Observation,
  };
}

function playMove(game: Game, data: unknown, typed: string): unknown {
  const { rules } = game;
  const illegal = (why: string): Error =>
    new Error(`The argument 'move' cannot be ${quote(typed)}. ${why}`);
  if (rules.isOver(data)) throw illegal('The game is over.');
  const words = typed
    .trim()
    .toLowerCase()
    .split(/[\s,]+/);
  const parsed = rules.parseMove(words);
  if (parsed && !parsed.ok) throw illegal(refusal(game, parsed.reason));
  if (!parsed || parsed.value.used < words.length)
    throw illegal(`It is not one move of ${game.info.title}.`);
  const played = rules.play(data, parsed.value.move);
  if (!played.ok) throw illegal(refusal(game, played.reason));
  if (played.value.viewOnly) throw illegal('It is a look, not a move.');
  // A wrong guess stays face up for `observe`, until the next move turns it back.
  return played.value.glimpse ?? played.value.state;
}

function dataOf({ info: { id } }: Game, state: Partial<Types.State<string>> | undefined): unknown {
  if (state?.game === id && state.data) return state.data;
  throw wrongType('state', `one that ${id}.deal or ${id}.play returned`, state);
}

function refusal({ text }: Game, reason: unknown): string {
  return text.refusal(reason, { player: GUEST });
}
