// Any line and any arguments are understood or refused.

import fc from 'fast-check';
import { describe, test } from 'vitest';
import { parseArguments } from '../../src/cli/arguments.ts';
import { allFlags } from '../../src/cli/command-table.ts';
import { describeReason } from '../../src/frontends/text/refusals.ts';
import { GAMES } from '../../src/games/registry.ts';
import { newTry } from '../../src/ledger/settle.ts';
import { beginRound } from '../../src/session/dealing.ts';
import { parseCommand } from '../../src/session/parse.ts';
import { tokenize } from '../../src/session/tokenize.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';
import { assertProperty, isValidResult, mutatedBytes, userText } from '../support/fuzz.ts';
import { unwrap } from '../support/in-memory.ts';

const MENU = { ...CATALOGUE, player: 'Ann', stage: 'menu', seed: '1' };

describe('commands', () => {
  const sessions = [
    MENU,
    { ...MENU, stage: 'name' },
    ...GAMES.map((game) => ({
      ...MENU,
      stage: 'game',
      round: unwrap(beginRound(CATALOGUE, { game, seed: '1', settings: {} }, newTry('Ann'), 0)),
    })),
  ];
  const samples = [
    'c5 h0 undo',
    'c,5 5c r 5',
    '1,2,3/90 turn 3 lift',
    'level 2 save my game',
    '3 2 versus Bob',
    'name __proto__',
  ];

  test('any line is read to its end, or refused', () => {
    assertProperty(
      fc.property(fc.constantFrom(...sessions), mutatedBytes(samples), (session, bytes) => {
        for (let cursor = tokenize(bytes.toString()); cursor; ) {
          const read = parseCommand(session, cursor);
          if (!read.ok) return describeReason(read.reason, session).length > 10;
          if (!(read.value.used >= 1)) return false;
          cursor = cursor.skip(read.value.used);
        }
        return true;
      }),
    );
  });

  test('any arguments are understood or refused', () => {
    const words = [
      ...allFlags().map(({ name }) => `--${name}`),
      ...GAMES.map(({ info }) => info.id),
      'records',
      'solve',
      '-',
      '--',
      '--__proto__',
      '--constructor',
      '--_',
      '--a.b=1',
      '--no-seed',
      '-xyz',
      '',
    ];
    return assertProperty(
      fc.asyncProperty(
        fc.array(fc.oneof(fc.constantFrom(...words), userText), { maxLength: 5 }),
        async (args) => isValidResult(await parseArguments(args)),
      ),
    );
  });
});
