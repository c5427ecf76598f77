import { table } from '../../../src/screen/layout.ts';
import { render } from '../../../src/screen/render.ts';
import { contest, followHints } from '../../support/memory/players.ts';

const LEVELS = [1, 2, 3, 4];
const PAR_GAMES = 10_000;
const CONTEST_GAMES = 1_000;

export async function run(_args: string[]): Promise<void> {
  const pars = ['standard', 'classic'].flatMap((rules) =>
    LEVELS.map((level) => {
      const { par, mean, slips } = followHints(level, rules, PAR_GAMES);
      const gap = `${((100 * (mean - par)) / par).toFixed(2)}%`;
      return [rules, level, par.toFixed(4), mean.toFixed(4), gap, slips];
    }),
  );
  print(`A player who takes every hint, ${PAR_GAMES} games a row`, 'lrrrrr', [
    ['rules', 'level', 'par', 'mean', 'gap', 'slips'],
    ...pars,
  ]);

  const contests = [2, 3].flatMap((skill) =>
    LEVELS.map((level) => {
      const { won, drawn, lost } = contest(level, skill, skill - 1, CONTEST_GAMES);
      return [`${skill} against ${skill - 1}`, level, won, drawn, lost];
    }),
  );
  print(`The computer against itself, ${CONTEST_GAMES} games a row, each starting half`, 'lrrrr', [
    ['skill', 'level', 'won', 'drawn', 'lost'],
    ...contests,
  ]);
}

function print(title: string, align: string, rows: (string | number)[][]): void {
  const cells = rows.map((row) => row.map(String));
  console.log(render([title, ...table(cells, align)], false));
}
