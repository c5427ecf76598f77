import { ok } from '../../base/result.ts';
import { resolved } from '../../base/task.ts';
import type { Game } from '../game.ts';
import { formatSquare, parseSquare, type Square } from '../square.ts';
import { hint, solve } from './analysis.ts';
import { LEVELS } from './cards.ts';
import { observe } from './observe.ts';
import { MODES, OPTIONS, readSetup } from './options.ts';
import { play } from './play.ts';
import { judge, measure, rival, scale, variant } from './results.ts';
import { review } from './review.ts';
import { isOver, legalCards } from './rules.ts';
import { scene } from './scene/scene.ts';
import { type State, squareOf, start } from './state.ts';
import { ask, rules, stats } from './status.ts';
import { view } from './view.ts';

export type Move = Square;

export const memory: Game<State, Move> = {
  id: 'memory',
  title: 'Colour & Shape Match',
  summary: 'find the pairs among face-down cards',
  options: OPTIONS,
  levels: LEVELS.map(
    ({ rows, columns, shape }) => `${rows * columns} cards, by colour${shape ? '' : ' and shape'}`,
  ),
  modes: MODES,
  moveHelp: [['b2', 'turn up the card in row B, column 2']],

  deal(seed, settings) {
    const setup = readSetup(settings);
    return setup.ok ? ok(start(seed, setup.value)) : setup;
  },

  parseMove: parseSquare,
  formatMove: formatSquare,
  play,
  legal: (state) => legalCards(state).map((place) => squareOf(state.deal, place)),
  isOver,

  judge: (state, player) => resolved(judge(state, player)),
  hint: (state) => resolved(hint(state)),
  solve: (state) => resolved(solve(state)),
  review,

  rules,
  view,
  scene,
  ask,
  stats,
  observe,
  hiddenInformation: true,

  variant,
  measure,
  scale,
  rival,
};
