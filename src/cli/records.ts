import { pursue } from '../base/search.ts';
import { nameKey } from '../base/words.ts';
import { GAMES } from '../games/list.ts';
import { complain, type World } from '../io/world.ts';
import { CSV_HEADER, csvRows } from '../records/csv.ts';
import { untouchedRecord } from '../records/format.ts';
import { readRecords } from '../records/read.ts';
import { report, reportData } from '../records/report.ts';
import { scribeFor } from '../repl/scribe.ts';
import { jsonLine, render } from '../screen/render.ts';
import type { Invocation } from './arguments.ts';
import { recordsPathOf, usesColour } from './defaults.ts';
import { misuse, STATUS } from './status.ts';

/** `matchbox records [NAME]`. A name of several words needs no quotes. */
export async function showRecords({ operands, flags }: Invocation, world: World): Promise<number> {
  if (flags.csv && flags.json) return misuse(world, '--csv and --json cannot go together.');
  const path = recordsPathOf(flags, world);
  const name = operands.length > 0 ? operands.join(' ').trim() : undefined;
  if (flags.csv) return exportCsv(path, name, world);

  const tally = await pursue(scribeFor(world, path, GAMES).read(), world.stop);
  if (!tally) return STATUS.usage;
  const everyone = tally.players();
  const named = name === undefined ? undefined : tally.find(name);
  const players = name === undefined ? everyone : everyone.filter((player) => player === named);

  if (flags.json) world.output.write(jsonLine(reportData(players)));
  else if (name !== undefined && !named)
    world.output.write(render([`${name} has no games in ${path}.`], false));
  else
    world.output.write(
      render(
        report(players, players.length === 1 ? players[0] : undefined),
        usesColour(flags, world),
      ),
    );
  return STATUS.ok;
}

async function exportCsv(path: string, name: string | undefined, world: World): Promise<number> {
  const batches = readRecords(world.files, path, untouchedRecord);
  const key = name === undefined ? undefined : nameKey(name);
  let header = CSV_HEADER;
  for (let batch = batches.next(); !world.stop.aborted; batch = batches.next()) {
    if (batch.done && !batch.value.ok) return misuse(world, batch.value.reason);
    const entries = batch.done
      ? []
      : batch.value.filter((entry) => key === undefined || nameKey(entry.name) === key);
    world.output.write(header + csvRows(entries));
    header = '';
    if (batch.done) {
      for (const warning of batch.value.ok ? batch.value.value : []) complain(world, warning);
      break;
    }
    await Promise.all([world.output.drained(), new Promise(setImmediate)]);
  }
  return STATUS.ok;
}
