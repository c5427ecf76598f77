import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games/registry.ts';
import { menuChoices } from '../../src/session/menu-choice.ts';
import {
  CLEARING,
  filesWith,
  jsonReplies,
  recordRows,
  runInMemory,
  SMALL,
} from '../support/in-memory.ts';

const last = async (args, input) => (await jsonReplies(args, input)).at(-1);

describe('a line', () => {
  test.each(['c4', 'C4', ' c4 ', 'c 4', 'c,4', 'c, 4', '4c', '4 C', 'c04'])(
    '%j is the square c4',
    async (line) => {
      expect(await last(SMALL, [line])).toMatchObject({
        move: 2,
        message: expect.stringContaining('at c4'),
      });
    },
  );

  test.each([
    ['', /Type a move, as c4/],
    ['z99', /off the board/],
    ['c', /needs a column number/],
    ['5', /needs a row letter/],
    ['0', /needs a row letter/],
    ['c-1', /not a square/],
    ['c5x', /not a square/],
    ['r 5', /r5 is off the board/],
    ['x3', /x3 is off the board/],
    ['hnit', /Did you mean 'hint'/],
    ['sav', /Did you mean 'save'/],
    ['banana', /Type 'help'/],
    ['constructor', /not a move or a command/],
    ['\x1b[A', /Arrow keys do nothing/],
    ['name', /You are guest/],
    ['back', /You are in the game/],
  ])('%j uses no move, and is told why in one line', async (line, reason) => {
    const [start, reply] = await jsonReplies(SMALL, [line]);
    expect(reply).toEqual({ ...start, ok: false, message: expect.stringMatching(reason) });
    expect(reply.message).toMatch(/^.{1,80}$/);
  });

  test('may hold several commands, and a refused one drops the rest', async () => {
    const all = await jsonReplies(SMALL, ['b1, a 0 UNDO z9 redo', '# b1 is a comment']);
    expect(all.map(({ ok, move }) => [ok, move])).toEqual([
      [true, 1],
      [true, 2],
      [true, 3],
      [true, 2],
      [false, 2],
    ]);
  });

  test('draws only its last position', async () => {
    const { out } = await runInMemory(SMALL, ['b1 a0 x']);
    expect(out.match(/A \|.*/g)).toEqual(['A | - @ - # @ | A', 'A |         @ | A']);
  });
});

describe('leaving', () => {
  test.each(['x', 'Q', 'quit', ' exit '])('%j works at every prompt', async (word) => {
    for (const [args, before] of [
      ['', []],
      ['', ['Ann']],
      [SMALL, []],
      [SMALL, CLEARING],
    ]) {
      const { out, status } = await runInMemory(args, [...before, word, 'unread']);
      expect([status, out.endsWith(`${word.trimEnd()}\n\nGoodbye.\n`)]).toEqual([0, true]);
    }
  });

  test('0 leaves too, except where it could be half of a square', async () => {
    const leaves = async (args, before = []) =>
      !(await runInMemory(args, [...before, '0', 'unread'])).out.includes('unread');
    expect([
      await leaves(''),
      await leaves('', ['Ann']),
      await leaves('colourcode'),
      await leaves('gridmatch'),
      await leaves('memory'),
    ]).toEqual([true, true, true, false, false]);
  });
});

describe('the way in', () => {
  test.each(menuChoices(GAMES))('the menu reaches %s with no flag', async (choice) => {
    expect(await last([], [choice])).toMatchObject({ ok: true, game: choice.split(' ')[0] });
  });

  test.each([
    ['2 3', 'Colour Code, level 3.'],
    ['ColorCode level 2', 'Colour Code, level 2.'],
    ['3 hard 2', 'level 2 versus skill 3.'],
    ['3 9', 'The level can be 1, 2, 3 or 4'],
    ['3 clasic', "Did you mean 'classic'?"],
  ])('at the menu, %j gives %j', async (line, words) => {
    expect((await last([], [line])).message).toContain(words);
  });

  test('two players can never have one name, however it comes about', async () => {
    const { out, files } = await runInMemory('', [
      'Ann',
      '3 versus ANN',
      '3 versus Bob',
      'name bob',
      'save',
      'r',
      'menu 1',
      'name Bob',
      'load',
    ]);
    expect(out.match(/(?<=would be called )\w+/g)).toEqual(['Ann', 'bob', 'Bob']);
    expect((await runInMemory('--load matchbox.save --name Bob', [], { files })).status).toBe(2);
  });

  test('a game for two from the menu is at level 3, unless a level is typed', async () => {
    const { out } = await runInMemory('', ['Ann', '3 hard', 'menu 3 2 hard', 'menu 3 hard 4']);
    expect(out.match(/level \d(?= versus)/g)).toEqual(['level 3', 'level 2', 'level 4']);
  });

  test("a change of name in mid-game sets the game aside, and records shows the new player's bests alone", async () => {
    const { out } = await runInMemory('', [
      'Ann',
      '2',
      'solve',
      'r 1',
      'name Bob',
      'solve',
      'records',
    ]);
    expect(out).toContain("Ann's game is set aside");
    expect(out.match(/^\w+(?= +\d +0 +1 |, by level)/gm)).toEqual(['Ann', 'Bob', 'Bob']);
  });

  test('a second player keeps the case and spaces of their name', async () => {
    const { files } = await runInMemory('', ['Ann', '3 2 versus Mary Jo', 'a0']);
    expect(recordRows(files).map((row) => row[1])).toEqual(['Ann', 'Mary Jo']);
  });

  test.each([
    [['', '1', 'solve'], 'guest'],
    [['# a comment', 'help', '#1', '1', 'solve'], "'#1"],
    [['n'.repeat(41), 'undo', '1', 'solve'], 'undo'],
    [['Ann', '1', 'name  Mary Ann ', 'solve'], 'Mary Ann'],
  ])('after %j the player is %s', async (input, name) => {
    expect(recordRows((await runInMemory('', input)).files)[0][1]).toBe(name);
  });

  test('--name comes before MATCHBOX_NAME, and either spares the question', async () => {
    const world = { env: { MATCHBOX_NAME: 'Env' } };
    const names = [
      await runInMemory('', ['1', 'solve'], { world }),
      await runInMemory('--name -x', ['1', 'solve'], { world }),
    ];
    expect(names.map(({ files }) => recordRows(files)[0][1])).toEqual(['Env', "'-x"]);
  });

  test('--daily is the date, and a seed is kept as text', async () => {
    const seeds = await Promise.all(
      ['--daily', '--seed 1e3', '--seed 007', '--seed -5', '--seed 1 --seed true'].map((flags) =>
        last(`memory ${flags}`),
      ),
    );
    expect(seeds.map(({ seed }) => seed)).toEqual(['2026-01-01', '1e3', '007', '-5', 'true']);
  });

  test('r never deals the same picture again, even with only 24 to choose from', async () => {
    const targets = (await jsonReplies('colourcode', Array(150).fill('r'))).map(({ state }) =>
      state.target.join(),
    );
    expect(targets.filter((target, at) => target === targets[at - 1])).toEqual([]);
  });
});

describe('one deal is one line in the records', () => {
  const win = CLEARING.join(' ');
  test.each([
    ['no move', ['z9', 'r'], []],
    ['only a hint', ['hint', 'r'], ['quit 0 20 yes']],
    ['a win', [win, 'x'], ['won 5 0 no']],
    ['a move, then the end of input', ['b1'], ['quit 1 17 no']],
    ['a move, the menu and back', ['b1 menu back', 'a0 c4 d1 d0'], ['won 5 0 no']],
    ['a move, then another game', ['b1 menu 2'], ['quit 1 17 no']],
    ['a hint', ['hint', win], ['won 5 0 yes']],
    ['an undo', ['a0 undo', win], ['won 5 0 yes']],
    ['giving up', ['solve'], ['lost 0 20 yes']],
    ['a second end after undo', [win, 'undo redo undo'], ['won 5 0 no']],
    ['a review and solve after the end', [win, 'review solve'], ['won 5 0 no']],
    ['again', ['b1 again', win], ['quit 1 17 no', 'won 5 0 yes']],
    [
      'going back to a save, which starts over',
      ['b1', 'save', 'a0', 'load', 'a0 c4 d1 d0'],
      ['quit 2 10 no', 'won 5 0 yes'],
    ],
    ['loading a finished game', [win, 'save', 'load'], ['won 5 0 no']],
  ])('%s', async (_, input, expected) => {
    const rows = recordRows((await runInMemory(SMALL, input)).files);
    expect(rows.map((row) => [row[5], row[6], row[7], row[9]].join(' '))).toEqual(expected);
  });

  test.each([
    ['a better result is a new best', 'Ann', 'other', [win], true, 'no'],
    ['a hint sets no best', 'Ann', 'other', ['hint', win], false, 'yes'],
    ['a deal already in the records is a replay', 'ann', '1', [win], false, 'yes'],
    ["another player's deal is no replay", 'Bob', '1', [win], false, 'no'],
  ])('%s', async (_, name, seed, lines, isBest, assisted) => {
    const earlier = `2026-01-01 10:00:00\t${name}\tgridmatch\t4x5 3-symbol\t${seed}\tlost\t4\t5\t9\tno\n`;
    const files = filesWith({ 'records.txt': earlier });
    const { out } = await runInMemory(`${SMALL} --name Ann`, lines, { files });
    expect(out.includes('A new best for Ann!')).toBe(isBest);
    expect(recordRows(files)[1][9]).toBe(assisted);
  });

  test('a board from a file is known by its squares, whatever its seed and symbols', async () => {
    const files = filesWith({ one: 'rrrb\nbgbg', two: 'rrrb\nbgbb', same: '@@@#\n#+#+' });
    for (const board of ['one', 'two', 'same'])
      await runInMemory(`gridmatch --board ${board} --seed ${board}`, ['a0 b2'], { files });
    const [one, two, same] = recordRows(files).map((row) => ({
      variant: row[3],
      assisted: row[9],
    }));
    expect(two.variant).not.toBe(one.variant);
    expect([one.assisted, two.assisted, same]).toEqual(['no', 'no', { ...one, assisted: 'yes' }]);
  });

  test("--daily gives today's date to each game's first deal, and to no other", async () => {
    const replies = await jsonReplies('--daily', ['1', 'menu 3', 'menu 1', 'menu 2']);
    const dealt = replies.filter(({ game }) => game !== '');
    expect(dealt.map(({ seed }) => seed === '2026-01-01')).toEqual([true, true, false, true]);
  });
});
