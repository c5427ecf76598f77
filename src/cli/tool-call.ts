import type { World } from '../io/world.ts';
import type { ToolCall } from '../workbench/tool.ts';
import type { ParsedArguments } from './command.ts';
import { givenRecordsPath, usesColour } from './environment.ts';
import { openStoreToRead } from './open-store.ts';

export function toolCall({ operands, flags }: ParsedArguments, world: World): ToolCall {
  return {
    operands,
    flags,
    colour: usesColour(flags, world),
    showsProgress: world.errors.isTerminal,
    givenRecordsPath: givenRecordsPath(flags, world),
    findRecords: async () => (await openStoreToRead(flags, world)).store.records().path,
  };
}
