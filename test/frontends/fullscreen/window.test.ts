import { describe, expect, onTestFinished, test } from 'vitest';
import { fullScreen, squareAt } from '../../support/fullscreen/playing.ts';
import { clickAt, hoverAt, KEYS, openMatchbox } from '../../support/fullscreen/terminal.ts';
import { ON_WINDOWS, tempWorkspace } from '../../support/process.ts';

const BOARD = ['#@@@', '#+++', '#---'].join('\n');

const onBoard = (flags = '', env = {}) =>
  fullScreen(`gridmatch --board board.txt${flags}`, {
    cwd: tempWorkspace({ 'board.txt': BOARD }).cwd,
    env,
  });

describe.skipIf(ON_WINDOWS)('in a real terminal', () => {
  test('mouse reports, split or run together, are one click each', async () => {
    const screen = await onBoard();
    const bottom = squareAt(screen, { row: 2, column: 1 });
    const click = clickAt(bottom);
    // The hover's effect shows that the first piece has been read before the second is sent.
    screen.type(hoverAt(bottom) + click.slice(0, 6));
    await screen.until('[3]');
    screen.type(click.slice(6));
    await screen.until(/Left +9/);
    screen.type(click + click);
    await screen.until(/Move +4[\s\S]*Left +3/);
  });

  test('pastes, unknown sequences and clicks on nothing do nothing', async () => {
    const screen = await onBoard();
    const noise = ['\x1b[200~x\rr m\x1b[201~', '\x1b[99;99x', '\x1b]11;rgb:x\x07', '\x1bx'];
    screen.type(`${noise.join('')}${clickAt({ x: 0, y: 3 })}${KEYS.right}`);
    await screen.until(/A +# +\[3\]/);
    expect(screen.text()).toMatch(/Move +1/);
  });

  test('the terminal’s cursor is on the chosen square, and then in the text box', async () => {
    const screen = await onBoard();
    const { buffer } = screen.emulator;
    const cursor = () => ({ x: buffer.active.cursorX, y: buffer.active.cursorY });
    screen.type(KEYS.right + KEYS.down);
    await screen.until(/B +# +\[3\]/);
    const { x, y } = screen.find('[3]');
    expect(cursor()).toEqual({ x: x + 1, y });
    screen.type(':李 hi');
    await screen.until(' hi');
    expect(cursor()).toEqual({ ...screen.find(' hi'), x: screen.find('李').x + 5 });
  });

  test.each([
    [{ LANG: 'en_US.ISO-8859-1' }, false],
    [{ LANG: 'en_US.UTF-8', LC_ALL: 'ja_JP.eucJP' }, false],
    [{ LANG: 'ru_RU.KOI8-R', LC_CTYPE: 'de_DE.utf8@euro' }, true],
    [{ LANG: 'C' }, true],
  ])('in the locale %j, drawing beyond ASCII is %s', async (env, unicode) => {
    expect(/[\u0080-\uffff]/.test((await onBoard('', env)).output())).toBe(unicode);
  });

  test.each([
    [{}, '[48;2;'],
    [{ COLORTERM: '' }, '[48;5;'],
    [{ FORCE_COLOR: '1' }, '[40'],
  ])('with %j the colours have the depth that Node reports', async (env, code) => {
    expect((await onBoard('', env)).output()).toContain(code);
  });

  test('on a tall board, a row’s letter neither exits nor takes a hint', async () => {
    const screen = await fullScreen('gridmatch --size 26x4 --seed 7', { rows: 60 });
    for (const square of ['x1', 'Q2', 'i3', 'n0', 's1', 'm2', 'r3']) {
      screen.type(square);
      await screen.until(new RegExp(`Move or command[\\s\\S]*│ +${square.toLowerCase()} `));
      screen.type('\x15\r');
    }
    screen.type('qq');
    expect(await screen.exit()).toBe(0);
  });

  test('a resize redraws, and a small window is told the size that it needs', async () => {
    const screen = await fullScreen('gridmatch --seed 7');
    const widthOfBoard = () =>
      squareAt(screen, { row: 0, column: 9 }).x - squareAt(screen, { row: 0, column: 0 }).x;
    const before = widthOfBoard();
    screen.resize(50, 12);
    await screen.until(/needs a window of 80x24\.\s+Yours is 50x12/);
    expect(screen.text()).not.toContain('Move');
    screen.resize(130, 40);
    await screen.until(() => screen.lines()[39].includes('Exit') && /Move/.test(screen.text()));
    expect(widthOfBoard()).toBeGreaterThan(before);
  });

  test('line mode hands over in mid-game, and a save comes back', async () => {
    const screen = openMatchbox('gridmatch --seed 7 --name Ann', tempWorkspace());
    onTestFinished(screen.close);
    await screen.until('-->');
    screen.type('f0\r');
    await screen.until('2. Enter');
    screen.type('fullscreen\r');
    await screen.until(/Left +77[\s\S]*Par +\d/);
    screen.type('Smy game\r');
    await screen.until('Saved to my game');
    screen.type('u');
    await screen.until(/Left +80/);
    await screen.click('More');
    screen.type('<my game\r');
    await screen.until(/Left +77/);
  });

  test('a name is edited on the start screen, and a wide one keeps the layout', async () => {
    const screen = await fullScreen('--seed 7');
    await screen.click('guest');
    screen.type('李雷x\x7f\r');
    await screen.until('Welcome, 李雷!');
    screen.type('\t\t\tkkkk\r');
    await screen.until('Slips left');
    expect(screen.find('李雷')).toEqual({ x: 75, y: 0 });
  });

  test('with --ascii and no colour, nothing else is written', async () => {
    const screen = await fullScreen('--seed 7 --ascii --no-color');
    for (const game of ['1', '2 5', '3 4']) {
      screen.type(`:${game}\ri\r?`);
      await screen.until('Close');
      screen.type('\rm');
      await screen.until('Back');
    }
    expect(screen.output()).toMatch(/^[^\u0080-\uffff]*$/);
    const codes = screen
      .output()
      .match(/(?<=\[)[\d;]+(?=m)/g)
      .flatMap((code) => code.split(';'));
    expect(new Set(codes)).toEqual(new Set(['1', '22', '7', '27']));
  });
});
