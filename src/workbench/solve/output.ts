import { formatDuration, plural } from '../../base/format.ts';
import { formatSquare } from '../../base/square.ts';
import type { RuleSet } from '../../board/rules.ts';
import type { World } from '../../io/world.ts';
import { indent, wrap } from '../../screen/layout.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { COLUMNS, type StyledLine } from '../../screen/text.ts';
import type { Plan } from '../../solver/plan.ts';
import { describeResult } from '../verify/text.ts';
import { toAnswer } from './best-lines.ts';

interface OutputOptions {
  readonly boards: number;
  readonly rules: RuleSet;
  readonly json: boolean;
  readonly showsProgress: boolean;
  /** The time allowed for each board. */
  readonly seconds?: number;
}

const BAR_WIDTH = 20;

/** Writes the answers, keeping a progress line under them at a terminal. */
export class SolveOutput {
  private readonly totals = { boards: 0, proven: 0, cleared: 0, left: 0, score: 0 };
  private shown = '';
  private readonly startedAt: number;
  private boardStartedAt: number;
  private readonly options: OutputOptions;
  private readonly world: World;

  constructor(options: OutputOptions, world: World) {
    this.options = options;
    this.world = world;
    this.startedAt = world.clock.now();
    this.boardStartedAt = this.startedAt;
  }

  answer(plan: Plan): void {
    const { totals, options, world } = this;
    totals.boards++;
    totals.proven += Number(plan.proven);
    totals.cleared += Number(plan.left === 0);
    totals.left += plan.left;
    totals.score += plan.score;
    this.boardStartedAt = world.clock.now();
    this.show('');
    world.output.write(
      options.json
        ? jsonLine(toAnswer(plan))
        : render(answerLines(totals.boards, plan, options.rules), false),
    );
  }

  /** `best` is for the first board that has no answer yet. */
  progress(best: Plan | undefined): void {
    if (!this.options.showsProgress) return;
    const { boards, seconds, rules } = this.options;
    const answered = this.totals.boards;
    const onBoard = (this.world.clock.now() - this.boardStartedAt) / 1000;
    const done = answered + Math.max(0, Math.min(onBoard / (seconds ?? Infinity), 0.99));
    // A counted search is expected to keep the pace of the boards that it has finished.
    const pace = seconds ?? (this.boardStartedAt - this.startedAt) / 1000 / answered;
    const left = (boards - answered) * pace - Math.min(onBoard, pace);
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / boards)).padEnd(BAR_WIDTH, '.');
    const parts = [
      `[${bar}] board ${Math.min(boards, answered + 1)} of ${boards}`,
      best && `best ${rules === 'samegame' ? best.score : plural(best.left, 'square')}`,
      Number.isFinite(left) && `${formatDuration(Math.ceil(left))} left`,
    ];
    const columns = this.world.terminal?.size().columns ?? COLUMNS;
    this.show(
      parts
        .filter(Boolean)
        .join(', ')
        .slice(0, columns - 1),
    );
  }

  close(): void {
    const { json, rules } = this.options;
    const { boards, proven, cleared, left, score } = this.totals;
    this.show('');
    if (json || boards <= 1) return;
    const sum = rules === 'samegame' ? `a score of ${score}` : `${plural(left, 'square')} left`;
    const line = `${plural(boards, 'board')}: ${proven} proven, ${cleared} cleared, ${sum} in all.`;
    this.world.output.write(render(['', line], false));
  }

  /** Erases with spaces, which work on any terminal. */
  private show(line: string): void {
    if (line === this.shown) return;
    this.world.errors.write(`\r${line.padEnd(this.shown.length)}${line === '' ? '\r' : ''}`);
    this.shown = line;
  }
}

function answerLines(number: number, answer: Plan, rules: RuleSet): StyledLine[] {
  const standing = answer.proven ? 'the best there is' : 'the best found';
  const moves = answer.moves.map(formatSquare).join(' ') || 'There is no move.';
  const heading = `Board ${number}: ${describeResult(answer, rules)}, ${standing}.`;
  return [heading, ...indent(wrap(moves, COLUMNS - 2))];
}
