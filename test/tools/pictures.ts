// npm run pictures: plays the built program in a terminal emulator, and keeps what it shows.
import { mkdirSync, writeFileSync } from 'node:fs';
import { findGame } from '../../src/games/registry.ts';
import { openMatchbox } from '../frontends/fullscreen/terminal.ts';
import { drive } from '../support/game.ts';
import { inScratch } from './bench/measure.ts';
import { svgOf } from './svg.ts';

const FOLDER = new URL('../../docs/pictures/', import.meta.url);

/** Each is so many good moves into a deal, and then some keys, until the screen shows `ready`. */
const PICTURES = [
  { id: 'gridmatch', seed: '7', moves: 2, keys: 'jjjjllll', ready: /\[\d+\]/ },
  { id: 'colourcode', seed: '4', level: '4', moves: 2, keys: 'll', ready: /trying/ },
  { id: 'memory', seed: '8', level: '4', moves: 27, keys: 'jjjllll', ready: /^[^✗]*$/ },
];
const WINDOW = { columns: 124, rows: 40 };

function goodMoves({ id, seed, level, moves }) {
  const game = drive(findGame(id));
  let state = game.deal(seed, level ? { level } : {});
  return Array.from({ length: moves }, () => {
    const { move } = game.hint(state);
    state = game.play(state, move).value.state;
    return game.formatMove(move);
  });
}

mkdirSync(FOLDER, { recursive: true });
await inScratch(async (cwd) => {
  for (const picture of PICTURES) {
    const { id, seed, level, moves, keys, ready } = picture;
    const flags = `--seed ${seed}${level ? ` --level ${level}` : ''} --name Ann --no-animation`;
    const screen = openMatchbox(`${id} ${flags} --fullscreen`, { cwd, ...WINDOW });
    await screen.until('x Exit');
    screen.type(`:${goodMoves(picture).join(' ')}\r${keys}`);
    const settled = new RegExp(`^[^…]*Move +${moves + 1}\\b[^…]*$`);
    await screen.until(() => settled.test(screen.text()) && ready.test(screen.text()));
    writeFileSync(new URL(`${id}.svg`, FOLDER), svgOf(screen));
    screen.close();
    console.log(`docs/pictures/${id}.svg`);
  }
});
