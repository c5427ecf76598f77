import { type Step, stepsTo } from '../../game.ts';
import type { Verdict } from '../../reviewer.ts';
import { formatSquare, type Square } from '../../square.ts';
import { finalResult, type Review, type Types } from '../analysis.ts';
import { squaresLeft } from '../board.ts';
import { groupAt } from '../groups.ts';
import type { Plan } from '../rules.ts';

/** Where a move can lead. It is proven if the move can lead to nothing better. */
export type Prospect = Omit<Plan, 'moves'>;

export interface MoveVerdict extends Verdict<Square> {
  readonly played: Square;
  readonly afterPlayed: Prospect;
  /** For a mistake. */
  readonly afterBetter?: Prospect;
}

/** Works back from the end, as the review did, and makes no search of its own. */
export function verdicts(last: Step<Types>, review: Review): (MoveVerdict | undefined)[] {
  const { mistakes, skipped, unproven } = review;
  const found = new Array<MoveVerdict | undefined>(last.moves).fill(undefined);
  const lostAt = skipped === 0 && squaresLeft(last.state.board) > 0 ? mistakes[0] : undefined;
  let reach = review.unplayed ?? finalResult(last.state);
  for (const { previous, move, moves: number } of stepsTo(last)
    .slice(skipped + 1)
    .reverse()) {
    const played = move as Square;
    const mistake = mistakes.find((each) => each.number === number);
    const better = mistake?.better.moves[0];
    // A search that has no proof can find a better line that starts with the very move played.
    const isSame =
      better &&
      previous &&
      groupAt(previous.state.board, played).map(formatSquare).includes(formatSquare(better));
    const afterPlayed = { ...reach, proven: !unproven.includes(number + 1) };
    reach = mistake?.better ?? reach;
    found[number - 1] =
      mistake && !isSame
        ? {
            grade: mistake === lostAt ? 'losing' : 'mistake',
            played,
            better,
            line: reach,
            afterPlayed,
            afterBetter: reach,
          }
        : { grade: 'good', played, afterPlayed: { ...reach, proven: !unproven.includes(number) } };
  }
  return found;
}
