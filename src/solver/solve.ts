import type { Task } from '../base/task.ts';
import type { BoardState } from '../board/rules.ts';
import { AnytimeSearch } from './anytime-search.ts';
import { type Effort, nodeBudget, workFor } from './budget.ts';
import { createKernelPool } from './kernel.ts';
import type { Plan } from './plan.ts';

/**
 * The best way to finish a game that a fixed amount of work can find: the fewest squares left,
 * or under SameGame rules the highest score. The same position always gets the same answer.
 */
export function solve(position: BoardState, effort: Effort): Task<Plan> {
  const resources = { budget: nodeBudget(workFor(position, effort)), kernels: createKernelPool() };
  return new AnytimeSearch(position, resources).run();
}
