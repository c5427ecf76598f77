import type { Solution } from '../../games/gridmatch/solver/solution.ts';
import type { World } from '../../io/world.ts';
import { render } from '../../screen/render.ts';
import type { SolveRequest } from './request.ts';
import {
  addToTotals,
  answerJson,
  answerLines,
  NO_TOTALS,
  progressBar,
  totalLines,
} from './view.ts';

/** Writes the answers, keeping a progress bar under them where someone is watching. */
export class SolveOutput {
  private totals = NO_TOTALS;
  private bar = '';
  private boardStartedAt: number;
  private readonly request: SolveRequest;
  private readonly world: World;

  constructor(request: SolveRequest, world: World) {
    this.request = request;
    this.world = world;
    this.boardStartedAt = world.clock.now();
  }

  answer(solution: Solution): void {
    const { json, rules } = this.request;
    this.totals = addToTotals(this.totals, solution);
    this.boardStartedAt = this.world.clock.now();
    this.showBar('');
    this.world.output.write(
      json ? answerJson(solution) : render(answerLines(this.totals.boards, solution, rules), false),
    );
  }

  progress(): void {
    if (!this.world.errors.isTerminal) return;
    const { boards, seconds = Infinity } = this.request;
    const inHand = (this.world.clock.now() - this.boardStartedAt) / (seconds * 1000);
    this.showBar(
      progressBar(this.totals.boards + Math.min(Math.max(inHand, 0), 0.99), boards.length),
    );
  }

  close(): void {
    const { json, rules } = this.request;
    this.showBar('');
    if (!json && this.totals.boards > 1) {
      this.world.output.write(render(totalLines(this.totals, rules), false));
    }
  }

  /** Rubs out with spaces, which need nothing of the terminal. */
  private showBar(bar: string): void {
    if (bar === this.bar) return;
    this.world.errors.write(bar === '' ? `\r${' '.repeat(this.bar.length)}\r` : `\r${bar}`);
    this.bar = bar;
  }
}
