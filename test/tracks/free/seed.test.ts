// Choosing a deal by its seed.
import { expect, test } from 'vitest';
import { jsonReplies } from '../../support/in-memory.ts';

test('seed deals what --seed deals, in a game and from the menu', async () => {
  const [{ state }] = await jsonReplies(['colourcode', '--level', '3', '--seed', 'Two Words']);
  const inGame = await jsonReplies('colourcode --level 3', ['seed Two Words']);
  const atMenu = await jsonReplies(['--daily'], ['seed Two Words', '2 3']);
  for (const replies of [inGame, atMenu])
    expect(replies.at(-1)).toMatchObject({ seed: 'Two Words', state });
});
