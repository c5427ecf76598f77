// The types of a subcommand and its arguments.
import type { Game } from '../games/game.ts';
import type { OptionSpec, RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';
import type { MainFunction } from '../transcript/virtual-world.ts';

/** Carries out a command, and returns its exit status. Transcripts are run through `program`. */
export type RunCommand = (
  invocation: ParsedArguments,
  world: World,
  program: MainFunction,
) => Promise<number>;

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** The operands as help shows them: `[NAME]`. If absent, the command refuses any operand. */
  readonly operands?: string;
  /** The words that Tab offers for an operand. If absent, Tab offers files. */
  readonly operandChoices?: readonly string[];
  /** A phrase for the list of commands. */
  readonly summary: string;
  /** A sentence for the top of the command's own help. */
  readonly about: string;
  /** All but `COMMON_FLAGS`. Another command may give the same name another meaning. */
  readonly options: readonly OptionSpec[];
  readonly examples: readonly (readonly [line: string, about: string])[];
  /** Set where the command is a game's name. */
  readonly game?: Game;
  /** Uses `import()`, so that a run loads only its own command. */
  load(): Promise<RunCommand>;
}

export interface ParsedArguments {
  readonly command: Command;
  /** The game that was named as the command, or beside `--script`. */
  readonly target?: Game;
  /** The other words: a player, board files, or the paths after `--script`. */
  readonly operands: readonly string[];
  /** Each flag as it was typed. A switch is `yes`. */
  readonly flags: RawOptions;
  /** Warnings about arguments that were typed but are not used. */
  readonly warnings: readonly string[];
}
