// npm run bench -- rated [SEEDS]: the wait for a rated deal, and for one of Colour Code's level 6.
import { GAMES } from '../../../src/games/registry.ts';
import { percentile } from '../../support/colourcode/survey.ts';
import { dealStep } from '../../support/game.ts';
import { BIN, inScratch, median, printResult, processorTimer } from './measure.ts';

const RATINGS = Array.from({ length: 21 }, (_, at) => 400 + 100 * at);

/** Every rating is dealt in this process. The slowest is then timed in a new process for each deal. */
export async function run([count = '100']) {
  const seeds = Array.from({ length: Number(count) }, (_, seed) => `${seed}`);
  const jobs = GAMES.filter(({ ladder }) => ladder).map((game) => {
    const surveys = RATINGS.map((rating) => survey(game, rating, seeds));
    const misses = surveys.flatMap(({ misses }) => misses);
    const near = misses.filter((miss) => miss <= 100).length / misses.length;
    printResult(`${game.info.id}: deals within 100 of the rating`, `${(100 * near).toFixed(1)}%`);
    const slowest = surveys.reduce((a, b) => (b.time > a.time ? b : a));
    return { args: [game.info.id, '--rating', `${slowest.rating}`], target: 'under 6x' };
  });
  jobs.push({ args: ['colourcode', '--level', '6'], target: 'under 3x' });

  await inScratch((cwd) => {
    const time = processorTimer(cwd);
    const rounds = seeds.map((seed) => ({
      bare: time(['-e', '0']),
      plain: time([BIN, 'gridmatch', '--seed', seed]),
      jobs: jobs.map(({ args }) => time([BIN, ...args, '--seed', seed])),
    }));
    const bare = median(rounds.map((round) => round.bare));
    const plain = median(rounds.map((round) => round.plain));
    const ratio = (milliseconds) => `${(milliseconds / bare).toFixed(2)}x`;
    printResult('node -e 0', `${bare.toFixed(0)} ms`);
    printResult('a plain start', ratio(plain));
    for (const [at, { args, target }] of jobs.entries()) {
      const waits = rounds.map((round) => round.jobs[at] - plain);
      const figures = `${ratio(median(waits))} ${ratio(percentile(waits, 0.99))}`;
      printResult(`${args.join(' ')}: the wait, median and p99`, figures, target);
    }
  });
}

function survey(game, rating, seeds) {
  const times = [];
  const misses = seeds.map((seed) => {
    const began = process.cpuUsage();
    const measured = game.ladder.rate(dealStep(game, seed, { rating: `${rating}` }).state);
    times.push(process.cpuUsage(began).user);
    return Math.abs(measured - rating);
  });
  return { rating, misses, time: percentile(times, 0.99) };
}
