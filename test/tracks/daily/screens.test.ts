// The daily on the home screen and the calendar.
import { test } from 'vitest';
import { open } from '../../support/fullscreen/in-process.ts';
import { openInMemory } from '../../support/memory-terminal.ts';
import { winningMoves } from '../../support/player.ts';

test('in the full screen, the home screen turns to the new day with no key pressed', async () => {
  const screen = open();
  screen.type('d');
  await screen.until('daily 2026-01-01');
  screen.type('i');
  await screen.until('assisted');
  screen.type('m');
  await screen.until('0 of 3 won');
  screen.setStamp('2026-01-02 00:00:00');
  await screen.until('3 new puzzles');
});

test("in the full screen an earlier day's puzzles are picked on the calendar", async () => {
  const screen = open();
  screen.type('c');
  await screen.until(/Thursday 2026-01-01/);
  await screen.click(' 17 ');
  await screen.until(/GridMatch.*2025-12-17/);
});

test('a begun daily is called unfinished, and leaving it names the way back', async () => {
  const screen = openInMemory('daily gridmatch');
  await screen.enter((await winningMoves('daily gridmatch'))[0]);
  await screen.enter('calendar');
  await screen.until(/GridMatch +unfinished/);
  await screen.enter('menu');
  await screen.until('0 of 3 won, 3 to go');
  await screen.enter('back r');
  await screen.until("You left the daily. 'resume' brings it back");
  await screen.enter('records');
  await screen.until(/\d +unfinished/);
});
