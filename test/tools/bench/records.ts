import { appendFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../../src/base/limits.ts';
import { createRandom } from '../../../src/base/random.ts';
import { OUTCOMES } from '../../../src/ledger/record.ts';
import { formatRow, HEADER } from '../../../src/store/records/format.ts';
import { inScratch, interleavedMedians, printResult, timeNode, timeWithMemory } from './measure.ts';

const PLAYERS = 500;
const BLOCK = 10_000;

export async function run() {
  await inScratch(growth);
  await inScratch(limits);
}

/** The same 10,000 games over and over, each time with new seeds and tries. */
export function writeRecords(path, games, facts = (_random) => ({})) {
  const random = createRandom('bench');
  const levels = [
    ['gridmatch', '8x10'],
    ['colourcode', 'level 2'],
    ['memory', 'level 3'],
  ];
  const block = Array.from({ length: BLOCK }, (_, at) => {
    const [game, options] = random.pick(levels);
    const id = `BLOCK${at.toString(36).padStart(3, '0')}`;
    return formatRow({
      when: '2026-01-01 12:00:00',
      name: `${random.pick(['Ann', 'Zoë'])} ${random.below(PLAYERS / 2)}`,
      game,
      options,
      seed: `s${id}`,
      result: random.pick(OUTCOMES),
      moves: random.below(40),
      measure: random.below(30),
      seconds: random.below(600),
      assisted: random.below(5) === 0,
      try: `attempt${id}`,
      ...facts(random),
    });
  }).join('\n');
  writeFileSync(path, HEADER);
  for (let at = 0; at < games / BLOCK; at++)
    appendFileSync(path, `${block.replaceAll('BLOCK', String(at).padStart(2, '0'))}\n`);
}

/** A whole run in which one of the players wins a small board. */
function growth(cwd) {
  const args = ['gridmatch', '--size', '4x5', '--symbols', '3', '--seed', '1', '--name', 'Ann 7'];
  const options = { cwd, input: 'b1 a0 c4 d1 d0\n' };
  const cases = { 'of 500 players': () => ({}), "all the player's own": () => ({ name: 'Ann 7' }) };
  for (const [whose, facts] of Object.entries(cases)) {
    const runs = [100_000, 1_000_000].map((games) => {
      writeRecords(join(cwd, `${games}.txt`), games, facts);
      return () => timeWithMemory([...args, '--records', `${games}.txt`], options);
    });
    const [many, million] = interleavedMedians(runs, 3);
    printResult(
      `a win with a million records ${whose}`,
      `${(million / many).toFixed(1)}x`,
      'at most 11x the time with 100,000',
    );
    printResult('  peak memory', `${runs[1]().megabytes.toFixed(0)} MB`, 'under 300 MB');
  }
}

/** Each limit is passed with a 256 MB heap, and the refusal must be the one that names it. */
function limits(cwd) {
  const sized = (name, bytes) => {
    writeFileSync(join(cwd, name), '');
    truncateSync(join(cwd, name), bytes);
    return name;
  };
  const written = (name, text) => {
    writeFileSync(join(cwd, name), text);
    return name;
  };
  const cases = {
    'a name': [['memory', '--name', 'n'.repeat(10_000)], /at most 40/],
    'a seed': [['memory', '--seed', 's'.repeat(10_000)], /at most 100/],
    'a board': [['solve', written('wide.txt', `${'@'.repeat(900_000)}\n`.repeat(8))], /too large/],
    'a board file': [['solve', sized('big.txt', LIMITS.boardFileBytes + 1)], /limit of 8 MB/],
    'a save': [['--load', sized('big.save', LIMITS.saveBytes + 1)], /limit of 1 MB/],
    'a transcript': [
      ['--script', sized('big.transcript', LIMITS.transcriptBytes + 1)],
      /limit of 16 MB/,
    ],
    'lines in a file': [
      ['--script', written('long.transcript', '\n'.repeat(LIMITS.transcriptBytes))],
      /limit of \d+ lines/,
    ],
    'a records file': [
      ['records', '--records', sized('records.big', LIMITS.recordsBytes + 1)],
      /limit of 256 MB/,
    ],
  };
  const heap = ['--max-old-space-size=256'];
  const runs = Object.entries(cases).map(([what, [args, expected]]) => {
    const refusal = timeWithMemory(args, { cwd, status: 2 }, heap);
    if (!expected.test(refusal.errors))
      throw new Error(`${what} was refused with: ${refusal.errors}`);
    return refusal;
  });
  const line = timeWithMemory(
    ['gridmatch'],
    { cwd, inputFile: written('line.txt', 'a'.repeat(100 * 2 ** 20)) },
    heap,
  );
  const [bare] = interleavedMedians([() => timeNode(['-e', '0'], { cwd })], 11);
  const worst = (key) => Math.max(...[...runs, line].map((one) => one[key]));
  printResult(
    'slowest refusal past a limit, against node -e 0',
    `${(worst('milliseconds') / bare).toFixed(1)}x`,
  );
  printResult('  peak memory, with a heap of 256 MB', `${worst('megabytes').toFixed(0)} MB`);
}
