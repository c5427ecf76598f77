import { dateOf } from '../../base/dates.ts';
import { normalizeName } from '../../base/format.ts';
import { runAsync } from '../../base/task.ts';
import { statsJson, statsView } from '../../frontends/text/records.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import { printError, type World } from '../../io/world.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { CSV_HEADER, csvRows } from '../../store/records/csv.ts';
import { openRecords } from '../../store/records/read.ts';
import { CATALOGUE } from '../../tracks/registry.ts';
import type { ParsedArguments } from '../command.ts';
import { givenRecordsPath, usesColour } from '../environment.ts';
import { openStoreToRead } from '../open-store.ts';

/** `matchbox records [NAME]`. A name of several words needs no quotes. */
export async function showRecords(
  { operands, flags }: ParsedArguments,
  world: World,
): Promise<number> {
  if (flags.csv && flags.json) return usageError(world, '--csv and --json cannot go together.');
  const name = operands.length > 0 ? operands.join(' ').trim() : undefined;
  const records = (await openStoreToRead(flags, world, name)).store.records();
  const { path } = records;
  const isNamed = givenRecordsPath(flags, world) !== undefined;
  if (isNamed && world.errors.isTerminal && world.files.kindOf(path) === 'missing')
    printError(world, `There is no file ${escapeControlCodes(path)}.`);
  const mistake = fileForPlayerMessage(operands, world);
  if (flags.csv) return exportCsv(path, name, mistake, world);

  const stats = await runAsync(records.read(), world.stop);
  if (!stats) return EXIT_CODE.usage;
  const everyone = stats.players();
  const named = name === undefined ? undefined : stats.find(name);
  if (mistake && !named) return usageError(world, mistake);
  const players = name === undefined ? everyone : everyone.filter((player) => player === named);

  const today = dateOf(world.clock.stamp());
  if (flags.json) world.output.write(jsonLine(statsJson(players, CATALOGUE, today)));
  else if (name !== undefined && !named)
    world.output.write(render([`${name} has no games in ${path}.`], false));
  else
    world.output.write(
      render(
        statsView(players, players.length === 1 ? players[0] : undefined, CATALOGUE, today),
        usesColour(flags, world),
      ),
    );
  return EXIT_CODE.ok;
}

/** What to say if the name turns out to be no player's, and looks like a file. */
function fileForPlayerMessage(operands: readonly string[], { files }: World): string | undefined {
  const file = operands.find(
    (word) => /\.(txt|[ct]sv)$/i.test(word) || files.kindOf(word) === 'file',
  );
  if (file === undefined) return undefined;
  const shown = escapeControlCodes(file);
  return `${shown} is not a player. 'records' reads one file at a time: give it as --records ${shown}`;
}

async function exportCsv(
  path: string,
  name: string | undefined,
  mistake: string | undefined,
  world: World,
): Promise<number> {
  const batches = openRecords(world.files, path).read();
  const key = name === undefined ? undefined : normalizeName(name);
  // The header waits for the first row, so that a refused file prints nothing.
  let header = CSV_HEADER;
  for (let batch = batches.next(); !world.stop.aborted; batch = batches.next()) {
    if (batch.done) {
      if (!batch.value.ok) return usageError(world, batch.value.reason);
      if (header && mistake) return usageError(world, mistake);
      world.output.write(header);
      for (const warning of batch.value.value) printError(world, warning);
      break;
    }
    const entries = batch.value.filter(
      (entry) => key === undefined || normalizeName(entry.name) === key,
    );
    if (entries.length > 0) {
      world.output.write(header + csvRows(entries));
      header = '';
    }
    await Promise.all([world.output.drained(), new Promise(setImmediate)]);
  }
  return EXIT_CODE.ok;
}
