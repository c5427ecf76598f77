// Version 1 autosaves, whose record lines have no try id.
import { describe, expect, test } from 'vitest';
import { autosavePath } from '../../src/store/data/names.ts';
import { createComputer, DATA, HOME } from '../support/computer.ts';
import { FREE, recordsOf } from '../support/deals.ts';

const ID = 'mmcd37uv-y8dw5h';
const DEAL = { game: 'gridmatch', options: '4x5 3-symbol', seed: '1' };
const FILES = {
  'as version 1 wrote it': [`games/z2rq2k-${ID}.save`, '# when: 2026-01-01 12:00:00'],
  'as a later version rewrote it': [autosavePath('Ann', DEAL), `# try: ${ID}\n# began: 2026-01-01`],
};

describe.each(Object.keys(FILES))('an autosave %s', (form) => {
  const [path, notes] = FILES[form];

  /** Ann has made one move, and had `earlier` of these lines before she began. */
  function computerWith(results, earlier = 0) {
    const lines = results.map((result) => ({ ...DEAL, result }));
    return createComputer({
      [`${HOME}/records.txt`]: recordsOf(lines),
      [`${DATA}/${path}`]: `Matchbox save 1
# player: Ann
# records: ${HOME}/records.txt
# earlier: ${earlier}
# time: 1772648401493
# seconds: 1
${notes}
game: gridmatch
seed: 1
option size: 4x5
option symbols: 3
moves: b1
end
`,
    });
  }

  test.each([
    ['at once', [FREE.rest]],
    ['after it is thrown away and brought back', ['r', 'resume', FREE.rest]],
  ])('counts once when it was left, and is won %s', async (_, lines) => {
    const pc = computerWith(['quit']);
    await pc.run('resume --name Ann', lines);
    expect(await pc.totals('Ann')).toMatchObject({ games: 1, won: 1, quit: 0, streak: 1 });
  });

  test('counts once when it is moved in, killed and then won', async () => {
    const pc = computerWith(['quit']);
    await (await pc.open('resume --name Ann')).type('a0');
    await pc.run('resume --name Ann', ['c4 d1 d0']);
    expect(await pc.totals('Ann')).toMatchObject({ games: 1, won: 1, quit: 0 });
  });

  test("is a replay that leaves an earlier try's line alone", async () => {
    const pc = computerWith(['quit'], 1);
    await pc.run('resume --name Ann', [FREE.rest]);
    expect(await pc.totals('Ann')).toMatchObject({ games: 2, won: 1, quit: 1, streak: 0 });
  });

  test('is not offered once its try has ended', async () => {
    const pc = computerWith(['won']);
    expect((await pc.open('resume --name Ann')).move()).toBeNaN();
  });
});
