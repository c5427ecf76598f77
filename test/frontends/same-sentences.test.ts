// The same inputs at a pseudo-terminal, through a pipe with -i, and in a transcript.
import xterm from '@xterm/headless';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMatchbox } from '../support/fullscreen/terminal.ts';
import { SMALL } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace, watch } from '../support/process.ts';

const PROMPT = '-->';

/** A reply's lines, less times and dates, par while it is sought, and the offer of the full screen. */
function sentencesOf(text) {
  return text
    .replace(/'fullscreen'[^,.]*, |^To play with the mouse.*/gm, '')
    .split('\n')
    .map((line) => line.trimEnd().replace(/\b\d+:\d\d\b|\d{4}-\d\d-\d\d/g, 'TIME'))
    .filter((line) => line !== '' && !/^Par: (\d+|\.\.\.)$/.test(line));
}

/** All that an emulator holds, the lines that have scrolled away included. */
function contentsOf({ buffer: { active } }) {
  const rows = Array.from({ length: active.length }, (_, y) => active.getLine(y));
  return rows.map((row) => (row.isWrapped ? '' : '\n') + row.translateToString()).join('');
}

/** What there is to read at each prompt. */
async function atTerminal(args, inputs) {
  const screen = openMatchbox(args, { cwd: tempWorkspace().cwd, env: { NO_COLOR: '1' } });
  onTestFinished(screen.close);
  const prompts = () => screen.output().split(PROMPT).length;
  const views = [];
  let seen = 1;
  for (const line of inputs) {
    await screen.until(() => prompts() > seen && screen.text().trimEnd().endsWith(PROMPT));
    views.push(sentencesOf(contentsOf(screen.emulator)));
    seen = prompts();
    screen.type(`${line}\r`);
  }
  expect(await screen.exit()).toBe(0);
  return views;
}

/** As in Git Bash, where the window itself shows what is typed. */
async function throughPipe(args, inputs) {
  const emulator = new xterm.Terminal({ cols: 80, convertEol: true, allowProposedApi: true });
  const show = (text) => new Promise<void>((resolve) => emulator.write(text, resolve));
  const run = tempWorkspace().matchbox(`${args} -i`);
  const output = watch(run.stdout);
  const views = [];
  for (const line of inputs) {
    await show(await output.until(`${PROMPT} `));
    views.push(sentencesOf(contentsOf(emulator)));
    await show(`${line}\n`);
    run.stdin.write(`${line}\n`);
  }
  expect(await run).toMatchObject({ exitCode: 0, stderr: '' });
  return views;
}

/** What is printed before each input. */
async function inTranscript(args, inputs) {
  const typed = inputs.map((line) => `> ${line}\n`).join('');
  const { matchbox, read } = tempWorkspace({ 't.transcript': `$ matchbox ${args} -i\n${typed}` });
  await matchbox('--script t.transcript --update', '');
  expect(read('t.transcript')).not.toContain('\x1b');
  const replies = read('t.transcript')
    .split(/^[$>].*\n/m)
    .slice(1, -1);
  return replies.map((reply) => sentencesOf(reply.replace(/^ {2}/gm, '').replace(/-->.*/, PROMPT)));
}

describe.skipIf(ON_WINDOWS)('the same inputs get the same sentences', () => {
  test.each([
    [SMALL, ['banana', 'a1', 'a0 c4 d1 c3', 'review', 'again', 'b1', 'hint', 'a0 c4 d1 d0', '']],
    ['colourcode --puzzle 1', ['9', '3 2', '2', 'undo', 'hint', '2 3', '', 'course']],
    ['memory --seed 7', ['a0', 'a0', 'a1', 'b2', 'menu', 'back', 'a1 a2 b0 b1', 'records', '']],
  ])('in %s', async (args, lines) => {
    const inputs = ['Ann', ...lines, 'x'];
    const terminal = await atTerminal(args, inputs);
    expect(terminal.at(-1).join('\n')).toMatch(/star/);
    expect(await throughPipe(args, inputs)).toEqual(terminal);
    const replies = await inTranscript(args, inputs);
    expect(replies).toHaveLength(inputs.length);
    // A terminal erases cards, so each reply is compared with the foot of the screen at that time.
    expect(replies).toEqual(terminal.map((view, at) => view.slice(-replies[at].length)));
  });
});
