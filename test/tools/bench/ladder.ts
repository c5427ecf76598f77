// npm run bench -- ladder [RUNS]: simulated players of three strengths climb each ladder.
import { table } from '../../../src/screen/layout.ts';
import { render } from '../../../src/screen/render.ts';
import { climb } from '../../support/ladder-players.ts';

const PUZZLES = 200;
const SETTLED_BY = 30;
const PATIENCE = { gridmatch: [6, 40, 300], colourcode: [20, 45, 100] };

export async function run([count = '3']) {
  const rows = [];
  for (const [game, strengths] of Object.entries(PATIENCE)) {
    const runs = [];
    for (let run = 1; run <= Number(count); run++) {
      const climbs = [];
      for (const patience of strengths)
        climbs.push(await climb(game, patience, PUZZLES, `${run}-${patience}`));
      runs.push(climbs);
    }
    for (const [at, patience] of strengths.entries()) {
      const each = (figure) => runs.map((climbs) => figure(climbs[at])).join(', ');
      rows.push([
        game,
        `${patience}`,
        each((ends) => ends[SETTLED_BY - 1].rating),
        each((ends) => ends.at(-1).rating),
        each((ends) => Math.round((100 * ends.filter(({ won }) => won).length) / PUZZLES)),
        each((ends) => PUZZLES - new Set(ends.map(({ deal }) => deal)).size),
      ]);
    }
    console.log(`${game}: in order for good from puzzle ${runs.map(inOrderFrom).join(', ')}`);
  }
  const head = ['game', 'patience', `after ${SETTLED_BY}`, `after ${PUZZLES}`, 'won, %', 'repeats'];
  console.log(render(table([head, ...rows], 'lrrrrr'), false));
}

function inOrderFrom([weak, middling, strong]) {
  const isOutOfOrder = ({ rating }, at) => rating <= weak[at].rating || rating >= strong[at].rating;
  return middling.findLastIndex(isOutOfOrder) + 2;
}
