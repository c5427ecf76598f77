// npm run bench -- levels [SEEDS]
import { percentile } from '../../support/colourcode/survey.ts';
import { BIN, inScratch, median, printResult, processorTimer } from './measure.ts';

const LEVELS = ['1', '2', '3', '4', '5', '6'];

/** A new process for each deal of each GridMatch level, taking turns with Node alone. */
export async function run([seeds = '100']) {
  await inScratch((cwd) => {
    const time = processorTimer(cwd);
    const rounds = Array.from({ length: Number(seeds) }, (_, seed) => ({
      bare: time(['-e', '0']),
      levels: LEVELS.map((level) =>
        time([BIN, 'gridmatch', '--level', level, '--seed', `${seed}`]),
      ),
      plain: time([BIN, 'gridmatch', '--seed', `${seed}`]),
    }));
    const bare = median(rounds.map((round) => round.bare));
    const plains = rounds.map((round) => round.plain);
    const plain = median(plains);
    const ratio = (milliseconds) => `${(milliseconds / bare).toFixed(2)}x`;
    printResult('node -e 0', `${bare.toFixed(0)} ms`);
    printResult('a start with no level', ratio(plain));
    printResult('noise: its p99 less its median', ratio(percentile(plains, 0.99) - plain));
    for (const [at, level] of LEVELS.entries()) {
      const times = rounds.map((round) => round.levels[at]);
      const slow = percentile(times, 0.99);
      printResult(
        `level ${level}: the whole run, median and p99`,
        `${ratio(median(times))} ${ratio(slow)}`,
      );
      printResult(`level ${level}: dealing, p99`, ratio(slow - plain), 'under 3x');
    }
  });
}
