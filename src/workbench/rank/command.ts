import { dateOf } from '../../base/dates.ts';
import { quote } from '../../base/format.ts';
import { err, ok, type Result } from '../../base/result.ts';
import { runAsync } from '../../base/task.ts';
import { describeUsage } from '../../frontends/text/refusals.ts';
import { parseSeed, type RawOptions } from '../../games/options.ts';
import { GAMES } from '../../games/registry.ts';
import { describeInputError } from '../../games/text.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import { printError, type World } from '../../io/world.ts';
import { metricLookup } from '../../ledger/ranking.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { foldRecords, openRecords } from '../../store/records/read.ts';
import { parseDailyChoice } from '../../tracks/daily/commands.ts';
import { CATALOGUE } from '../../tracks/registry.ts';
import type { ToolCall } from '../tool.ts';
import { createFirstTries, type FirstTries, mergeFirstTries, rankTries } from './first-tries.ts';
import { rankingJson, rankingView } from './text.ts';

/** `matchbox rank`. A file that cannot be read is named, and the others are still ranked. */
export async function showRanking(
  { operands, flags, colour, findRecords }: ToolCall,
  world: World,
): Promise<number> {
  const seed = chooseSeed(flags, dateOf(world.clock.stamp()));
  if (!seed.ok) return usageError(world, seed.reason);
  const named = flags.records === undefined ? operands : [flags.records, ...operands];
  const files: FirstTries[] = [];
  let status: number = EXIT_CODE.ok;
  const paths = named.length > 0 ? named : [await findRecords()];
  for (const path of paths) {
    const tries = createFirstTries(seed.value);
    const read =
      named.length > 0 && world.files.kindOf(path) === 'missing'
        ? err(`Cannot read the records in ${path}: there is no such file.`)
        : await runAsync(foldRecords(openRecords(world.files, path).read(), tries), world.stop);
    if (!read) return status;
    if (read.ok) {
      for (const warning of read.value) printError(world, warning);
      for (const { name, seed: spelled } of tries.doubtful)
        printError(
          world,
          `${path}: ${name}'s seed ${quote(spelled)} could be either of two dates, so that game is left out. Write it as YYYY-MM-DD.`,
        );
      files.push(tries);
    } else status = usageError(world, read.reason);
  }
  if (files.length === 0) return status;

  const groups = rankTries(mergeFirstTries(files), metricLookup(GAMES));
  world.output.write(
    flags.json
      ? jsonLine(rankingJson(groups))
      : render(rankingView(seed.value, groups, GAMES), colour),
  );
  return status;
}

/** The seed of a daily is its date, both for `matchbox daily` and for a game's `--daily`. */
function chooseSeed({ seed, daily, date }: RawOptions, today: string): Result<string> {
  const isDaily = daily !== undefined || date !== undefined;
  if (seed === undefined) {
    if (!isDaily) return err('rank needs a deal: give --seed TEXT, or --daily.');
    const choice = parseDailyChoice(GAMES, '', date, today);
    return choice.ok ? ok(choice.value.day) : err(describeUsage(choice.reason, CATALOGUE));
  }
  if (isDaily) return err(`--seed and --${daily ? 'daily' : 'date'} cannot go together.`);
  const parsed = parseSeed(seed);
  return parsed.ok ? parsed : err(describeInputError(parsed.reason));
}
