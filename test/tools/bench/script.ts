import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  BIN,
  inScratch,
  interleavedMedians,
  median,
  printResult,
  timeNode,
  timeWithMemory,
} from './measure.ts';

const TRANSCRIPTS = 200;
const GAMES = {
  gridmatch: ['a0', 'h5', 'x'],
  colourcode: ['1', '2', 'x'],
  memory: ['a0', 'a1', 'x'],
};

export async function run() {
  await inScratch(replaying);
  await inScratch(piping);
}

function replaying(cwd) {
  mkdirSync(join(cwd, 'tests'));
  const runs = Array.from({ length: TRANSCRIPTS }, (_, seed) => {
    const [game, moves] = Object.entries(GAMES)[seed % 3];
    const lines = [`$ matchbox ${game} --seed ${seed}`, ...moves.map((move) => `> ${move}`)];
    writeFileSync(join(cwd, 'tests', `${seed}.transcript`), `${lines.join('\n')}\n`);
    return () =>
      timeNode([BIN, game, '--seed', String(seed)], { cwd, input: `${moves.join('\n')}\n` });
  });
  timeNode([BIN, '--script', 'tests', '--update'], { cwd });
  const apart = runs.reduce((total, start) => total + start().milliseconds, 0);
  const [together] = interleavedMedians([() => timeNode([BIN, '--script', 'tests'], { cwd })], 7);
  printResult(
    `${TRANSCRIPTS} transcripts, against a process for each`,
    `${(apart / together).toFixed(1)}x`,
    'at least 20x faster',
  );
}

/** Moves, undos, redos and refusals. Most of the moves stay, so the history grows all the way. */
function piping(cwd) {
  const cycles = {
    gridmatch: [
      ['gridmatch', '--seed', '1'],
      ['a0', 'd4', 'h5', 'undo', 'redo', 'z99', 'undo', 'undo', 'undo', 'hnit'],
    ],
    colourcode: [
      ['colourcode', '--seed', '1'],
      ['1', '2', 'lift', 'undo', 'redo', '9', 'lift', '3', 'lift', 'hnit'],
    ],
    memory: [
      ['memory', '--seed', '1', '--level', '4', '--rules', 'classic'],
      ['a0', 'a1', 'b0', 'undo', 'redo', 'b1', 'z99', 'c0', 'c1', 'hnit'],
    ],
  };
  for (const [game, [args, cycle]] of Object.entries(cycles)) {
    const [few, many] = [10_000, 100_000].map((commands) => {
      writeFileSync(
        join(cwd, 'moves.txt'),
        `${cycle.join('\n')}\n`.repeat(commands / cycle.length),
      );
      const runs = [1, 2, 3].map(() => timeWithMemory(args, { cwd, inputFile: 'moves.txt' }));
      return {
        time: median(runs.map((one) => one.milliseconds)),
        peak: Math.max(...runs.map((one) => one.megabytes)),
      };
    });
    printResult(
      `100,000 piped ${game} commands, against 10,000`,
      `${(many.time / few.time).toFixed(1)}x`,
      'at most 11x',
    );
    printResult('  peak memory', `${many.peak.toFixed(0)} MB`, 'under 200 MB');
  }
}
