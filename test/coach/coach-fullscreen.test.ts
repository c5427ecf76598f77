import { expect, test } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import { GAMES } from '../../src/games/registry.ts';
import { deal, play } from '../../src/index.ts';
import { open } from '../support/fullscreen/in-process.ts';

/** The moves of a game that is played at random to its end, and that end. */
function playedOut(seed, options) {
  const random = createRandom(seed, 'end box');
  const moves = [];
  let end = deal('gridmatch', seed, options);
  while (end.status === 'playing') end = play(end, moves[moves.push(random.pick(end.legal)) - 1]);
  return { moves: moves.join(' '), end };
}

test('a lost game leads to the coach, which draws each reason until it is put away', async () => {
  const screen = open(GAMES, { colour: false });
  screen.type(':gridmatch 2\r:seed 3\r:a0 b0 b3 d0\r');
  await screen.until(/\[Coach: see why\] \[New deal\] \[Again\]/);
  screen.type('\r');
  await screen.until("The - at c4 can only go with a0's group. Let the group wait.");
  expect(screen.text().match(/-!/g)).toHaveLength(2);
  expect(screen.text()).toMatch(/Before a0 +After a0/);
  expect(screen.text().match(/-~/g)).toHaveLength(6);
  expect(screen.text()).not.toContain('✗~');
  expect(screen.text()).not.toContain('★');
  expect(screen.text()).toContain('Press Enter to find a better move.');

  await screen.click('Left');
  await screen.until('The board can still be cleared.');
  expect(screen.text()).not.toMatch(/[✗~]/);
  expect(screen.text()).toMatch(/C .*-!/);
  screen.type(':a1\r');
  await screen.until(/Move +1\b[\s\S]*a1's group.*\n.*try again/);
  screen.type('i');
  await screen.until('Keep the - at c4 in mind. Look at the # groups. Press i again');
  screen.type(':c2\r');
  await screen.until(/C .*-![\s\S]*that put the - at c4 in a group/);
  screen.type('!');
  await screen.until('The coach is off.');
  expect(screen.text()).not.toContain('-!');
});

test('a wrong stack offers the coach', async () => {
  const screen = open();
  screen.type(':colourcode 3\r:seed 3\r:4/90 5 6\r');
  await screen.click('! Coach');
  await screen.until('Tile 5 belongs higher up: 21 of its cells would be hidden.');
  expect(screen.text()).toContain('With tile 5');
  expect(screen.text().match(/></g)).toHaveLength(21);
});

test.each([1, 2, 3, 4, 5, 6])(
  'the end box covers no square that level %i leaves',
  async (level) => {
    const screen = open();
    screen.type(`:gridmatch ${level}\r`);
    for (let seed = 0; seed < 6; seed++) {
      const { moves, end } = playedOut(`${seed}`, { level });
      screen.type(`:seed ${seed}\r:${moves}\r`);
      await screen.until(new RegExp(`seed ${seed}[\\s\\S]*(The end|Well played)`));
      const board = screen
        .text()
        .split('\n')
        .slice(1, 21)
        .map((row) => row.slice(0, 60));
      expect(board.join('').match(/ [-@#+](?= )/g) ?? []).toHaveLength(end.state.left);
    }
  },
);
