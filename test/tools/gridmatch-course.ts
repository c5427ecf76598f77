// npx tsx test/tools/gridmatch-course.ts [CHAPTER...]
// Chooses the puzzles of GridMatch's course, and prints their boards and seeds for course.ts.
import { formatRows } from '../../src/board/board.ts';
import { dealLevel } from '../../src/games/gridmatch/levels/deal.ts';
import { largestAlwaysClears, NEEDS } from '../support/gridmatch/ideas.ts';
import { chanceOf, fromRows, movesOf } from '../support/gridmatch/plain.ts';

const CHAPTERS = [
  { title: 'Falling squares', level: 1, chances: [0.55, 0.7], suits: largestAlwaysClears },
  { title: 'Order matters', level: 1, chances: [0.3, 0.51] },
  { title: 'Closing columns', level: 2, chances: [0.2, 0.3] },
  { title: 'Let the big group wait', level: 2, chances: [0.12, 0.199] },
  { title: 'Look after the strays', level: 3, chances: [0.04, 0.12] },
  { title: 'Keep partners together', level: 4, chances: [0.025, 0.04] },
  { title: 'Save the rare symbol', level: 4, chances: [0.01, 0.025] },
  { title: 'Break a group', level: 5, chances: [0.002, 0.01] },
];
/** Seeds that pass every check, but looked dull or too like another puzzle. */
const PASSED_OVER = ['course-6-511'];

for (const [at, chapter] of CHAPTERS.entries()) {
  if (process.argv.length > 2 && !process.argv.includes(String(at + 1))) continue;
  const puzzles = choose(chapter, `course-${at + 1}`);
  const side = (cell) => console.log(puzzles.map((puzzle) => cell(puzzle).padEnd(20)).join(''));
  console.log(`\n${chapter.title}: ${JSON.stringify(puzzles.map(({ seed }) => seed))}`);
  for (const row of puzzles[0].rows.keys()) side(({ rows }) => [...rows[row]].join(' '));
  side(({ chance, moves }) => `${chance.toFixed(3)}, ${moves} moves`);
}

/** The first five seeds that suit the chapter, easiest first. */
function choose({ title, level, chances: [low, high], suits = () => true }, stem) {
  const puzzles = [];
  for (let number = 1; puzzles.length < 5; number++) {
    const seed = `${stem}-${number}`;
    const dealt = dealLevel(seed, level);
    const rows = formatRows(dealt.board);
    const board = fromRows(rows);
    if (PASSED_OVER.includes(seed) || dealt.moves.length < 4 || isDull(board)) continue;
    if (!suits(board) || !NEEDS[title](board)) continue;
    const chance = chanceOf(board);
    if (chance > low && chance < high)
      puzzles.push({ seed, rows, chance, moves: dealt.moves.length });
  }
  return puzzles.sort((a, b) => b.chance - a.chance);
}

/** No choice at the first move, a symbol missing, or a group that is most of the board. */
function isDull(board) {
  const [moves, squares] = [movesOf(board), board.flat()];
  const symbols = new Set(squares.map(({ symbol }) => symbol));
  return (
    moves.length < 2 ||
    symbols.size < 3 ||
    moves.some((group) => group.length > 0.4 * squares.length)
  );
}
