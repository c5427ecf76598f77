import { expect, test } from 'vitest';
import { runInMemory, SMALL } from '../support/in-memory.ts';

const replies = async (args, line) => (await runInMemory(`${args} --json`, [line])).out;

test.each([
  [SMALL, 'Ｂ１\u3000ｕｎｄｏ，ｂ１、？', 'B1 undo,b1,?'],
  [SMALL, '＃ ｂ１', '# b1'],
  ['colourcode --level 2 --seed 1', '１／９０ ２・９０', '1/90 2/90'],
  ['--seed 1 --name Ann', '３\u3000２', '3 2'],
])('in `%s`, %s is %s', async (args, wide, plain) => {
  expect(await replies(args, wide)).toBe(await replies(args, plain));
});

test('names and paths keep their width', async () => {
  const { out } = await runInMemory(SMALL, ['ｎａｍｅ Ａｎｎ', 'ｓａｖｅ ｇ１']);
  expect(out).toMatch(/Hello, Ａｎｎ\.[\s\S]*Saved to ｇ１/);
});
