// The full screen's home page, in a real pseudo-terminal of 80x24.
import { describe, expect, onTestFinished, test } from 'vitest';
import { fieldsOf } from '../../support/computer.ts';
import { recordsOf } from '../../support/deals.ts';
import { KEYS, openMatchbox } from '../../support/fullscreen/terminal.ts';
import { ON_WINDOWS, tempWorkspace } from '../../support/process.ts';

function workspace(games = []) {
  const place = tempWorkspace({ 'records.txt': recordsOf(games) });
  function open(args) {
    const screen = openMatchbox(`--fullscreen ${args}`.trim(), { cwd: place.cwd });
    onTestFinished(screen.close);
    return screen;
  }
  return { ...place, open };
}

describe.skipIf(ON_WINDOWS)("the full screen's home page", () => {
  test('Enter leads a newcomer to the first puzzle, and then back to it', async () => {
    const { open, read, matchbox } = workspace();
    const first = open('--record t.transcript');
    await first.until('your name');
    first.type('Ann\r');
    await first.until(/▶ Start +GridMatch, puzzle 1/);
    first.type('\r:a0\rx');
    expect(await first.exit()).toBe(0);
    const line = read('records.txt').trimEnd().split('\n').at(-1);
    expect(fieldsOf(line)).toMatchObject({ result: 'quit', puzzle: '1' });
    expect(read('t.transcript')).toContain('> puzzle gridmatch 1\n');
    expect((await matchbox('--script t.transcript', '')).exitCode).toBe(0);

    const second = open('');
    await second.until('Welcome back, Ann!');
    second.type('\r');
    await second.until(/▶ Go on +GridMatch, puzzle 1: 1 move.*\n.*Course.*\n.*Today/);
    second.type('\r');
    await second.until(/13 +(squares )?left|Left +13/i);
  });

  test('the next puzzle leads for a player who last won one', async () => {
    const screen = workspace([{ puzzle: 1, stars: 3 }]).open('--name Ann');
    await screen.until(/▶ Course +GridMatch, puzzle 2.*\n.*Today/);
    screen.type('\r');
    await screen.until(/Puzzle 2[\s\S]*Hint/);
  });

  test('it fits the window with many players, and counts those that are left out', async () => {
    const others = Array.from({ length: 300 }, (_, at) => ({
      name: `${'李'.repeat(at % 30)}P${at}`,
    }));
    const screen = workspace([{}, ...others]).open('--name Ann');
    await screen.until('x Exit');
    const text = screen.text();
    expect(text).toMatch(/More[\s\S]*Course[\s\S]*Today[\s\S]*Ann/);
    expect(Number(/(\d+) more/.exec(text)[1]) + text.match(/won 1 of 1/g).length).toBe(301);
  });

  test("it offers GridMatch's own game, its levels and its modes", async () => {
    const screen = workspace().open('--name Ann');
    await screen.until('▶ Start');
    screen.type(KEYS.right);
    await screen.until(/Play [\s\S]*Level 1[\s\S]*Level 6[\s\S]*Clearable[\s\S]*Samegame/);
  });

  test('under --no-assist it still leads to free play', async () => {
    const screen = workspace().open('--no-assist --name Ann');
    await screen.until('▶ Free play');
    screen.type('\r\r');
    await screen.until(/A +B +C|0 +1 +2/);
  });
});
