import { ok, type Result } from '../../base/result.ts';
import { formatBoardSetting } from '../../games/gridmatch/options.ts';
import { parseBoard } from './reader.ts';
import { describeChoice, worded } from './text.ts';

/** Turns a board file into the `board` setting. The `notice` says which of several was taken. */
export function readBoardSetting(
  lines: readonly string[],
): Result<{ setting: string; notice?: string }> {
  const read = worded(parseBoard(lines));
  if (!read.ok) return read;
  return ok({ setting: formatBoardSetting(read.value.board), notice: describeChoice(read.value) });
}
