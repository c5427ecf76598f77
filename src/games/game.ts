import type { Result } from '../base/result.ts';
import type { Square } from '../base/square.ts';
import type { Task } from '../base/task.ts';
import type { StyledLine } from '../screen/text.ts';
import type { OptionSpec, RawOptions } from './options.ts';
import type { Comparison, Marks, Mistake, Stray, Verdict } from './reviewer.ts';

/**
 * What every game provides. States are immutable and every function is pure, so undo, saves,
 * records, JSON, transcripts and the mouse are written once, outside the games.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly info: GameInfo;
  readonly rules: Rules<T>;
  readonly analysis: Analysis<T>;
  readonly text: GameText<T>;
  /** Judges moves, for the review and the coach. With no reviewer, a move is shown beside a hint. */
  readonly reviewer?: Reviewer<T>;
  /** The game's part of the course, in chapters of five. The table never changes once released. */
  readonly course?: readonly Chapter[];
  /** The settings of the game's daily puzzle, from Monday to Sunday. */
  readonly daily?: readonly RawOptions[];
  /** Gives the game an endless rated ladder. The game also needs a `rating` option, to deal by. */
  readonly ladder?: Ladder<T>;
}

/** A game's own types. The session passes these values on without looking inside them. */
export interface GameTypes {
  readonly options: unknown;
  readonly state: unknown;
  readonly move: unknown;
  /** What a move did. */
  readonly event: unknown;
  /** Why options or a move were refused. */
  readonly refusal: unknown;
  readonly outcome: Outcome;
  readonly hint: Hint;
  readonly solution: Solution;
}

export interface GameInfo {
  /** The name on the command line, in saves and in the records. */
  readonly id: string;
  readonly aliases?: readonly string[];
  readonly title: string;
  /** What the game is, in under 50 characters. */
  readonly summary: string;
  readonly options: readonly OptionSpec[];
  /** A few words on each level, from level 1. A game that has levels has a `level` option. */
  readonly levels?: readonly string[];
  /**
   * True if each level is a puzzle of its own kind, which takes no other option or preset, and is
   * played for stars and not against par. The game with no level is then not level 1.
   */
  readonly levelsStandAlone?: boolean;
  readonly presets?: readonly Preset[];
  /** True if scrolling back would give the game away, so a terminal must redraw in place. */
  readonly hiddenInformation?: boolean;
  /** True if par takes a search, and so tells something about the deal. */
  readonly searchesForPar?: boolean;
}

/** Options that the menu offers by one word, as `classic`. */
export interface Preset {
  readonly word: string;
  readonly about: string;
  readonly settings: RawOptions;
  /** The option that takes whatever is typed after the word. */
  readonly argument?: string;
}

export interface Chapter {
  /** In at most 24 characters. */
  readonly title: string;
  /** What the chapter teaches, in one sentence. */
  readonly idea: string;
  readonly puzzles: readonly CoursePuzzle[];
}

export interface CoursePuzzle {
  readonly name?: string;
  /** In place of the chapter's idea, where that is not true of this puzzle. */
  readonly idea?: string;
  /** A puzzle with no seed is shuffled afresh for each try. */
  readonly seed?: string;
  readonly settings: RawOptions;
}

/** Both methods take a game's state as dealt. */
export interface Ladder<T extends GameTypes> {
  /** The puzzle's rating, from its measured difficulty. Undefined where there is no measure. */
  rate(dealt: T['state']): number | undefined;
  /** Equal for two deals that a player would take for the same puzzle. */
  identify(dealt: T['state']): string;
}

/** How the game is played. Rules never search and never make a sentence. */
export interface Rules<T extends GameTypes> {
  parseOptions(settings: RawOptions): Result<T['options'], T['refusal']>;
  /** The level or options as the records name them, as `level 3`. Each variant has its own bests. */
  variant(options: T['options']): string;
  /** For options that fix the deal whatever the seed: a short name for that deal. */
  fixedDealId?(options: T['options']): string | undefined;
  /** For a puzzle of a player's own: the `code` option that deals it anywhere, with no file. */
  code?(options: T['options']): string | undefined;
  /** The settings for a new deal like this one, where they are not the same settings. */
  nextOptions?(options: T['options']): RawOptions | undefined;
  /** The reverse of `variant`: settings for another deal like one in the records. */
  settingsOf(variant: string, opponent?: string): RawOptions;
  deal(seed: string, options: T['options']): T['state'];

  /**
   * Reads a move from the front of a line's lower-case words. Undefined if no move starts there.
   * `shown` is the position that it is typed at, where a view-only move may have changed what a
   * short form means. A save is read and written without it.
   */
  parseMove(
    words: readonly string[],
    shown?: T['state'],
  ): Result<Parsed<T['move']>, T['refusal']> | undefined;
  /** Words that `parseMove` reads back as this move, given the same `shown`. */
  formatMove(move: T['move'], shown?: T['state']): string;
  legalMoves(state: T['state']): T['move'][];
  /** The same as having no legal move, but cheaper to ask. */
  isOver(state: T['state']): boolean;
  /** Never called once the game is over. */
  play(
    state: T['state'],
    move: T['move'],
  ): Result<MoveResult<T['state'], T['event']>, T['refusal']>;
  /** JSON's `state`: what a player can see, and no more. */
  observe(state: T['state']): object;

  /** The figure for the records: squares left, attempts, guesses. */
  measure(state: T['state']): number;
  metric(variant: string): Metric;
  /** Whether the event is a mistake that costs the third star. */
  spoilsCleanWin?(event: T['event']): boolean;
  /** A second person at the keyboard, who gets a line in the records too. */
  opponent?(state: T['state']): Opponent | undefined;
  /**
   * True for options that a child who cannot read can play alone. No clock or advice is shown, and
   * the full screen has few keys, asks before it is left, and shows a win as a picture.
   */
  isForChild?(options: T['options']): boolean;
  /** The word of a preset to offer after a game that ended in this state. */
  easierMode?(state: T['state']): string | undefined;
}

/** What can be worked out about a game. Each method takes the latest step, which links to the deal. */
export interface Analysis<T extends GameTypes> {
  /** Called once no move is left. */
  outcome(step: Step<T>): Task<T['outcome']>;
  hint(step: Step<T>): Task<T['hint']>;
  /** A best way to finish from here. */
  solution(step: Step<T>): Task<T['solution']>;
  /** The measure to aim for. */
  par(step: Step<T>): Task<Par>;
  /** How the game went, for its card. If absent, each move is marked by the reviewer's verdict. */
  story?(step: Step<T>): Mark[];
}

/**
 * A square of a card, by its colour: green went well, yellow had a slip, red went wrong, black was
 * out of reach, and white was not judged. The records store these letters.
 */
export type Mark = 'g' | 'y' | 'r' | 'b' | 'w';

/** All of a game's wording. */
export interface GameText<T extends GameTypes> {
  /** The rules in full, for `help`. */
  instructions(state: T['state']): string;
  /** How to play by pointing, in at most two lines of 78 columns. */
  guide(options: T['options']): string;
  /** What the line mode says before the first move, in place of `guide`: at most two lines. */
  brief?(state: T['state']): string;
  /** Rows of `[what to type, what it does]`, for `help`. `--help` has no state to give. */
  moveHelp(state?: T['state']): readonly (readonly [string, string])[];
  /** The position. `isFirst` is true when a deal is first shown. */
  board(state: T['state'], player: string, isFirst?: boolean): StyledLine[];
  /** In an interactive run, in place of `board`, for a game whose position may not fit the window. */
  boardInWindow?(state: T['state'], window: TextWindow<T['event']>): FittedBoard;
  /** What is asked for now, as `Enter the row and column (e.g. c5)`. */
  prompt(state: T['state'], player: string): string;
  /** How the prompt offers `r`, if not as `'r' for a new deal`. */
  readonly newDealOffer?: string;
  /** The figures for the full screen's side panel. */
  stats(state: T['state'], player: string): Stat[];
  /** The panel shows this in place of par, where a win is simpler to say than a figure. */
  aim?(state: T['state']): string | undefined;
  /** A measure in words, as `4 squares left`. */
  measure(measure: number, variant: string): string;

  refusal(reason: T['refusal'], reader: Reader): string;
  move(result: MoveResult<T['state'], T['event']>, reader: Reader): Description;
  hint(hint: T['hint'], state: T['state'], reader: Reader): string;
  par(par: Par, state: T['state']): string;
  solution(solution: T['solution'], state: T['state']): Description;
  outcome(outcome: T['outcome'], state: T['state'], reader: Reader): string;
  /** What `spoilsCleanWin` counts, as `a slip`. */
  readonly mistakes?: string;
}

/** A game's judge of moves, and how its verdicts are shown. Review, retry and the coach share it. */
export interface Reviewer<T extends GameTypes = GameTypes, V extends Verdict = Verdict> {
  /** The verdict on the move that led to this step. */
  judge(step: Step<T>): Task<V>;
  /** The same verdicts for a whole game, in order. Undefined for a move that was passed over. */
  review(last: Step<T>): Task<readonly (V | undefined)[]>;
  /** The mistake that the coach goes back to. If absent, the review's last mistake is used. */
  mistakeToCoach?(last: Step<T>): Task<Mistake | undefined>;
  /** The same position, remembering what can be reached from it, where that takes a search. */
  prepare?(state: T['state']): Task<T['state']>;
  /** True just after a setback that does not end the game, where the coach is worth offering. */
  isSetback?(state: T['state']): boolean;
  /** What going back to this position has done to a count that the player was told. */
  describeReturn?(state: T['state']): string;
  /** Where a reason's stray lies at any step of the same deal. Undefined once it has gone. */
  followStray?(stray: ShownStray<T>, now: Step<T>): Square | undefined;

  /** What can still be reached from a prepared position, and not how. `par` is known after a game. */
  goal(state: T['state'], par?: Par): string;
  /** Points towards a hint's move without naming it, and at a stray that is still marked. */
  nudge(hint: T['hint'], state: T['state'], stray?: Square): string;
  /** What the best move that led to this step did for a stray. */
  describeProgress?(stray: ShownStray<T>, step: Step<T>): string | undefined;
  /** What that move did for the count of a `tooFew` square's symbol. It is named as before the move. */
  describeCount?(square: Square, step: Step<T>): string;
  /** `before` is the position that the move was made in. */
  describe(verdict: V, before: T['state'], reader: Reader): Comparison;
  /** The position with moves and the reason marked, for the line mode. */
  board(state: T['state'], marks: Marks<T['move'], V>): StyledLine[];
}

/** A reason's stray, with the step at which its squares are named. */
export interface ShownStray<T extends GameTypes = GameTypes> extends Stray {
  readonly at: Step<T>;
}

/** The room for a position in the line mode. */
export interface TextWindow<Event = unknown> {
  readonly columns: number;
  readonly rows: number;
  /** Whether there are both colours and half blocks. */
  readonly pixels: boolean;
  /** The page that was drawn last, from 0, and what the move since then did. */
  readonly page: number;
  readonly events: readonly Event[];
}

export interface FittedBoard {
  readonly lines: StyledLine[];
  readonly page: number;
}

export interface Parsed<Move> {
  readonly move: Move;
  /** How many words the parser used. */
  readonly used: number;
}

export interface MoveResult<State = unknown, Event = unknown> {
  readonly state: State;
  readonly events: readonly Event[];
  /** Shown in place of `state` in this reply only, as a wrong guess is. */
  readonly glimpse?: State;
  /** The move in parts, for a front end that shows them one after another. */
  readonly parts?: readonly MoveResult<State, Event>[];
  /** True if the move only changes the view, and so is not counted, saved or undone. */
  readonly viewOnly?: boolean;
}

/** An entry of the game log: a position, and how it was reached. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly state: T['state'];
  /** The move that led here and what it did. The deal has no move. */
  readonly move?: T['move'];
  readonly events: readonly T['event'][];
  /** How many moves have been made. */
  readonly moves: number;
  readonly previous?: Step<T>;
  /** True once a nudge has been given here, so that the next hint names the move. */
  readonly isNudged?: boolean;
}

/** The steps from the deal to this one. */
export function stepsTo<T extends GameTypes>(last: Step<T>): Step<T>[] {
  const steps: Step<T>[] = [];
  for (let step: Step<T> | undefined = last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

export interface Outcome {
  readonly won: boolean;
  /** True if a game for two ended level. */
  readonly drawn?: boolean;
  readonly par?: Par;
  /** True if only the solver could tell a win from a loss, and the solver cannot run here. */
  readonly unjudged?: boolean;
}

export function statusOf({ won, drawn, unjudged }: Outcome): 'won' | 'lost' | 'drawn' | 'unjudged' {
  if (drawn) return 'drawn';
  if (unjudged) return 'unjudged';
  return won ? 'won' : 'lost';
}

export interface Par {
  readonly value: number;
  /** False if a search could not rule out a better result. */
  readonly proven: boolean;
}

export interface Hint<State = unknown, Move = unknown> {
  readonly move: Move;
  /** The move that the full screen points at, if it is another. */
  readonly moveToPick?: Move;
  /** The same position, remembering what the search found. */
  readonly state?: State;
}

export interface Solution<Move = unknown> {
  readonly moves: readonly Move[];
  /** False if a search could not rule out a better result. */
  readonly proven?: boolean;
}

/** Any method of `Analysis` may throw this error. */
export { SolverUnavailable } from '../solver/unavailable.ts';

/** How to compare the measures recorded under a variant. */
export interface Metric {
  readonly best: 'lowest' | 'highest';
  /** Whether a lost game can set a best. */
  readonly countsLosses: boolean;
  /** True if each deal has its own par, so that games rank by how far above it they end. */
  readonly againstPar?: boolean;
}

export interface Opponent {
  readonly name: string;
  readonly measure: number;
  /** False while the game goes on. */
  readonly won: boolean;
}

/** Who a sentence is for. */
export interface Reader {
  readonly player: string;
  /** True where only ASCII can be shown. */
  readonly ascii?: boolean;
  /** In the full screen: the key for a command, if the command has a key. */
  readonly keyFor?: (command: string) => string | undefined;
}

/** A sentence or two, which JSON carries too, and perhaps a picture to go with it. */
export interface Description {
  readonly message: string;
  readonly detail?: readonly StyledLine[];
}

export type Stat = readonly [label: string, value: string];
