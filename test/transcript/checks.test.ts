import { describe, expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import { bytesOf, CLEARING, jsonReplies, SMALL } from '../support/in-memory.ts';
import { tempWorkspace } from '../support/process.ts';
import { check, filled } from '../support/transcripts.ts';

const PASSED = '1 passed, 0 failed\n';
const RUN = `$ matchbox ${SMALL}`;
const SHORT = `${RUN}\n> b1\n= left=17 move=2\n> a0 c4 d1 d0\n= status=won left=0 stars=3 refused=0\n`;
const WIN = `${RUN}\n${CLEARING.map((move) => `> ${move}\n`).join('')}`;

const checksIn = (text) => text.match(/^=.*/gm) ?? [];
const reworded = (text) => text.replaceAll('Removed', 'Took');

async function update(text, flags = '') {
  const { files, ...result } = await check(text, `--update ${flags}`);
  return { ...result, text: String(bytesOf(files, 't.transcript')) };
}

describe('a run with checks and no output', () => {
  test.each(['', ' -i --name Ann', ' --json'])('passes, and is left as it is:%s', async (flag) => {
    const text = SHORT.replace(RUN, RUN + flag);
    expect(await update(text)).toMatchObject({ out: PASSED, text });
  });

  test.each(Object.keys(FILE_VARIANTS))('passes when it is stored with %s', async (way) => {
    expect((await check(FILE_VARIANTS[way](SHORT))).out).toBe(PASSED);
  });

  test('fails by each pair that is wrong, with its line', async () => {
    const { out, status } = await check(SHORT.replace(' d0', ''));
    expect(status).toBe(1);
    expect(out).toMatch(
      /^FAIL t.transcript, line 5: status is playing, and should be won.\n {2}line 5: left is \d+, and should be 0.\n/,
    );
  });

  test('is held to its exit status, which --update leaves alone', async () => {
    const text = `${RUN} --strict\n> z9\n= refused=1\n`;
    expect(await update(text)).toMatchObject({
      status: 1,
      text,
      out: expect.stringContaining('line 2: the exit status is 1, and should be 0.'),
    });
    expect((await check(`${text}[1]\n`)).out).toBe(PASSED);
    expect((await check(`${RUN}\n= move=1\n[1]\n`)).out).toContain('line 3: the exit status is 0');
  });

  test('stays short beside a run that is filled in', async () => {
    expect(await filled(`${SHORT}$ matchbox records\n${SHORT}`)).toMatch(
      /^([$>=].*\n){6}( {2}.*\n|\n)+([$>=].*\n){5}$/,
    );
  });
});

describe('a check', () => {
  test.each([
    ['gridmatch --seed 1', ['h5', 'z9', 'undo']],
    ['gridmatch --rules samegame --size 4x4 --symbols 2 --seed "a b"', ['a0', 'd0']],
    ['colourcode --level 3 --max-attempts 2 --seed 1', ['1/90', '2', '3', 'lift']],
    ['memory --rules classic --seed 1', ['a0', 'a1', 'a2', 'b0']],
    ['memory --versus Bo --seed 1 --no-assist', ['a0', 'b2', 'hint']],
  ])('reads what --json reports: %s', async (args, lines) => {
    const words = args.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const checks = (await jsonReplies(words, lines)).map((reply, at, all) => {
      const { game, seed, status, move, stars, state } = reply;
      const refused = all.slice(0, at + 1).filter(({ ok }) => !ok).length;
      const pairs = Object.entries({ game, seed, status, move, stars, refused, ...state })
        .filter(([key]) => !['cards', 'tiles', 'versus'].includes(key))
        .map(([key, value]) => `${key}="${Array.isArray(value) ? value.join('/') : value}"`);
      return `= ${pairs.join(' ')}\n`;
    });
    const steps = [`$ matchbox ${args}`, ...lines.map((line) => `> ${line}`)];
    const text = steps.map((step, at) => `${step}\n${checks[at]}`).join('');
    expect((await check(text)).out).toBe(PASSED);
  });

  test.each(['x', 'menu', 'menu\n> x', 'menu\n> name Bo', '# A comment.', '\x1a'])(
    'after %j is about the game that was left',
    async (line) => {
      expect((await check(`${RUN}\n> b1\n> ${line}\n= left=17 move=2\n`)).out).toBe(PASSED);
    },
  );

  test('counts the refusals of its own run, as many as there were commands', async () => {
    const text = `${RUN}\n> z9 z9\n> b1 hnit\n= refused=2\n$ matchbox daily memory\n= refused=0\n`;
    expect((await check(text)).out).toBe(PASSED);
  });

  test.each([
    [`${RUN}\n=`, 2, /is empty/],
    [`${RUN}\n=  `, 2, /is empty/],
    [`${RUN}\n> b1\n= won`, 3, /'won' is not KEY=VALUE/],
    [`${RUN}\n= status = won`, 2, /'status' is not KEY=VALUE/],
    [`${RUN}\n= =won`, 2, /'=won' is not KEY=VALUE/],
    [`${RUN}\n= seed="a b`, 2, /never closed/],
    [`= move=1\n${RUN}`, 1, /before any '\$ matchbox' line/],
    [`${RUN}\n@ file\n= move=1`, 3, /must stand just above/],
    [`${RUN}\n= lfet=20`, 2, /no key 'lfet'. .* game, seed, .* refused, board, left, score and/],
    [`${RUN}\n= constructor=1`, 2, /no key 'constructor'/],
    ['$ matchbox memory\n= cards=', 2, /no key 'cards'/],
    ['$ matchbox records\n= move=1', 2, /no game has been dealt.* status, move/],
    ['$ matchbox --name Ann\n= refused=0\n> 1', 2, /no game has been dealt/],
    [`${RUN}\n$ matchbox --name Ann\n= move=1`, 3, /no game has been dealt/],
    [`${RUN} --strict\n> z9\n= refused=0\n> b1`, 3, /refused is 1/],
  ])('in %j fails with its line, and is not rewritten', async (text, line, fault) => {
    const { out, ...rest } = await update(text);
    expect(rest).toMatchObject({ status: 1, text });
    expect(out).toContain(`FAIL t.transcript, line ${line}: `);
    expect(out).toMatch(fault);
  });
});

describe('--update', () => {
  test('ends each run that played a game with a check, once', async () => {
    const text = await filled(`${WIN}$ matchbox records\n$ matchbox memory --strict\n> z9\n`);
    expect(checksIn(text)).toEqual([
      '= game=gridmatch status=won move=6 stars=3 refused=0 left=0 score=0 rules=standard board=...../...../...../.....',
      '= game=memory status=playing move=1 stars=0 refused=1 guesses=0 slips=0 pairs=0 level=1 rules=standard slipsLeft=3',
    ]);
    expect(text).toMatch(
      /\n= game=gridmatch.*\n\$ matchbox records\n.*\n= game=memory.*\n\[1]\n$/s,
    );
    expect((await update(reworded(text))).text).toBe(text);
  });

  test('fails by the check when the deal has changed, and does not rewrite the file', async () => {
    const text = (await filled(WIN)).replace('--seed 1', '--seed 2');
    const { out, ...rest } = await update(text);
    expect(rest).toMatchObject({ status: 1, text });
    expect(out).toMatch(/^FAIL t.transcript, line \d+: status is playing, and should be won\./);
    expect(out).toContain('The output first differs after matchbox gridmatch');
    expect(out).not.toContain('updated');
  });

  test('keeps each check where it was written', async () => {
    const text = (await filled(WIN))
      .replace('\n> b1\n', '\n> b1\n# Three go.\n= left=17\n')
      .replace('\n> c4\n', '\n= move=3\n> c4\n');
    expect((await check(text)).out).toBe(PASSED);
    expect((await update(reworded(text))).text).toBe(text);
  });

  test('after a rewording mends the output, and says whose checks held', async () => {
    const full = await filled(WIN);
    const bare = reworded(full).replace(/^=.*\n/m, '');
    const others = { short: SHORT, bare, mixed: reworded(full) + bare };
    const { out, files } = await check(reworded(full), 'short bare mixed --update', others);
    expect(out.split('\n')).toEqual([
      'updated t.transcript',
      'updated bare',
      'updated mixed',
      'Updated 3 files: 1 whose checks held, 1 that had a game with no check and 1 that had no checks.',
      'Read what no check covered, since the game may have changed:',
      '  mixed',
      '  bare',
      '4 passed, 0 failed',
      '',
    ]);
    const texts = ['t.transcript', 'short', 'bare'].map((name) => String(bytesOf(files, name)));
    expect(texts).toEqual([full, SHORT, full]);
  });
});

describe('a failed check is told from changed output', () => {
  const broken = async () => {
    const full = reworded(await filled(WIN));
    return { check: full.replace('stars=3', 'stars=2'), output: full };
  };
  const LEAD = {
    check: 't.transcript, line \\d+: stars is 3, and should be 2',
    output: 't.transcript:\\d+: the output differs',
  };

  test.each(['check', 'output'])('in each report: %s', async (kind) => {
    const text = (await broken())[kind];
    const report = async (reporter) => (await check(text, `--reporter ${reporter}`)).out;
    expect(await report('text')).toMatch(new RegExp(`^FAIL ${LEAD[kind]}`));
    expect((await report('text')).includes('Every check holds')).toBe(kind === 'output');
    expect(await report('tap')).toMatch(
      new RegExp(`message: \\|\n {4}${LEAD[kind]}.*\n {2}failure: ${kind}\n`, 's'),
    );
    expect(await report('junit')).toMatch(
      new RegExp(`<failure message="${LEAD[kind]}[^"]*" type="${kind}">`),
    );
  });

  test.each(['check', 'output'])('by the library: %s', async (kind) => {
    const { path } = tempWorkspace({ 't.transcript': (await broken())[kind] });
    expect(await replay(path('t.transcript'))).toEqual({
      passed: false,
      failure: kind,
      report: expect.stringMatching(new RegExp(`^.*${LEAD[kind]}`)),
    });
  });
});
