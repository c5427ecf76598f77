import { describe, expect, test } from 'vitest';
import { findGame } from '../../../src/games/registry.ts';
import { fullScreen, squareAt } from '../../support/fullscreen/playing.ts';
import { clickAt, KEYS } from '../../support/fullscreen/terminal.ts';
import { drive } from '../../support/game.ts';
import { ON_WINDOWS, tempWorkspace } from '../../support/process.ts';

/** A whole game's moves. */
function movesOf(id, settings, choose) {
  const game = drive(findGame(id));
  const moves = [];
  for (let state = game.deal('7', settings); !game.isOver(state); ) {
    const move = choose(game, state);
    moves.push(move);
    state = game.play(state, move).value.state;
  }
  return moves.map((move) => ({ ...move, line: game.formatMove(move) }));
}

const firstLegal = (game, state) => game.legalMoves(state)[0];
const hinted = (game, state) => game.hint(state).move;
const steps = (by, less, more) => (by < 0 ? less : more).repeat(Math.abs(by));

function keysToSquare(to, from = { row: 0, column: 0 }, [up, down, left, right]) {
  return steps(to.row - from.row, up, down) + steps(to.column - from.column, left, right);
}

const PLAYS = [
  {
    choice: 'gridmatch',
    moves: () => movesOf('gridmatch', {}, firstLegal),
    labels: ['GridMatch  ', 'Play  '],
    startKeys: KEYS.right + KEYS.down + KEYS.enter,
    click: (screen, move) => screen.type(clickAt(squareAt(screen, move))),
    keys: (move, last) => `${keysToSquare(move, last, 'kjhl')} `,
  },
  {
    choice: 'colourcode 3',
    // The screen names the slot of every tile that it lays, from the top down.
    moves: () =>
      movesOf('colourcode', { level: '3' }, (game, state) => ({
        ...game.solution(state).right[2 - state.stack.length],
        kind: 'put',
        slot: 3 - state.stack.length,
      })),
    labels: ['Colour Code', 'Level 3'],
    startKeys: KEYS.right + KEYS.right + KEYS.down.repeat(3) + KEYS.enter,
    click(screen, { tile, turn }) {
      const y = screen.lines().findIndex((line) => /^ +\(?1\S* [a-z]+\)? +\(?2/.test(line));
      const label = { x: screen.lines()[y].search(new RegExp(`(?<= )${tile} `)), y };
      screen.type(clickAt(label, 2).repeat(turn) + clickAt(label));
    },
    keys: ({ tile, turn }, last) =>
      steps(tile - (last?.tile ?? 1), KEYS.left, KEYS.right) + 't'.repeat(turn) + KEYS.enter,
  },
  {
    choice: 'memory 2',
    moves: () => movesOf('memory', { level: '2' }, hinted),
    labels: ['Colour & Shape', 'Level 2'],
    startKeys: `\t\t\t${KEYS.down.repeat(2)}${KEYS.enter}`,
    async click(screen, { line }) {
      // A wrong guess shows its face for a moment, so each card's place is noted at the deal.
      screen.cards ??= Object.fromEntries(
        screen
          .text()
          .match(/\b[a-c][0-3]\b/g)
          .map((name) => [name, screen.find(name)]),
      );
      screen.type(clickAt(screen.cards[line]));
    },
    keys: (move, last) =>
      keysToSquare(move, last, [KEYS.up, KEYS.down, KEYS.left, KEYS.right]) + KEYS.enter,
  },
];

/** A records file's games, less when they were played and how long they took. */
function gamesIn(text) {
  const rows = text.split('\n').filter((line) => /^\d{4}-/.test(line));
  return rows.map((row) =>
    row.split('\t').filter((field, at) => at !== 0 && at !== 8 && !field.startsWith('try=')),
  );
}

describe.skipIf(ON_WINDOWS).each(PLAYS)('$choice, from the start screen to its end', (play) => {
  const moves = play.moves();

  async function recordInLines(place) {
    const lines = [play.choice, ...moves.map(({ line }) => line)].join('\n');
    await place.matchbox('--seed 7 --name guest --records lines.txt', lines);
    const games = gamesIn(place.read('lines.txt'));
    expect(games).toEqual([expect.arrayContaining([expect.stringMatching(/^(won|lost)$/)])]);
    return games;
  }

  test('by mouse alone gives the record of line mode, and a transcript that passes', async () => {
    const place = tempWorkspace();
    const screen = await fullScreen('--seed 7 --record game.transcript', { cwd: place.cwd });
    for (const label of play.labels) await screen.click(label);
    for (const [at, move] of moves.entries()) {
      await screen.until(new RegExp(`Move +${at + 1}\\b`));
      await play.click(screen, move);
    }
    await screen.until('Esc Hide');
    await screen.click('x Exit');
    expect(await screen.exit()).toBe(0);

    expect(gamesIn(place.read('records.txt'))).toEqual(await recordInLines(place));
    expect(place.read('game.transcript')).toContain(`> ${moves.at(-1).line}\n`);
    expect((await place.matchbox('--script game.transcript')).stdout).toContain(
      '1 passed, 0 failed',
    );
  });

  test('by keyboard alone, all typed ahead, gives the same record', async () => {
    const place = tempWorkspace();
    const screen = await fullScreen('--seed 7', { cwd: place.cwd });
    screen.type(play.startKeys + moves.map((move, at) => play.keys(move, moves[at - 1])).join(''));
    await screen.until('Esc Hide');
    screen.type('x');
    expect(await screen.exit()).toBe(0);
    expect(gamesIn(place.read('records.txt'))).toEqual(await recordInLines(place));
  });
});

test('the Colour Code game above needs a tile turned', () => {
  expect(PLAYS[1].moves().some(({ turn }) => turn > 0)).toBe(true);
});
