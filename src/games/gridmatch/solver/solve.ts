import type { Search } from '../../../base/search.ts';
import type { Position } from '../rules.ts';
import { Attempt } from './attempt.ts';
import { budgetFor, type Effort } from './budget.ts';
import { openWorkshop } from './kernel.ts';
import type { Solution } from './line.ts';

export type { Solution };

/**
 * The best way to finish a game that a fixed amount of work can find: the fewest squares left,
 * or under SameGame rules the highest score. The same position always gets the same answer.
 */
export function solve(position: Position, effort: Effort): Search<Solution> {
  const means = { budget: budgetFor(position, effort), workshop: openWorkshop() };
  return new Attempt(position, means).run();
}
