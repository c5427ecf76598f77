import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { describe, expect, it } from 'vitest';
import { boardFromRows } from '../../src/board/board.ts';
import { initialPosition } from '../../src/board/rules.ts';
import { OrderedResults } from '../../src/workbench/solve/ordered-results.ts';
import { runSolve } from '../../src/workbench/solve/solve-all.ts';
import { playOut, randomStart, squareNamed } from '../support/solver/boards.ts';

const WORKER = readFileSync(new URL('../../dist/command/worker.js', import.meta.url), 'utf8');

const SMALL = [
  boardFromRows(['aab', 'abb']),
  boardFromRows(['ab', 'ba']),
  boardFromRows(['é..', '李李李']),
];
const randomBoards = (count, ...size) =>
  Array.from({ length: count }, (_, seed) => randomStart(seed, 'standard', ...size).board);

/** Runs the command. With `worker` the world has threads, which run that source. */
async function run(
  request,
  { worker = undefined, terminal = false, now = () => 0, stop = new AbortController() } = {},
) {
  const seen = { output: '', errors: '', screen: '', workers: 0 };
  const stream = (name, isTerminal) => ({
    isTerminal,
    drained: async () => {},
    write(text) {
      seen[name] += text;
      seen.screen += text;
    },
  });
  const start = async () => {
    seen.workers++;
    return new Worker(worker, { eval: true });
  };
  const world = {
    output: stream('output', false),
    errors: stream('errors', terminal),
    clock: { now },
    stop: stop.signal,
    threads: worker && { cores: 2, start },
  };
  const status = await runSolve(
    { rules: 'standard', json: true, showsProgress: terminal, ...request },
    world,
  );
  return { ...seen, status };
}

function expectLegal({ boards, rules = 'standard' }, output) {
  const answers = output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  answers.forEach(({ left, score, moves }, at) => {
    expect(playOut(initialPosition(boards[at], rules), moves.map(squareNamed))).toEqual({
      left,
      score,
    });
  });
  return answers;
}

describe('matchbox solve', () => {
  it('prints each answer and the totals', async () => {
    expect(await run({ boards: SMALL, json: false })).toMatchObject({
      status: 0,
      errors: '',
      output: [
        'Board 1: 0 squares left, the best there is.',
        '  a0 a1',
        'Board 2: 4 squares left, the best there is.',
        '  There is no move.',
        'Board 3: 1 square left, the best there is.',
        '  b0',
        '',
        '3 boards: 3 proven, 1 cleared, 5 squares left in all.',
        '',
      ].join('\n'),
    });
  });

  it('prints one object a board', async () => {
    const { output } = await run({ boards: SMALL.slice(1), rules: 'samegame' });
    expect(output).toBe(
      '{"left":4,"score":0,"proven":true,"moves":[]}\n' +
        '{"left":1,"score":0,"proven":true,"moves":["b0"]}\n',
    );
  });

  it('turns seconds into a count where there is no clock, and fits 80 columns', async () => {
    const request = {
      boards: randomBoards(1, 15, 15, 5),
      rules: 'samegame',
      seconds: 0.02,
      json: false,
    };
    const { output } = await run(request);
    expect(output).toMatch(/^Board 1: score \d+ with \d+ squares? left, the best found\.\n/);
    expect(Math.max(...output.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    expect((await run(request)).output).toBe(output);
  });

  it('gives the same answers on any number of threads, and starts none that would idle', async () => {
    const boards = randomBoards(12, 8, 10, 4);
    const one = await run({ boards, threads: 1 }, { worker: WORKER });
    const three = await run({ boards, threads: 3 }, { worker: WORKER });
    const single = await run({ boards: SMALL.slice(0, 1) }, { worker: WORKER });
    expect(expectLegal({ boards }, one.output)).toHaveLength(12);
    expect(three.output).toBe(one.output);
    expect([one.workers, three.workers, single.workers]).toEqual([0, 2, 0]);
  });

  it('puts every thread on each board when given a time', async () => {
    const request = { boards: randomBoards(2, 15, 15, 5), rules: 'samegame', seconds: 0.03 };
    const { output, workers } = await run(request, { worker: WORKER, now: Date.now });
    expect(expectLegal(request, output)).toHaveLength(2);
    expect(workers).toBe(1);
  });

  it('does not wait out the time once a board is proven', async () => {
    const { output } = await run({ boards: SMALL, seconds: 86_400 }, { worker: WORKER });
    expect(expectLegal({ boards: SMALL }, output).map(({ left }) => left)).toEqual([0, 4, 1]);
  });

  it('prints the best so far when stopped', async () => {
    const request = { boards: randomBoards(3, 15, 15, 5), rules: 'samegame', seconds: 86_400 };
    const stop = new AbortController();
    const running = run(request, { worker: WORKER, now: Date.now, stop });
    // The main thread does one slice of work in each turn of the event loop.
    for (let turn = 0; turn < 20; turn++) await setImmediate();
    stop.abort('SIGINT');
    const { output } = await running;
    expect(expectLegal(request, output)).toMatchObject([{ proven: false }]);
  });

  it('fails, and does not hang, if a worker does', async () => {
    const request = { boards: randomBoards(1, 15, 15, 5), rules: 'samegame', seconds: 0.01 };
    const worker = 'throw new Error("out of memory")';
    await expect(run(request, { worker, now: Date.now })).rejects.toThrow('out of memory');
  });

  it('shows the best so far and the time left', async () => {
    let time = 0;
    const request = {
      boards: randomBoards(2, 15, 15, 5),
      rules: 'samegame',
      seconds: 60,
      threads: 1,
    };
    const { errors } = await run(request, {
      worker: WORKER,
      terminal: true,
      now: () => (time += 1000),
    });
    expect(errors).toMatch(/board 1 of 2, best \d+, 1:\d\d left/);
    expect(errors).toMatch(/board 2 of 2, best \d+, 0:\d\d left/);
  });

  it('shows a bar on a terminal, and leaves no trace of it', async () => {
    const { output, errors, screen } = await run(
      { boards: SMALL, json: false },
      { terminal: true },
    );
    const shown = (line) => line.split('\r').reduce((old, text) => text + old.slice(text.length));
    expect(errors).toContain(`[${'#'.repeat(6)}${'.'.repeat(14)}] board 2 of 3`);
    expect(screen.split('\n').map((line) => shown(line).trimEnd())).toEqual(output.split('\n'));
  });
});

describe('results', () => {
  const found = (score, proven = false) => ({ left: 1, score, proven, moves: [] });

  it('wait for earlier boards and for every thread, and keep the best', () => {
    const results = new OrderedResults('samegame', 2);
    results.add({ index: 1, plan: found(5, true), last: true });
    results.add({ index: 1, plan: found(5), last: true });
    results.add({ index: 0, plan: found(9), last: true });
    expect([...results.take('final')]).toEqual([]);
    results.add({ index: 0, plan: found(7), last: true });
    expect([...results.take('final')]).toEqual([found(9), found(5, true)]);
  });
});
