// Answers as people and language models write them.
import { describe, expect, test } from 'vitest';
import { CLEARING, jsonReplies, runInMemory, SMALL } from '../support/in-memory.ts';
import { objects, verify } from '../support/verifying.ts';

const deal = async (count) =>
  (await runInMemory(`deal --size 4x5 --symbols 3 --seed 1 --count ${count}`)).out;
const [ONE, THREE] = [await deal(1), await deal(3)];
const SOLVED = await jsonReplies('solve -', THREE.split('\n'));
const [A, B, C] = SOLVED.map(({ moves }) => moves.join(' '));
const [JSON_A, JSON_B, JSON_C] = SOLVED.map(({ moves }) => JSON.stringify({ moves }));

/** A letter for each board: finished, unfinished or illegal. Then the exit status. */
async function grade(boards, answers, flags = '') {
  const { out, status } = await verify(boards, answers, `--json ${flags}`);
  const letters = objects(out).map(({ finished, illegal }) =>
    finished ? 'F' : illegal ? 'I' : 'U',
  );
  return letters.join('') + status;
}

describe('decoration is passed over', () => {
  const FORMS = {
    'a code fence': (moves) => `\`\`\`text\n${moves.join(' ')}\n\`\`\``,
    bold: (moves) => `**${moves.join(' ')}**`,
    'code spans': (moves) => moves.map((move) => `\`${move}\``).join(', '),
    'a full stop': (moves) => `${moves.join(', ')}.`,
    'a numbered list': (moves) => moves.map((move, at) => `${at + 1}. ${move}`).join('\n'),
    'a loose list': (moves) => moves.map((move, at) => `${at + 1}) **${move}**`).join('\n\n'),
    'a list on one line': (moves) => moves.map((move, at) => `${at + 1}. ${move}`).join(' '),
    'named steps': (moves) => moves.map((move, at) => `Move ${at + 1}: ${move}`).join('\n'),
    bullets: (moves) => moves.map((move) => `- ${move}`).join('\n'),
    brackets: (moves) => moves.map((move) => `[${move}]`).join(' '),
    'split squares': (moves) => moves.map(([row, column]) => `(${row}, ${column})`).join(' '),
    arrows: (moves) => moves.join(' -> '),
    'tight arrows': (moves) => moves.join('→'),
    'a quotation': (moves) => `> ${moves.join(' ')}`,
    'a label': (moves) => `**Final answer:** ${moves.join(' ')}`,
    'a title': (moves) => `My answer\n${moves.join(' ')}`,
    'a lead-in': (moves) => `Here is my solution:\n\n${moves.join(' ')}`,
    tags: (moves) => `<answer>\n${moves.join(' ')}\n</answer>`,
    LaTeX: (moves) => `$\\boxed{${moves.join(' \\to ')}}$`,
    'a JSON array': (moves) => JSON.stringify(moves),
    'a Python list': (moves) => `['${moves.join("', '")}']`,
    'indented JSON in a fence': (moves) =>
      `\`\`\`json\n${JSON.stringify({ moves }, null, 2)}\n\`\`\``,
  };

  test.each(Object.entries(FORMS))('%s', async (_, form) => {
    const answers = SOLVED.map(({ moves }) => form(moves));
    expect(await grade(ONE, answers[0])).toBe('F0');
    expect(await grade(THREE, answers.join('\n\n'))).toBe('FFF0');
    const headed = answers.map((answer, at) => `**Board ${at + 1}:**\n${answer}`);
    expect(await grade(THREE, `Answers\n\n${headed.join('\n\n')}\n\nGood luck!`)).toBe('FFF0');
  });

  test.each(Object.entries(FORMS))('%s hides no word that is not a move', async (_, form) => {
    const answers = SOLVED.map(({ moves }, at) =>
      form(at === 1 ? moves.toSpliced(1, 0, 'oops') : moves),
    );
    expect(await grade(THREE, answers.join('\n\n'))).toBe('FIF1');
  });
});

test.each([
  'B1 A0 C4 D1 D0',
  '1b,0a;4c 1 d d 0',
  'ｂ１、ａ０，ｃ４；Ｄ１　ｄ ０',
  'b01\ta00\u00a0c4 d1 d0',
])('what play accepts, verify accepts: %s', async (line) => {
  expect((await jsonReplies(SMALL, [line])).at(-1).status).toBe('won');
  expect(await grade(ONE, line)).toBe('F0');
});

test.each([
  ['a line each', `${A}\n${B}\n${C}`, 'FFF0'],
  ['a numbered line each', `1. ${A}\n2. ${B}\n3. ${C}`, 'FFF0'],
  ['a line each, under a title', `Answers\n${A}\n${B}\n${C}`, 'FFF0'],
  ['a line each, under a title that stands apart', `Answers\n\nz9\n${B}\n${C}`, 'IFF1'],
  ['a line each, the first unfinished', `${CLEARING[0]}\nz9 ${B}\n${C}`, 'UIF1'],
  ['a line each, the first in words', `no idea\n${B}\n${C}`, 'IFF1'],
  ['a line each, the second in words', `${A}\npass\n${C}`, 'FIF1'],
  ['a line each, then a gap', `${A}\n${B}\n\n${C}`, 'FFF0'],
  ['a title, and words for an answer', `Answers\n\n${A}\n\npass\n\n${C}`, 'FIF1'],
  ['words for the first answer', `pass\n\n${B}\n\n${C}`, 'IFF1'],
  ['a title, and words for the last answer', `Answers\n\nz9\n\n${B}\n\npass`, 'IFI1'],
  ['a title, words, and a line each', `Answers\npass\n${B}\n${C}`, 'IFF1'],
  ['a word at the top of a list', `oops\n${CLEARING.join('\n')}\n\n${B}\n\n${C}`, 'IFF1'],
  ['a move too many', `${A}\na0\n\n${B}\n\n${C}`, 'IFF1'],
  ['a heading left out', `Board 1: ${A}\nBoard 3: ${C}`, 'FUF1'],
  ['the last headings left out', `Board 1: ${A}`, 'FUU1'],
  ['headings out of order', `Board 3: ${C}\n\nBoard 1: ${A}\n\nBoard 2: ${B}\n\nThanks`, 'FFF0'],
  [
    'Markdown headings',
    `# All\n## Board 2\n\n${B}\n### Puzzle 1 (4x5)\n${A}\nCase #3: ${C}`,
    'FFF0',
  ],
  ['headings from 0', `Board 0: ${A}\nBoard 1: ${B}\nBoard 2: ${C}`, 'FFF0'],
  ['two runs joined', `Board 1: ${A}\nBoard 1: ${B}\nBoard 2: ${C}`, 'FFF0'],
  [
    'reasoning under a heading',
    `Board 1:\nTry b1 first\n\n${A}\n\nBoard 2: ${B}\nBoard 3: ${C}`,
    'IFF1',
  ],
  ['null moves', `${JSON_A}\n{"moves": null}\n${JSON_C}`, 'FIF1'],
  ['a JSON line cut short', `${JSON_A}\n{"moves": ["a0",\n${JSON_C}`, 'FIF1'],
  ['an error among JSON lines', `${JSON_A}\ntimed out\n${JSON_C}`, 'FIF1'],
  ['a comment among JSON lines', `${JSON_A}\n// second\n${JSON_B}\n${JSON_C}`, 'FFF0'],
  ['an array of objects', JSON.stringify(SOLVED, null, 1), 'FFF0'],
  ['an array of arrays', JSON.stringify(SOLVED.map(({ moves }) => moves)), 'FFF0'],
  ['an array of lines', JSON.stringify([A, B, C]), 'FFF0'],
])('each answer goes to its own board: %s', async (_, answers, grades) => {
  expect(await grade(THREE, answers)).toBe(grades);
});

test('an answer a line works in a file longer than the look-ahead', async () => {
  const boards = Array(1500).fill(THREE).join('\n');
  const answers = `Answers\n${`${A}\nz9\n${C}\n`.repeat(1500)}`;
  expect(await grade(boards, answers)).toBe(`${'FIF'.repeat(1500)}1`);
});

test.each(['1520 37', '3 1', '0 2 7', 'depth=3; score=9', 'best; 3 3', '-> 12 points', 'ms: 40'])(
  'a note after an xy move is passed over: %s',
  async (note) => {
    const answer = ['0 2', '1 2', '1 2'].map((move) => `${move} ${note}`).join('\n');
    const board = '@@#-\n@##-\n@#--\n';
    expect(await grade(`${board}\n${board}`, `${answer}\n\n${answer}`, '--notation xy')).toBe(
      'FF0',
    );
  },
);

test.each(['--best best.txt --json', ''])(
  'SameGame lines name the missing option: %j',
  async (flags) => {
    const { out, files } = await runInMemory(`solve - --rules samegame ${flags}`, ['aab', 'ccb']);
    const answers = flags
      ? Buffer.concat([...files.read('best.txt', Infinity)].map(({ value }) => value))
      : out;
    expect((await verify('aab\nccb\n', answers, '--json')).err).toContain('give --rules samegame');
  },
);

test.each([`x${'.'.repeat(500_000)}x`, `{"${'\\"'.repeat(300_000)}`])(
  'a very long line fails alone: %#',
  async (line) => {
    expect(await grade(THREE, `${A}\n\n${line}\n\n${C}`)).toBe('FIF1');
  },
);
