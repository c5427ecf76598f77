// Two players at one deal, passed on as a code or a board file.
import { describe, expect, test } from 'vitest';
import { createComputer, HOME } from '../../support/computer.ts';

describe('two friends', () => {
  const BOARD = 'RRGB\nGRBB\nGGRB\n';

  test('are ranked together on a board file and on its code', async () => {
    const computer = createComputer({ '/ann/board.txt': BOARD });
    const { code, seed } = await computer.json('make gridmatch board.txt', '/ann');
    const play = (args, folder) => computer.run(args, ['solve'], { folder, piped: true });
    await play('gridmatch --board board.txt --name Ann', '/ann');
    await play(`gridmatch --code ${code.toUpperCase()} --seed 9 --name Bob`, '/bob');
    await computer.run('--name Cy', [`code ${code}`, 'solve'], { folder: '/bob', piped: true });
    const lines = [...computer.lines('/ann'), ...computer.lines('/bob')];
    expect(new Set(lines.map((line) => `${line.options} ${line.seed}`))).toEqual(
      new Set([`3x4 3-symbol own board ${seed} ${seed}`]),
    );
    const ranked = await computer.run(`rank --seed ${seed} /ann/records.txt /bob/records.txt`);
    for (const name of ['Ann', 'Bob', 'Cy']) expect(ranked).toContain(name);
  });

  test.each([
    'colourcode --code cbiuia9sca',
    'gridmatch --code gch7qnqsqn58yuu',
    'gridmatch --board board.txt',
  ])('get different deals after %s, which a recording repeats', async (start) => {
    const computer = createComputer({ [`${HOME}/board.txt`]: BOARD });
    const seedsIn = (text) => text.match(/Seed: \w+/g);
    const after = async (name) => {
      const args = `${start} --name ${name} --record ${name}.transcript`;
      const seeds = seedsIn(await computer.run(args, ['r']));
      expect(seedsIn(computer.read(`${HOME}/${name}.transcript`))).toEqual(seeds);
      return seeds;
    };
    const [ann, bob] = [await after('Ann'), await after('Bob')];
    expect([ann[0] === bob[0], ann[1] === bob[1]]).toEqual([true, false]);
  });

  test('play a code under --no-assist as they do any other deal', async () => {
    const shown = (flag) => createComputer().run(`gridmatch --code gch7qnqsqn58yuu ${flag}`, []);
    expect(await shown('--name Ann')).toContain('Seed: f3ja8g');
    expect(await shown('--name Ann --no-assist')).toMatch(/Seed: withheld/);
  });
});
