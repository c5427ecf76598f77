// npm run pictures: plays the built program in a terminal emulator, and keeps what it shows.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { findGame } from '../../src/games/registry.ts';
import { openMatchbox } from '../support/fullscreen/terminal.ts';
import { drive } from '../support/game.ts';
import { BIN, inScratch } from './bench/measure.ts';
import { svgOf } from './svg.ts';

const FOLDER = new URL('../../docs/pictures/', import.meta.url);

/** Each is so many good moves into a deal, and then some keys, until the screen shows `ready`. */
const PICTURES = [
  { id: 'gridmatch', seed: '7', moves: 2, keys: 'jjjjllll', ready: /\[\d+\]/ },
  { id: 'colourcode', seed: '4', level: '4', moves: 2, keys: 'hhhh', ready: /trying/ },
  { id: 'memory', seed: '8', level: '4', moves: 27, keys: 'jjjllll', ready: /^[^✗]*$/ },
];
const WINDOW = { columns: 124, rows: 40 };

function goodMoves(id, seed, settings, count = Infinity) {
  const game = drive(findGame(id));
  const moves = [];
  for (let state = game.deal(seed, settings); moves.length < count && !game.isOver(state); ) {
    const { move } = game.hint(state);
    state = game.play(state, move).value.state;
    moves.push(game.formatMove(move));
  }
  return moves;
}

/** Wins the first puzzles of two games, some with a hint or an undo, to give the map its stars. */
function playCourse(cwd) {
  for (const [id, puzzles] of [
    ['gridmatch', 17],
    ['colourcode', 12],
  ]) {
    const table = findGame(id).course.flatMap((chapter) => chapter.puzzles);
    for (const [at, { seed, settings }] of table.slice(0, puzzles).entries()) {
      const moves = goodMoves(id, seed, settings);
      const help = { 3: ['hint'], 5: [moves[0], 'undo'] }[at % 7] ?? [];
      const args = [BIN, id, '--puzzle', `${at + 1}`, '--name', 'Ann'];
      execFileSync(process.execPath, args, { cwd, input: [...help, ...moves].join('\n') });
    }
  }
}

mkdirSync(FOLDER, { recursive: true });
await inScratch(async (cwd) => {
  for (const picture of PICTURES) {
    const { id, seed, level, moves, keys, ready } = picture;
    const flags = `--seed ${seed}${level ? ` --level ${level}` : ''} --name Ann --no-animation`;
    const screen = openMatchbox(`${id} ${flags} --fullscreen`, { cwd, ...WINDOW });
    await screen.until('x Exit');
    screen.type(`:${goodMoves(id, seed, level ? { level } : {}, moves).join(' ')}\r${keys}`);
    const settled = new RegExp(`^[^…]*Move +${moves + 1}\\b[^…]*$`);
    await screen.until(() => settled.test(screen.text()) && ready.test(screen.text()));
    writeFileSync(new URL(`${id}.svg`, FOLDER), svgOf(screen));
    screen.close();
    console.log(`docs/pictures/${id}.svg`);
  }
});
await inScratch(async (cwd) => {
  playCourse(cwd);
  const screen = openMatchbox('course --name Ann --fullscreen', { cwd, columns: 80, rows: 24 });
  await screen.until(/Falling squares[\s\S]*Esc/);
  writeFileSync(new URL('course.svg', FOLDER), svgOf(screen));
  screen.close();
  console.log('docs/pictures/course.svg');
});
