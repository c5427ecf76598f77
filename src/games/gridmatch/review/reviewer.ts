import { plural } from '../../../base/format.ts';
import type { Comparison, Reviewer } from '../../reviewer.ts';
import { formatSquare } from '../../square.ts';
import type { Types } from '../analysis.ts';
import type { State } from '../rules.ts';
import { describePlan } from '../text.ts';
import { markedScene } from './scene.ts';
import { type MoveVerdict, verdicts } from './verdicts.ts';
import { markedBoard } from './view.ts';

export const reviewer: Reviewer<Types, MoveVerdict> = {
  verdicts,
  describe,
  board: markedBoard,
  scene: markedScene,
};

function describe(verdict: MoveVerdict, { rules }: State): Comparison {
  const { played, better, afterPlayed, afterBetter } = verdict;
  const [move, result] = [formatSquare(played), describePlan(afterPlayed, rules)];
  if (!better || !afterBetter) {
    const praise = afterPlayed.proven
      ? `${move} was a best move`
      : `No move beat ${move} in the search`;
    return { played: `${praise}: it can lead to ${result}.` };
  }
  const cost =
    rules === 'samegame'
      ? plural(afterBetter.score - afterPlayed.score, 'point')
      : plural(afterPlayed.left - afterBetter.left, 'square');
  return {
    played: `${move} cost ${cost}: the best ${afterPlayed.proven ? '' : 'found '}after it is ${result}.`,
    better: `${formatSquare(better)} was better: it can lead to ${describePlan(afterBetter, rules)}${afterBetter.proven ? '' : ' (best found)'}.`,
  };
}
