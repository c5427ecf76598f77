// What a subcommand is, and what it is given.
import type { Game } from '../games/game.ts';
import type { OptionSpec, RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';
import type { MainFunction } from '../transcript/virtual-world.ts';

/** Carries out a command, and returns its exit status. A replay goes through `program`. */
export type RunCommand = (
  invocation: ParsedArguments,
  world: World,
  program: MainFunction,
) => Promise<number>;

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** As help shows them: `[NAME]`. A command without this refuses any operand. */
  readonly operands?: string;
  /** The words that Tab offers for an operand. Without them it offers files. */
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
  /** Says what was typed and is not used. */
  readonly warnings: readonly string[];
}
