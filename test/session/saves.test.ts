import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import { bytesOf, filesWith, jsonReplies, runInMemory, SMALL } from '../support/in-memory.ts';

const SAVE =
  'Matchbox save 1\ngame: gridmatch\nseed: 1\noption size: 4x5\noption symbols: 3\nmoves: b1 a0\nundone: c4\nend\n';

test('a save is the deal and the moves, undone ones too', async () => {
  const { files } = await runInMemory(SMALL, ['b1 a0 c4 undo', 'save "My Game.save"']);
  expect(String(bytesOf(files, 'My Game.save'))).toBe(SAVE);
});

test.each(Object.keys(FILE_VARIANTS))('a save stored with %s loads the same', async (way) => {
  const text = 'Matchbox save 1\n# A note.\ngame: memory\nseed: Zoë\n\nmoves: a0\nend\n';
  const load = (content) => jsonReplies('--load s', [], { files: filesWith({ s: content }) });
  expect(await load(FILE_VARIANTS[way](text))).toEqual(await load(text));
});

test('a game that was given up loads as lost, and undo goes back into it', async () => {
  const { files } = await runInMemory(SMALL, ['b1 solve', 'save']);
  const [loaded, undone] = await jsonReplies('--load matchbox.save', ['undo'], { files });
  expect([loaded.status, undone.status, undone.move]).toEqual(['lost', 'playing', 2]);
});

describe('a bad save names the file, the line and the fault, and the game goes on', () => {
  test.each([
    ['cut short', SAVE.slice(0, SAVE.indexOf(' a0')), 6, /cut short/],
    ['an illegal move', SAVE.replace('a0', 'a1'), 6, /Move 2, 'a1', cannot be made. a1 is empty/],
    ['an illegal undone move', SAVE.replace('c4', 'hint'), 7, /not a move of this game/],
    ['moves after its end', SAVE.replace('a0', 'solve solve'), 6, /game is over/],
    [
      'a look',
      'Matchbox save 1\ngame: colourcode\nseed: 1\nmoves: tiles\nend',
      4,
      /a look, not a move/,
    ],
    ['not a save', 'Dear Ann,\n', 1, /not a Matchbox save/],
    ['empty', '', 1, /not a Matchbox save/],
    ['binary', 'PK\x03\x04\0\0', 1, /binary/],
    ['newer', SAVE.replace('save 1', 'save 2'), 1, /format 2, from a newer Matchbox/],
    ['of an unknown game', SAVE.replace('gridmatch', 'chess'), 2, /no game called 'chess'/],
    ['with a foreign option', SAVE.replace('symbols', 'skill'), 2, /no option 'skill'/],
    ['with a bad option', SAVE.replace('4x5', '0x0'), 2, /--size takes/],
    ['with no seed', SAVE.replace('seed: 1\n', ''), 7, /no 'seed' line/],
    ['with two seeds', SAVE.replace('option size', 'seed'), 4, /given twice/],
    ['with a stray line', SAVE.replace('undone:', 'undone'), 7, /not a line of a save/],
  ])('%s', async (_, text, line, fault) => {
    const files = filesWith({ 'bad.save': text });
    const [, before, refusal, next] = await jsonReplies(SMALL, ['b1', 'load bad.save', 'a0'], {
      files,
    });
    expect(refusal).toEqual({
      ...before,
      ok: false,
      message: expect.stringContaining(`bad.save, line ${line}: `),
    });
    expect(refusal.message).toMatch(fault);
    expect(next.move).toBe(3);
    expect(await runInMemory('--load bad.save', [], { files })).toMatchObject({
      status: 2,
      out: '',
      err: `matchbox: ${refusal.message}\n`,
    });
  });
});

test.each([
  ['records.txt', undefined],
  ['./x/../records.txt', 'Ann\t\t3\n'],
  ['letter.txt', 'Dear Ann,\n'],
  ['newer.save', SAVE.replace('save 1', 'save 2')],
])('saving or recording onto %s is refused, and it stays as it was', async (path, content) => {
  const files = filesWith(content ? { [path]: content } : {});
  expect((await jsonReplies(SMALL, [`save ${path}`], { files })).at(-1).ok).toBe(false);
  expect((await runInMemory(`${SMALL} --record ${path}`, [], { files })).status).toBe(2);
  expect(content ? String(bytesOf(files, path)) : files.kindOf(path)).toBe(content ?? 'missing');
});

test.each([
  ['memory --load s', /save of gridmatch, not of memory/],
  ['gridmatch --load s --size 3x3', /cannot go together/],
  ['--load s --seed 2', /cannot go together/],
])('%s is a usage error', async (args, reason) => {
  const { err, status } = await runInMemory(args, [], { files: filesWith({ s: SAVE }) });
  expect([status, reason.test(err)]).toEqual([2, true]);
});

test('a save past the limit is refused by name', async () => {
  const files = filesWith({ s: SAVE + '#'.repeat(LIMITS.saveBytes) });
  expect((await runInMemory('--load s', [], { files })).err).toContain('limit of 1 MB');
});
