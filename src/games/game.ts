import type { Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Scene, SceneOptions } from '../screen/scene.ts';
import type { StyledLine } from '../screen/text.ts';
import type { OptionSpec, RawOptions } from './options.ts';

/**
 * The one interface that every game meets. States are immutable and every function is pure, so
 * undo, saves, records, JSON, transcripts and the mouse are written once, outside the games.
 */
export interface Game<State = unknown, Move = unknown> {
  /** The name on the command line, in saves and in the records. */
  readonly id: string;
  readonly aliases?: readonly string[];
  readonly title: string;
  /** What the game is, in under 50 characters. */
  readonly summary: string;
  readonly options: readonly OptionSpec[];
  /** A few words on each level, from level 1. A game that has levels has a `level` option. */
  readonly levels?: readonly string[];
  /** Other ways to play, which the menu offers by a word. */
  readonly modes?: readonly Preset[];
  /** Rows of `[what to type, what it does]`, for `help`. */
  readonly moveHelp: readonly (readonly [string, string])[];

  /** Depends on the seed and the settings alone. Refuses settings that make no sense. */
  deal(seed: string, settings: RawOptions): Result<State>;
  /** The settings for another deal like this one, where they are not the same settings. */
  settingsLike?(state: State): RawOptions | undefined;

  /** Reads a move from the front of a line's lower-case words. Undefined if none starts there. */
  parseMove(words: readonly string[]): Result<Parsed<Move>> | undefined;
  /** The move as a player types it: one word, unless it is a `look`. */
  formatMove(move: Move): string;
  /** Never called once the game is over, and never searches. */
  play(state: State, move: Move): Result<MoveResult<State>>;
  /** The moves that would be accepted now. The game is over when there are none. */
  legal(state: State): Move[];
  /** Says the same as `legal` being empty, but cheaply. */
  isOver(state: State): boolean;

  /** How a game that is over went. */
  judge(state: State, player: string): Task<Outcome>;
  hint(state: State): Task<Hint<State, Move>>;
  /** A best way to finish from here, for a player who gives up. */
  solve(state: State): Task<Explanation>;
  /** Where a finished or given-up game went wrong. */
  review(state: State, player: string): Task<Explanation>;

  /** The rules in a few lines of prose. */
  rules(state: State): string;
  /** What is printed once at a deal, above the first view. */
  opening?(state: State): StyledLine[];
  /** What a player sees after each move. Its spans' targets make it work with a mouse. */
  view(state: State, player: string): StyledLine[];
  /** The full screen's picture. A game that has none is played there from its `view`. */
  scene?(state: State, stage: SceneOptions<State>): Scene;
  /** What is asked for now, as `Enter the row and column (e.g. c5)`. */
  ask(state: State, player: string): string;
  /** The figures that matter now, as `[label, value]`, for the full screen's side panel. */
  stats(state: State, player: string): Stat[];
  /** Par, for a game that has to search for it. */
  par?(state: State): Task<Stat>;
  /** The JSON `state`: what a player can see, and no more. */
  observe(state: State): Record<string, unknown>;
  /** True if scrolling back would give the game away, so a terminal must redraw in place. */
  readonly hiddenInformation?: boolean;

  /** The level or options in a few words, as `level 3`. Bests are kept for each. */
  variant(state: State): string;
  /** The game's own measure so far, for the records. */
  measure(state: State): number;
  /** How to read the measures recorded under a variant. */
  scale(variant: string): Metric;
  /** A second person at the keyboard, who gets a line in the records too. */
  rival?(state: State): Rival | undefined;
}

export interface Preset {
  readonly word: string;
  readonly about: string;
  readonly settings: RawOptions;
  /** The option that takes whatever is typed after the word. */
  readonly argument?: string;
}

export interface Parsed<Move> {
  readonly move: Move;
  /** How many of the words it took. */
  readonly used: number;
}

/** A sentence or two, which JSON carries too, and perhaps a picture to go with it. */
export interface Explanation {
  readonly message: string;
  readonly detail?: readonly StyledLine[];
}

export interface MoveResult<State> extends Explanation {
  readonly state: State;
  /** Shown in place of `state` in this reply only, as a wrong guess is. */
  readonly glimpse?: State;
  /** What happened on the way to `state`, for a front end that can show it beat by beat. */
  readonly beats?: readonly { readonly state: State; readonly message: string }[];
  /** True for a mere look: it is not counted, saved or undone, and prints only its `detail`. */
  readonly look?: boolean;
}

export interface Hint<State, Move> {
  readonly move: Move;
  readonly message: string;
  /** The same position, remembering what the search found. */
  readonly state?: State;
}

export interface Outcome {
  readonly won: boolean;
  /** The end screen's words. They include the figure that `measure` gives. */
  readonly message: string;
}

export type Stat = readonly [label: string, value: string];

export interface Metric {
  /** The measure in words, as `4 squares left`. */
  describe(measure: number): string;
  readonly best: 'lowest' | 'highest';
  /** Whether a lost game can set a best. */
  readonly countsLosses: boolean;
}

export interface Rival {
  readonly name: string;
  readonly measure: number;
  /** Whether they have won; false while the game goes on. */
  readonly won: boolean;
}
