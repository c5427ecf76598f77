// What a newcomer sees of the course and the daily in the line mode, at 80x24.
import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { coursePuzzles } from '../../../src/tracks/course/puzzles.ts';
import { openInMemory } from '../../support/memory-terminal.ts';
import { winningMoves } from '../../support/player.ts';

const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2025-12-0${day}`);
const words = (screen) => screen.text().replace(/\s+/g, ' ');
const win = async (screen, args) => screen.enter((await winningMoves(args)).join(' '));

/** The aim, and what these settings change, in the words of either the long or the short rules. */
function rulesOf(id, { level, rules, versus, 'max-guesses': guesses }) {
  if (id === 'gridmatch') return /3 or more.*clear the (whole )?board/i;
  if (id === 'colourcode')
    return level === '1' ? /Stack .* to make the target/ : /Stack .* target.*\/90 turned/;
  if (versus) return /A turn is two cards.* most pairs wins/;
  if (rules === 'classic') return /two cards/;
  return guesses ? new RegExp(`Open a card.* ${guesses} guesses for each`) : /Open a card.* a slip/;
}

test.each(GAMES)(
  'each $info.id puzzle and daily is dealt with its rules in sight',
  async (game) => {
    const { id } = game.info;
    const screen = openInMemory(id, { colour: true });
    const top = { gridmatch: /^ +0 1 2/m, colourcode: /Target/, memory: /^ +0 +1 +2/m }[id];
    async function expectDeal(line, settings, ...phrases) {
      // Another game comes between, since rules that were just in play are not said again.
      await screen.enter(`puzzle ${id === 'memory' ? 'gridmatch' : 'memory'} 1`);
      await screen.enter(line);
      for (const phrase of phrases) expect(words(screen)).toContain(phrase);
      expect(words(screen)).toMatch(rulesOf(id, settings));
      expect(screen.text()).toMatch(top);
      expect(screen.text().trimEnd().split('\n').slice(-3).join('\n')).not.toMatch(
        /'r' to reset|Par: /,
      );
    }
    for (const { number, name = '', chapter, idea = chapter.idea, settings } of coursePuzzles(
      game,
    )) {
      const level = id === 'colourcode' && number <= 5 ? { level: '1' } : settings;
      await expectDeal(`puzzle ${id} ${number}`, level, `Puzzle ${number}`, name, idea);
    }
    for (const [at, day] of WEEK.entries())
      await expectDeal(`daily ${id} ${day}`, game.daily[at], day, 'first try counts');
  },
);

test('every tile of the half-height hand has its ink', async () => {
  const screen = openInMemory('colourcode --level 5 --seed 1', { colour: true });
  await screen.enter('turn 15');
  expect(screen.text()).toMatch(/15\/90 \S/);
  await screen.enter('turn 15 turn 15 turn 15');
  expect(screen.text()).toMatch(/15 chevron\S/);
});

test('Enter takes what the end of a game leads with', async () => {
  const screen = openInMemory('gridmatch --puzzle 1');
  await win(screen, 'gridmatch --puzzle 1');
  await screen.until('Press Enter for the next puzzle');
  await screen.enter('');
  await screen.until('Puzzle 2.');
  await screen.enter('solve');
  expect(screen.text()).not.toContain('Press Enter for another try');
  do await screen.enter('');
  while (/Enter for the next move.*-->\s*$/.test(screen.text()));
  await screen.until('Press Enter for another try');
  await screen.enter('');
  expect(words(screen)).toMatch(/Puzzle 2\..* 1\. Enter the row/);
});

test('the example square is on the board', async () => {
  const screen = openInMemory('gridmatch --puzzle 1');
  await screen.enter('');
  await screen.until('Type a move, as c2');
  await screen.enter('help');
  await screen.until('c2  remove the group at row c, column 2');
});

test('the course sets no bests and is one row of the records, which fit the window', async () => {
  const screen = openInMemory('gridmatch --puzzle 1');
  for (let number = 1; number <= 15; number++) {
    await win(screen, `gridmatch --puzzle ${number}`);
    expect(screen.text()).not.toContain('new best');
    await screen.enter('');
  }
  await screen.enter('records');
  expect(words(screen)).toMatch(/GridMatch 15 15 0 0 \S+ 15 solved, 45 of 120 stars 1\./);
  for (const level of [1, 2, 3, 4, 1, 1, 1, 1, 1, 1]) await screen.enter(`level ${level} solve`);
  await screen.enter('again records');
  expect(words(screen)).toMatch(
    /Player Games.* latest game last.* 'matchbox records' for the rest/,
  );
});
