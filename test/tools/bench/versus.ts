// npm run bench -- versus OTHER [SECONDS] [SEED]. OTHER is another build's dist/matchbox.js.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BIN, inScratch, interleavedMedians, printResult, timeNode } from './measure.ts';
import { solveSameGame } from './solving.ts';

const BOARDS = 20;
const HINT_ROUNDS = 11;

export async function run(args: string[]): Promise<void> {
  const [other, time = '5', seed = String(Date.now())] = args;
  if (other === undefined) {
    console.error('Name a build: npm run bench -- versus OTHER/dist/matchbox.js [SECONDS] [SEED]');
    process.exitCode = 2;
    return;
  }
  const bins = [BIN, resolve(other)];
  await inScratch(async (cwd) => {
    const game = ['gridmatch', '--rules', 'samegame', '--seed', seed, '--records', 'records.txt'];
    const hints = bins.map((bin) => () => timeNode([bin, ...game], { cwd, input: 'hint\nx\n' }));
    const [ours, theirs] = interleavedMedians(hints, HINT_ROUNDS);
    printResult(
      'a game with one hint / the other build',
      `${(ours / theirs).toFixed(2)}x`,
      'at most 1x',
    );
    if (Number(time) === 0) return;

    const path = join(cwd, 'boards.txt');
    const deal = ['deal', '--count', String(BOARDS), '--rules', 'samegame', '--seed', seed];
    writeFileSync(path, execFileSync(process.execPath, [BIN, ...deal]));
    const totals = [];
    for (const bin of bins) {
      console.log(`  ${bin}, on ${BOARDS} boards of seed ${seed}:`);
      totals.push((await solveSameGame(path, time, bin)).total);
    }
    printResult(
      'total / the other build',
      `${(totals[0] / totals[1]).toFixed(3)}x`,
      'at least 1.03x',
    );
  });
}
