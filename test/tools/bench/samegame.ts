// npm run bench -- samegame FILE [SECONDS]
import { printResult } from './measure.ts';
import { solveFile } from './solving.ts';

/** Published totals for the 20 standard positions: a beam search, and the best results known. */
const PUBLISHED = { beam: 72_816, best: 87_858 };
const STANDARD_POSITIONS = 20;

export async function run(args: string[]): Promise<void> {
  const [path, time = '10'] = args;
  if (path === undefined) {
    console.error('Name a file of boards: npm run bench -- samegame FILE [SECONDS]');
    process.exitCode = 2;
    return;
  }
  const flags = ['--time', time, '--threads', '2'];
  const { answers, seconds, megabytes } = await solveFile(path, 'samegame', flags);
  const total = answers.reduce((sum, { score }) => sum + score, 0);
  const cleared = answers.filter(({ left }) => left === 0).length;

  console.log(`  ${answers.map(({ score }) => score).join(' ')}`);
  printResult(`total at --time ${time} on two threads, replayed`, total.toLocaleString('en'));
  if (answers.length === STANDARD_POSITIONS) {
    console.log('  If these are the standard positions:');
    printResult('total / the published beam search', `${(total / PUBLISHED.beam).toFixed(3)}x`);
    printResult('total / the best results known', `${(total / PUBLISHED.best).toFixed(3)}x`);
  }
  printResult('boards cleared', `${cleared}/${answers.length}`);
  printResult('time a board', `${(seconds / answers.length).toFixed(2)} s`);
  printResult('peak memory', `${megabytes.toFixed(0)} MB`, 'under 1 GB');
}
