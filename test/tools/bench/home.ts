import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from 'node-pty';
import { addDays } from '../../../src/base/dates.ts';
import { BIN, inScratch, interleavedMedians, median, printResult } from './measure.ts';
import { writeRecords } from './records.ts';

const ROUNDS = 15;
const PLAYER = 'Ann 7';

const envIn = (cwd) => ({ TERM: 'xterm-256color', MATCHBOX_HOME: join(cwd, 'home') });

/** A third of the games are from the course and a tenth are dailies. */
function facts(random) {
  const kind = random.below(30);
  const stars = random.below(4);
  if (kind < 10) return { stars, puzzle: 1 + random.below(20) };
  return kind < 13 ? { stars, day: addDays('2026-01-01', random.below(300)) } : {};
}

/**
 * Runs Matchbox in a pseudo-terminal, and types each answer once its prompt has come. It gives the
 * time until the last prompt, and on Linux the processor time, which a busy machine changes less.
 */
function timeUntil(args, cwd, steps): Promise<{ wall: number; cpu: number }> {
  const started = performance.now();
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: envIn(cwd),
    cols: 80,
    rows: 24,
  });
  const patience = setTimeout(() => child.kill(), 30_000);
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
    child.onExit(() => {
      clearTimeout(patience);
      if (times) resolve(times);
      else reject(new Error(`'${steps[step][0]}' never came: ${output}`));
    });
  });
}

function cpuOf(pid) {
  if (process.platform !== 'linux') return Number.NaN;
  return Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

/** A folder in which the player has left so many games, and whose records then hold so many. */
async function prepare(scratch, unfinished, records) {
  const cwd = join(scratch, `${unfinished}-${records}`);
  mkdirSync(cwd);
  const input = Array.from({ length: unfinished }, (_, at) => `seed s${at}\na0\n`).join('');
  const options = { cwd, env: envIn(cwd), input, maxBuffer: Infinity };
  execFileSync(process.execPath, [BIN, 'memory', '--name', PLAYER], options);
  await timeUntil(['--name', PLAYER], cwd, [['Go on', 'x\r']]);
  if (records !== undefined) writeRecords(join(cwd, 'records.txt'), records, facts);
  return cwd;
}

/** One run in a pipe, in which another player wins a small game. */
function timeShortGame(cwd) {
  const args = 'gridmatch --size 4x5 --symbols 3 --seed 1 --name Bob --records bob.txt'.split(' ');
  const started = performance.now();
  execFileSync(process.execPath, [BIN, ...args], {
    cwd,
    env: envIn(cwd),
    input: 'b1\na0\nc4\nd1\nd0\n',
  });
  return { milliseconds: performance.now() - started };
}

/** From the start to the home screen of a returning player who has a game to resume. */
export async function run() {
  await inScratch(async (scratch) => {
    const folders = {
      noRecords: await prepare(scratch, 1, 0),
      records: await prepare(scratch, 1, 10_000),
      oneGame: await prepare(scratch, 1, undefined),
      games: await prepare(scratch, 1000, undefined),
    };
    const times = Object.fromEntries(Object.keys(folders).map((name) => [name, []]));
    const steps = [
      ['your name', '\r'],
      ['Go on', 'x\r'],
    ];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, cwd] of Object.entries(folders))
        times[name].push(await timeUntil([], cwd, steps));
    }
    function compare(label, name, baseline, target) {
      const of = (which, key) => median(times[which].map((one) => one[key]));
      const ratio = (key) => `${(of(name, key) / of(baseline, key)).toFixed(2)}x`;
      printResult(label, ratio('wall'), target);
      if (process.platform === 'linux')
        printResult('  processor time of the main thread', ratio('cpu'));
    }
    compare('home screen with 10,000 records, against none', 'records', 'noRecords', 'at most 3x');
    compare('with 1,000 unfinished games, against one', 'games', 'oneGame', 'at most 1.5x');

    const empty = join(scratch, 'empty');
    mkdirSync(empty);
    const jobs = [folders.games, empty].map((cwd) => () => timeShortGame(cwd));
    const [crowded, alone] = interleavedMedians(jobs, ROUNDS);
    const label = "a short game with 1,000 games of another's, against none";
    printResult(label, `${(crowded / alone).toFixed(2)}x`, 'at most 1.5x');
  });
}
