// What `share` says after a game.
import { expect, test } from 'vitest';
import { jsonReplies } from '../support/in-memory.ts';
import { followHints, runScript } from '../support/player.ts';

test.each([
  'gridmatch --size 5x6 --symbols 3 --clearable --seed -1',
  'colourcode --puzzle 12',
  'memory --puzzle 4 --seed 9',
  'memory --level 2 --rules classic --seed 5',
  'daily gridmatch --date 2025-12-30',
])('share after %s gives the command that deals it, and no move', async (args) => {
  const moves = [];
  function* script() {
    yield* followHints(moves);
    yield 'share';
  }
  const replies = await runScript(args, script);
  const lines = replies.at(-1).message.split('\n');
  expect(lines.join('\n')).toContain('★☆☆');
  expect(lines.join(' ')).not.toMatch(/\b[a-h]\d\b|\d\/\d/);
  const again = await jsonReplies(lines.at(-1).replace('matchbox ', ''), moves);
  expect(again[0]).toMatchObject({ seed: replies[0].seed, state: replies[0].state });
  expect(again.at(-1).status).toBe('won');
});
