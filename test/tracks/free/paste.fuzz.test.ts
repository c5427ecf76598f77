// The card of a random game deals that game again, from a shell and from a prompt.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitWords } from '../../../src/base/words.ts';
import { assertProperty, IS_LONG, RUNS } from '../../support/fuzz.ts';
import { filesWith, jsonReplies, runInMemory, unwrap } from '../../support/in-memory.ts';

const GAMES = IS_LONG ? 1000 : RUNS / 4;
const BOARD = '@@@#-\n#-#@-\n##@@-\n';
const number = (min, max) => fc.integer({ min, max }).map(String);
const flags = (all) =>
  fc
    .record(all, { requiredKeys: [] })
    .map((chosen) =>
      Object.entries(chosen).map(([name, value]) => `--${name}${value && `=${value}`}`),
    );
const rules = (...names) => fc.constantFrom(...names);
const of = (game, ...choices) => fc.oneof(...choices).map((more) => [game, ...more]);
const text = fc.constantFrom('7', 'k3fq7a', 'Two Words', '-x', 'Zoë', "it's", 'v1.', '#1', '@a,b');

async function codeOf(args) {
  const { out } = await runInMemory(`make ${args}`, [], { files: filesWith({ board: BOARD }) });
  return /--code (\w+)/.exec(out)[1];
}

const [boardCode, pictureCode] = [
  await codeOf('gridmatch board'),
  await codeOf('colourcode tee/180 disc'),
];
const limit = { 'max-attempts': number(1, 4) };
const starts = fc.oneof(
  of(
    'gridmatch',
    flags({
      symbols: number(2, 4),
      clearable: fc.constant(''),
      rules: rules('standard', 'samegame'),
    }).map((more) => ['--size=4x4', ...more]),
    number(1, 3).map((level) => [`--level=${level}`]),
    number(400, 900).map((rating) => [`--rating=${rating}`]),
    number(1, 25).map((puzzle) => [`--puzzle=${puzzle}`]),
    flags({ rules: rules('samegame') }).map((more) => ['--board=board', ...more]),
    fc.constant([`--code=${boardCode}`]),
  ),
  of(
    'colourcode',
    flags({ level: number(1, 5), ...limit }),
    flags({ rating: number(400, 900), ...limit }),
    flags({ picture: fc.constant('sunset'), ...limit }),
    flags({ code: fc.constant(pictureCode), ...limit }),
    flags({ puzzle: number(1, 40) }),
    fc.constant(['--daily']),
  ),
  of(
    'memory',
    flags({ level: number(1, 4), rules: rules('standard', 'classic', 'gentle') }),
    flags({ level: number(1, 4), 'max-guesses': number(1, 9) }),
    flags({ level: number(1, 4), versus: text }),
    flags({ level: number(1, 4), skill: number(1, 3) }).map((more) => [
      '--versus=computer',
      ...more,
    ]),
    flags({ puzzle: number(1, 20) }),
    fc.constant(['--daily']),
  ),
);

/** What tells one deal from another: its first position and its solution. */
function dealIn(replies) {
  const [first, solved] = replies.slice(-2);
  return [first.game, first.ok, first.state, solved.message.split('\n').slice(0, 2)];
}

test(`the cards of ${GAMES} games deal them again`, async () => {
  const property = fc.asyncProperty(starts, text, fc.boolean(), async (start, seed, ascii) => {
    const isDaily = start.includes('--daily');
    const args = [...start, ...(isDaily ? [] : [`--seed=${seed}`]), ...(ascii ? ['--ascii'] : [])];
    const played = await jsonReplies(args, ['solve', 'share'], {
      files: filesWith({ board: BOARD }),
    });
    const card = played.at(-1).message.split('\n');
    const command = card.at(-1);
    // A day's card is for all its games, so the friend goes on to this one.
    const onward = isDaily ? [`daily ${start[0]}`] : [];
    const [, ...words] = unwrap(splitWords(command));
    const deals = [
      await jsonReplies(words, [...onward, 'solve']),
      await jsonReplies('memory', ['a0', command, ...onward, 'solve']),
      await jsonReplies([], [...card, ...onward, 'solve']),
      await jsonReplies([], [card.join(' '), ...onward, 'solve']),
      await jsonReplies([], [`\`${command}\u200b\`.`, ...onward, 'solve']),
    ].map(dealIn);
    expect(deals, command).toEqual(Array(5).fill(dealIn(played.slice(0, 2))));
  });
  await assertProperty(property, GAMES);
});
