import { accept } from '../../base/result.ts';
import { known } from '../../base/search.ts';
import type { Game } from '../game.ts';
import { makeSquare, parseSquare, type Square } from '../square.ts';
import { hint, solve } from './advice.ts';
import { LEVELS } from './cards.ts';
import { MODES, OPTIONS, readSetup } from './options.ts';
import { play } from './play.ts';
import { judge, measure, rival, scale, variant } from './results.ts';
import { review } from './review.ts';
import { isOver, playable } from './rules.ts';
import { scene } from './scene.ts';
import { type State, squareOf, start } from './state.ts';
import { ask, figures, rules } from './status.ts';
import { view } from './view.ts';
import { visible } from './visible.ts';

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
    return setup.ok ? accept(start(seed, setup.value)) : setup;
  },

  parseMove: parseSquare,
  makeMove: makeSquare,
  play,
  legal: (state) => playable(state).map((place) => squareOf(state.deal, place)),
  isOver,

  judge: (state, player) => known(judge(state, player)),
  hint: (state) => known(hint(state)),
  solve: (state) => known(solve(state)),
  review,

  rules,
  view,
  scene,
  ask,
  figures,
  visible,
  hidesPast: true,

  variant,
  measure,
  scale,
  rival,
};
