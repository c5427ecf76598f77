import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../src/cli/command-table.ts';
import { usesColour } from '../../src/cli/environment.ts';
import { GAMES } from '../../src/games/registry.ts';
import { runInMemory } from '../support/in-memory.ts';

test.each(['', '--script', '--script x', ...COMMANDS.map(({ name }) => name)])(
  '`matchbox %s --help` leads with examples, within 80 columns',
  async (command) => {
    const { out, status } = await runInMemory(`${command} --help`);
    expect([status, out.match(/^\S.*:$/m)[0]]).toEqual([0, 'Examples:']);
    expect(out.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect((await runInMemory(`help ${command}`)).out).toBe(out);
  },
);

test('--version is the package version', async () => {
  expect((await runInMemory('--version')).out).toBe(`${manifest.version}\n`);
});

test.each([
  ['memory --no-seed', /no option '--no-seed'/],
  ['memory --seed.a 1', /no option '--seed.a'/],
  ['memory --_', /no option '_'/],
  ['--_ a memory', /no option '_'/],
  ['-z_=1 -- memory', /no option '_'/],
  ['memory -z', /no option '-z'/],
  ['memory --level abc', /whole number from 1 to 4, not 'abc'/],
  ['memory --level --json', /--level needs a value/],
  ['memory --record=', /--record needs a value/],
  ['memory --size 3x3', /memory has no --size/],
  ['memory --json --fullscreen', /cannot go together/],
  ['records --seed 1', /records has no --seed/],
  ['records --csv --json', /cannot go together/],
  ['solve b --time 0', /--time takes a number of seconds/],
  ['solve b --threads 0', /--threads takes a whole number/],
  ['solve b --rules chess', /standard or samegame/],
  ['--script x --reporter xml', /text, tap or junit/],
  ['--script x --record y', /cannot go together/],
  ['memory --no-assist=1', /--no-assist takes no value/],
  ['memory --no-records=yes', /--no-records takes no value/],
  ['memory --color=always', /--color takes no value/],
  ['memory --colour=never', /--colour takes no value/],
  ['gridmatch --clearable=', /--clearable takes no value/],
  ['memory --strict false', /'false' was not expected/],
  ['completion fish', /bash and zsh, not 'fish'/],
  ['chess', /The games are gridmatch, colourcode/],
])('`matchbox %s` is a usage error', async (args, reason) => {
  expect(await runInMemory(args)).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringMatching(reason),
  });
});

test('of two values for a flag the last is used, and that is said', async () => {
  const { out, err } = await runInMemory('memory --seed 1 --json --seed 2 --json');
  expect([JSON.parse(out).seed, err]).toEqual([
    '2',
    'matchbox: --seed is given twice, and the last is used.\n',
  ]);
});

test.each([
  ['--color --no-color', false],
  ['--no-color --color', true],
])('of %s the last counts', async (flags, coloured) => {
  const { out } = await runInMemory(`gridmatch ${flags}`, [], { world: { isVirtual: false } });
  expect(out.includes('\x1b[')).toBe(coloured);
});

describe('colour', () => {
  test.each([
    [{}, {}, true, true],
    [{}, {}, false, false],
    [{}, { CI: '1' }, false, false],
    [{}, { NO_COLOR: '1' }, true, false],
    [{}, { NO_COLOR: '' }, true, true],
    [{}, { TERM: 'dumb' }, true, false],
    [{}, { FORCE_COLOR: '1' }, false, true],
    [{}, { FORCE_COLOR: '' }, false, false],
    [{}, { FORCE_COLOR: '' }, true, true],
    [{}, { FORCE_COLOR: '0' }, true, false],
    [{ color: 'yes' }, { NO_COLOR: '1' }, false, true],
    [{ 'no-color': 'yes' }, { FORCE_COLOR: '1' }, true, false],
  ])(
    'with flags %j, environment %j and a terminal %j is %j',
    (flags, env, isTerminal, expected) => {
      expect(usesColour(flags, { env, output: { isTerminal } })).toBe(expected);
    },
  );

  test.each(GAMES.map(({ info }) => info.id))(
    'adds nothing to %s that the plain text does not say',
    async (id) => {
      const { stripVTControlCharacters } = await import('node:util');
      const play = async (flag) =>
        (
          await runInMemory([id, flag], ['a0', '1', 'help', 'hint', 'solve'], {
            world: { isVirtual: false },
          })
        ).out;
      const [coloured, plain] = [await play('--color'), await play('--no-color')];
      expect(coloured).not.toBe(plain);
      expect(stripVTControlCharacters(coloured)).toBe(plain);
    },
  );
});
