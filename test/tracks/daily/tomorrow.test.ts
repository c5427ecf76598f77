// A friend east of the date line is a day ahead.
import { expect, test } from 'vitest';
import { createComputer } from '../../support/computer.ts';
import { winningMoves } from '../../support/player.ts';

const [AUCKLAND, HONOLULU] = [13, -10];

function computerIn(zone) {
  const pc = createComputer();
  pc.clock.zone = zone;
  pc.clock.set('2026-03-03T02:00');
  return pc;
}

test('a card made in Auckland is that daily in Honolulu, where it is never the default, and counts on its day', async () => {
  const [east, west] = [computerIn(AUCKLAND), computerIn(HONOLULU)];
  const moves = await winningMoves('daily', { clock: east.clock });
  const [command] = /(?<=^matchbox )daily --date .*/m.exec(
    await east.run('daily --name Ann', [...moves, 'share']),
  );
  expect(command).toBe('daily --date 2026-03-03');

  await west.run(`${command} --name Bo`, moves.slice(0, 1));
  expect(await west.run('--name Bo', [''])).toContain('The daily for Monday 2026-03-02');
  expect(await west.run(`${command} --name Bo`, [...moves.slice(1), ''])).toMatch(
    /won!.*The daily for Tuesday 2026-03-03. The first try counts. Colour Code/s,
  );
  expect(west.lines().at(-1)).toMatchObject({ result: 'won', day: '2026-03-03' });
  expect((await west.totals('Bo')).dailyStreak).toBe(0);
  west.clock.set('2026-03-04T02:00');
  expect((await west.totals('Bo')).dailyStreak).toBe(1);
});

test('a date after tomorrow is refused', async () => {
  const window = await computerIn(HONOLULU).open('daily --date 2026-03-04');
  expect([window.status, window.errors()]).toEqual([2, expect.stringContaining('still to come')]);
});
