import type { RawOptions } from '../games/options.ts';
import type { World } from '../io/world.ts';

/** A subcommand of the workbench. It returns the exit status. */
export type Tool = (call: ToolCall, world: World) => Promise<number>;

/** The command line, and what cli/ decides in the same way for every subcommand. */
export interface ToolCall {
  readonly operands: readonly string[];
  readonly flags: RawOptions;
  readonly colour: boolean;
  /** True if standard error is a terminal, where a line can be redrawn. */
  readonly showsProgress: boolean;
  /** From `--records` or `MATCHBOX_RECORDS`. */
  readonly givenRecordsPath?: string;
  /** The path of the records that a game would use, which may be in another folder. */
  findRecords(): Promise<string>;
}
