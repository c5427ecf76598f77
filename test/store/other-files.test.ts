import { expect, test } from 'vitest';
import { checkOverwrite } from '../../src/io/text-file.ts';
import { HEADER } from '../../src/store/records/format.ts';
import { SAVE_FILE_TYPE } from '../../src/store/save-format.ts';
import { bytesOf, filesWith, runInMemory, SMALL } from '../support/in-memory.ts';

const ROW = '2026-01-05 18:02:11\tAnn\tgridmatch\t8x10\tk3\tlost\t15\t12\t204\tno';

async function playInto(content) {
  const files = filesWith({ file: content });
  const run = await runInMemory(`${SMALL} --records file`, ['b1'], { files });
  return { ...run, after: String(bytesOf(files, 'file')) };
}

test.each([
  ['JSON', '{\n  "name": "x"\n}\n'],
  ['JSON on one line', '{"keywords":["a","memory","b"]}'],
  ['a script', '#!/bin/sh\n# Says hello.\necho hello\n'],
  ['a board', '@@#\n#@-\n'],
  ['a table', 'fruit,colour,count\napple,red,1\npear,,3\nfig,green,2\nlime,green,2\n'],
  ['a log', '2026-01-05 18:02:11\tstarted\n2026-01-05 18:02:12\tstopped\n'],
  ['a document that quotes a record', `${'Some words.\n'.repeat(12)}${ROW}\nMore words.\n`],
])('--records leaves %s as it is', async (_, content) => {
  const { status, err, after } = await playInto(content);
  expect([status, after]).toEqual([1, content]);
  expect(err).toContain('Cannot add to the records in file: it is not a records file.');
});

test('a file of another kind gets one message, not one for each line', async () => {
  const files = filesWith({ file: '{\n  "name": "x"\n}\n' });
  for (const args of ['records', 'records --csv'])
    expect(await runInMemory(`${args} --records file`, [], { files })).toMatchObject({
      status: 2,
      out: '',
      err: 'matchbox: Cannot read the records in file: it is not a records file.\n',
    });
});

test.each([
  ['only comments', '# Our games\n\n'],
  ['a header above much damage', HEADER + 'junk\n'.repeat(100)],
  ['much damage above a game', `${'junk\n'.repeat(100)}${ROW}\n`],
  ['one line cut short', ROW.slice(0, 25)],
  ['a wrong result', `${ROW.replace('lost', 'lst')}\n`],
  ['a wrong count', 'Bob\t\tmany\n'],
  ['spaces for tabs', `${HEADER}${ROW}\n`.replaceAll('\t', ' ')],
])('a records file with %s still takes lines', async (_, content) => {
  const { status, after } = await playInto(content);
  expect([status, after.slice(content.length)]).toEqual([0, expect.stringContaining('\tquit\t')]);
});

test.each([ROW.replaceAll('\t', ' '), ROW.replaceAll('\t', '    '), 'Mary Ann        5'])(
  'tabs that became spaces are named as the cause: %s',
  async (line) => {
    const { err } = await runInMemory('records', [], {
      files: filesWith({ 'records.txt': `${line}\n` }),
    });
    expect(err).toMatch(/line 1: its fields are separated by spaces/);
  },
);

test('a missing file is mentioned only at a terminal', async () => {
  let told = '';
  const errors = {
    isTerminal: true,
    write: (text) => {
      told += text;
    },
  };
  expect(await runInMemory('records --records typo.txt')).toMatchObject({ status: 0, err: '' });
  await runInMemory('records', [], { world: { errors } });
  expect((await runInMemory('records --records typo.txt', [], { world: { errors } })).status).toBe(
    0,
  );
  expect(told).toBe('matchbox: There is no file typo.txt.\n');
});

test.each(['', '--csv', '--json'])(
  'records %s does not take a second file for a player, nor a player for a file',
  async (flag) => {
    const files = filesWith({ 'a.txt': `${ROW}\n`, b: '', Ann: '' });
    const run = (word) => runInMemory(`records --records a.txt ${word} ${flag}`, [], { files });
    for (const word of ['b', 'c.txt'])
      expect(await run(word)).toMatchObject({
        status: 2,
        out: '',
        err: expect.stringContaining(`--records ${word}`),
      });
    expect(await run('Ann')).toMatchObject({ status: 0, err: '' });
  },
);

test('the rule for writing tells a free path from a file of ours', () => {
  const files = filesWith({ empty: '', save: 'Matchbox save 1\n', notes: 'Dear Ann\n' });
  const answers = ['new', 'empty', 'save', 'notes', './games'].map((path) =>
    checkOverwrite(files, path, SAVE_FILE_TYPE, ['games']),
  );
  expect(answers.map(({ value, reason }) => value ?? reason)).toEqual([
    'free',
    'free',
    'ours',
    'it exists and is not a Matchbox save',
    'it is the records file',
  ]);
});

test('a header that has lost a column names it', async () => {
  const csv = 'when,game,options,seed,result,moves,measure,seconds,assisted\n';
  const { err } = await runInMemory('records', [], { files: filesWith({ 'records.txt': csv }) });
  expect(err).toContain("line 1: it is a header with no 'name' column");
});
