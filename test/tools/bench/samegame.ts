// npm run bench -- samegame FILE [SECONDS]
import { printResult } from './measure.ts';
import { solveSameGame } from './solving.ts';

/** Published totals for the 20 standard positions. docs/developers/benchmarks.md has the whole table. */
const PUBLISHED = { HGSTS: 84_718, 'the best results known': 87_858 };
const TARGETS = { 10: 'at least 82,500', 60: 'at least 84,800' };
const STANDARD_POSITIONS = 20;

export async function run(args: string[]): Promise<void> {
  const [path, time = '10'] = args;
  if (path === undefined) {
    console.error('Name a file of boards: npm run bench -- samegame FILE [SECONDS]');
    process.exitCode = 2;
    return;
  }
  const { total, boards } = await solveSameGame(path, time);
  if (boards !== STANDARD_POSITIONS) return;
  console.log('  If these are the standard positions:');
  printResult('total', total.toLocaleString('en'), TARGETS[time]);
  for (const [name, published] of Object.entries(PUBLISHED))
    printResult(`total / ${name}`, `${(total / published).toFixed(3)}x`);
}
