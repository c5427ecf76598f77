import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { ok } from '../../../src/base/result.ts';
import { resolved } from '../../../src/base/task.ts';
import { playFullScreen } from '../../../src/frontends/fullscreen/run.ts';
import { GAMES } from '../../../src/games/registry.ts';
import type { RawModeHandlers } from '../../../src/io/world.ts';
import { createRunner } from '../../../src/session/runner.ts';
import { openStore } from '../../../src/store/store.ts';
import { PAGE_DIALOGS } from '../../../src/tracks/dialogs.ts';
import { CATALOGUE } from '../../../src/tracks/registry.ts';
import { createOverlay } from '../../../src/transcript/overlay-files.ts';
import { createVirtualWorld } from '../../../src/transcript/virtual-world.ts';
import { clickAt } from './terminal.ts';

/** A game with no scene: put out three lamps. Its hint searches until `ready` says so. */
export function lamps(id, ready = () => true) {
  return {
    info: {
      id,
      title: `Lamps ${id}`,
      summary: 'put them out',
      options: [],
    },
    rules: {
      parseOptions: () => ok({}),
      variant: () => 'three',
      settingsOf: () => ({}),
      deal: () => [1, 2, 3],
      parseMove: ([word]) =>
        /^[1-3]$/.test(word) ? ok({ move: Number(word), used: 1 }) : undefined,
      formatMove: String,
      play: (lit, lamp) => ok({ state: lit.filter((other) => other !== lamp), events: [lamp] }),
      legalMoves: (lit) => lit,
      isOver: (lit) => lit.length === 0,
      observe: (lit) => ({ lit }),
      measure: (lit) => lit.length,
      metric: () => ({ best: 'lowest', countsLosses: false }),
    },
    analysis: {
      outcome: () => resolved({ won: true }),
      *hint({ state }) {
        while (!ready()) yield;
        return { move: state.at(-1) };
      },
    },
    text: {
      instructions: () => 'Put out every lamp.',
      guide: () => 'Put out every lamp.',
      board: (lit) => [lit.flatMap((lamp) => [{ text: `(lamp ${lamp})`, target: `${lamp}` }, ' '])],
      moveHelp: () => [['1', 'put out lamp 1']],
      prompt: () => 'Which lamp?',
      stats: (lit) => [['Lit', `${lit.length}`]],
      measure: String,
      move: ({ events }) => ({ message: `Out: ${events[0]}.` }),
      hint: () => 'Try the last.',
      outcome: () => 'All dark.',
    },
  };
}

/** The full screen in this process, at 80x24, on a clock that moves only when it is told to. */
export function open(games = GAMES, looks = {}) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const stopper = new AbortController();
  const output = { write: (text) => emulator.write(text), drained: async () => undefined };
  let now = 0;
  let size = { columns: 80, rows: 24 };
  let holder: RawModeHandlers;
  let stamp = '2026-01-01 12:00:00';
  const clock = { now: () => now, stamp: () => stamp, tick() {} };
  const stage = { files: createOverlay(), clock, stop: stopper.signal, output, errors: output };
  const terminal = {
    size: () => size,
    colourDepth: () => 24,
    hold(given) {
      holder = given;
      return { release() {}, interrupt: () => stopper.abort('SIGINT') };
    },
  };
  const world = { ...createVirtualWorld(stage), terminal };
  const host = createRunner(
    {
      ...CATALOGUE,
      games,
      player: 'Ann',
      stage: 'menu',
      seed: '7',
      interactive: true,
      hasFullScreen: true,
    },
    { clock, store: openStore(world, { games }) },
  );
  const display = { colour: true, ascii: false, animated: false, ...looks };
  // A random click may ask for the line mode.
  const play = () =>
    playFullScreen(host, world, { ...display, pageDialogs: PAGE_DIALOGS }).then((end) =>
      end === 'switch' ? play() : end,
    );
  const ended = play();
  onTestFinished(() => stopper.abort());

  const lines = () =>
    Array.from({ length: 24 }, (_, y) => emulator.buffer.active.getLine(y).translateToString());
  const text = () => lines().join('\n');
  const until = (wanted) =>
    vi.waitFor(() => expect(text()).toMatch(wanted), { interval: 1, timeout: 30_000 });
  const type = (keys) => holder.read(Buffer.from(keys));
  return {
    ended,
    modes: () => emulator.modes,
    text,
    /** The lines that a selection would give: a row that the terminal wrapped goes on from the last. */
    selectable: () =>
      lines()
        .map((line, y) => (emulator.buffer.active.getLine(y).isWrapped ? line : `\n${line}`))
        .join('')
        .split('\n')
        .map((line) => line.trimEnd()),
    until,
    type,
    /** Waits until the input so far has been played and drawn. It must start no search. */
    async settle() {
      for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
      await new Promise((resolve) => emulator.write('', resolve));
    },
    async click(wanted) {
      await until(wanted);
      const y = lines().findLastIndex((line) => line.includes(wanted));
      type(clickAt({ x: lines()[y].indexOf(wanted), y }));
    },
    resize(columns, rows) {
      size = { columns, rows };
      holder.onRedrawNeeded();
    },
    setStamp(to) {
      stamp = to;
    },
    pass(milliseconds) {
      now += milliseconds;
      holder.onRedrawNeeded();
    },
  };
}
