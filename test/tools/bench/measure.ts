import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../../dist/matchbox.js', import.meta.url));

/** Loaded before the program, to report its peak memory as it ends. */
const REPORT_MEMORY = `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Processor time, because a 99th percentile of wall time shows only how busy the machine is. */
const REPORT_TIME = `process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  require('fs').writeSync(3, String(user + system));
});`;

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs `use` in a new folder that is removed afterwards. */
export async function inScratch(use) {
  const folder = mkdtempSync(join(tmpdir(), 'matchbox-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** One run of Node: its wall time in milliseconds, exit status and error output. */
export function timeNode(
  args,
  { cwd, inputFile = undefined, input = '', stdout = 'ignore', status = 0 },
) {
  const stdin = inputFile ? openSync(join(cwd, inputFile), 'r') : 'pipe';
  const env = { ...process.env, MATCHBOX_RECORDS: '', MATCHBOX_NAME: '', NODE_OPTIONS: '' };
  const started = performance.now();
  const result = spawnSync(process.execPath, args, {
    cwd,
    env,
    input: inputFile ? undefined : input,
    stdio: [stdin, stdout, 'pipe', 'pipe'],
    maxBuffer: Infinity,
    encoding: 'utf8',
  });
  const milliseconds = performance.now() - started;
  if (inputFile) closeSync(stdin);
  if (result.status !== status)
    throw new Error(`node ${args.join(' ')} gave ${result.status}: ${result.stderr}`);
  return { milliseconds, errors: result.stderr, extra: result.output[3] };
}

/** Gives a function that runs Node and gives the processor time in milliseconds. It types `x` by default. */
export function processorTimer(cwd) {
  writeFileSync(join(cwd, 'time.cjs'), REPORT_TIME);
  return (args, streams = { input: 'x\n' }) =>
    Number(timeNode(['--require', './time.cjs', ...args], { cwd, ...streams }).extra) / 1000;
}

/** One run of Matchbox, with its peak memory in MB. */
export function timeWithMemory(args, options, nodeFlags = []) {
  const preload = join(options.cwd, 'memory.cjs');
  writeFileSync(preload, REPORT_MEMORY);
  const run = timeNode([...nodeFlags, '--require', preload, BIN, ...args], options);
  return { ...run, megabytes: Number(run.extra) / 1024 };
}

/** The median time of each job. They take turns, so a busy spell slows them all alike. */
export function interleavedMedians(jobs, rounds) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, job] of jobs.entries()) times[at].push(job().milliseconds);
  }
  return times.map(median);
}

export function printResult(label, value, target = '') {
  console.log(`  ${label.padEnd(58)} ${value.padStart(9)}  ${target}`.trimEnd());
}
