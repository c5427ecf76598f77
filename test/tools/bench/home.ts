import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from 'node-pty';
import { addDays } from '../../../src/base/dates.ts';
import { BIN, inScratch, median, printResult } from './measure.ts';
import { writeRecords } from './records.ts';

const RECORDS = 100_000;
const ROUNDS = 11;

/** A third of the games are from the course and a tenth are dailies. */
function facts(random) {
  const kind = random.below(30);
  const stars = random.below(4);
  if (kind < 10) return { stars, puzzle: 1 + random.below(20) };
  return kind < 13 ? { stars, day: addDays('2026-01-01', random.below(300)) } : {};
}

/**
 * Runs Node in a pseudo-terminal, and types each answer once its prompt has come. It gives the time
 * until the last prompt, and on Linux the processor time, which a busy machine changes less.
 */
function timeUntil(args, cwd, steps): Promise<{ wall: number; cpu: number }> {
  const env = { PATH: process.env.PATH, TERM: 'xterm-256color', MATCHBOX_HOME: join(cwd, 'home') };
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd, env, cols: 80, rows: 24 });
  let [output, step, times] = ['', 0, undefined];
  child.onData((more) => {
    output += more;
    const [prompt, answer] = steps[step] ?? [];
    if (prompt === undefined || !output.includes(prompt)) return;
    if (++step === steps.length)
      times = { wall: performance.now() - started, cpu: cpuOf(child.pid) };
    output = '';
    child.write(answer);
  });
  return new Promise((resolve, reject) => {
    child.onExit(() => (times ? resolve(times) : reject(new Error(`It ended early: ${output}`))));
  });
}

function cpuOf(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

/** From the start to the home screen of a returning player who has a game to resume. */
export async function run() {
  await inScratch(async (cwd) => {
    writeRecords(join(cwd, 'records.txt'), RECORDS, facts);
    const game = [BIN, 'memory', '--name', 'Ann 7'];
    await timeUntil(game, cwd, [['-->', 'a0 x\r']]);

    const start = (flag, leave) => () =>
      timeUntil([BIN, flag], cwd, [
        ['your name', '\r'],
        ['Go on', leave],
      ]);
    const wait = 'fs.writeSync(1, "ready"); fs.readSync(0, Buffer.alloc(1))';
    const jobs = {
      bare: () => timeUntil(['-e', wait], cwd, [['ready', '\r']]),
      'home screen with 100,000 records, in the line mode': start('--lines', 'x\r'),
      'the same in the full screen': start('--fullscreen', 'x'),
      'the first start after another program changed the records': () => {
        utimesSync(join(cwd, 'records.txt'), new Date(), new Date());
        return start('--lines', 'x\r')();
      },
    };
    const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, job] of Object.entries(jobs)) times[name].push(await job());
    }
    const of = (name, key) => median(times[name].map((one) => one[key]));
    const ratio = (name, key) => `${(of(name, key) / of('bare', key)).toFixed(2)}x`;
    printResult('bare Node in a pseudo-terminal', `${of('bare', 'wall').toFixed(0)} ms`);
    for (const name of Object.keys(jobs).slice(1)) {
      printResult(name, ratio(name, 'wall'), 'at most 4x');
      if (process.platform === 'linux')
        printResult('  processor time of the main thread', ratio(name, 'cpu'));
    }
  });
}
