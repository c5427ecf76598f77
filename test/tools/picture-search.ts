// Finds, draws and measures pictures for Colour Code's course. docs/developers/courses.md has the method.
//
//   tsx test/tools/picture-search.ts course                          also redraws the docs' sheet
//   tsx test/tools/picture-search.ts search OUT.svg TILES [mirror|diagonal|turn]
//   tsx test/tools/picture-search.ts draw OUT.svg 'disc half' ...    stacks of your own
import { writeFileSync } from 'node:fs';
import { DESIGNS } from '../../src/games/colourcode/course.ts';
import { designedPuzzle, layersOf } from '../../src/games/colourcode/deal.ts';
import { overlay } from '../../src/games/colourcode/picture.ts';
import { initialState, observe } from '../../src/games/colourcode/rules.ts';
import { boxTiles } from '../../src/games/colourcode/tiles.ts';
import { meanTrialsToSolve } from '../support/colourcode/reference.ts';
import { faultOf, SYMMETRIES, symmetricStacks } from './picture-search/candidates.ts';
import { contactSheet } from './picture-search/sheet.ts';

const COURSE_SHEET = new URL('../../docs/pictures/colourcode-course.svg', import.meta.url);
const MAX_ON_A_SHEET = 240;

function course() {
  const entries = DESIGNS.map((design, at) => {
    const puzzle = designedPuzzle(design);
    const trials = Math.round(meanTrialsToSolve(observe(initialState(puzzle))));
    console.log(at + 1, design.name, `${trials} trials`, faultOf(design.stack, puzzle.hand) ?? '');
    return { picture: puzzle.target, caption: design.name };
  });
  writeFileSync(COURSE_SHEET, contactSheet(entries, 10));
}

function draw(file, stacks) {
  const box = boxTiles();
  const entries = stacks.slice(0, MAX_ON_A_SHEET).map((stack, at) => {
    console.log(at + 1, stack, faultOf(stack, box) ?? '');
    return { picture: overlay(layersOf(stack, box)), caption: at + 1 };
  });
  writeFileSync(file, contactSheet(entries, 16));
}

const [command, file, ...rest] = process.argv.slice(2);
const [tiles, symmetry = 'mirror'] = rest;
if (command === 'course') course();
else if (command === 'draw' && rest.length > 0) draw(file, rest);
else if (command === 'search' && tiles > 0 && symmetry in SYMMETRIES)
  draw(file, symmetricStacks(Number(tiles), SYMMETRIES[symmetry]));
else {
  console.error('Give course, search OUT.svg TILES [SYMMETRY], or draw OUT.svg STACK...');
  process.exitCode = 2;
}
