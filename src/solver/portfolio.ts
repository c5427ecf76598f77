import type { Random } from '../base/random.ts';
import type { Square } from '../base/square.ts';
import { type Board, squaresLeft, symbolAt } from '../board/board.ts';
import type { BoardState } from '../board/rules.ts';
import type { BeamConfig } from './beam-config.ts';
import { type Plan, playFound } from './plan.ts';
import {
  between,
  learnedConfig,
  loadNetwork,
  type Range,
  suitsNetwork,
  weightedConfig,
} from './random-config.ts';

/** A plan, with what a search needs to know to build on it. */
export interface Line {
  readonly plan: Plan;
  /** The board before each move. */
  readonly boards: readonly Board[];
  /** The symbol of the plan's largest group. */
  readonly saved: number;
}

export function traceLine(start: BoardState, plan: Plan): Line {
  const boards: Board[] = [];
  let position = start;
  let largest = { size: 0, symbol: 0 };
  for (const square of plan.moves) {
    const { board } = position;
    position = playFound(position, square);
    boards.push(board);
    const size = squaresLeft(board) - squaresLeft(position.board);
    if (size > largest.size) largest = { size, symbol: symbolAt(board, square) ?? 0 };
  }
  return { plan, boards, saved: largest.symbol };
}

/** What one beam of a local search is to do. */
export interface BeamJob {
  /** The opening moves, which the beam does not search again. */
  readonly kept: readonly Square[];
  /** Sets the width: that of a beam from the first move that costs this much work. */
  readonly work: number;
  readonly configFor: (position: BoardState) => BeamConfig;
  /** The boards whose columns the beam favours, and the points for each column that matches. */
  readonly guide?: { readonly boards: readonly Board[]; readonly points: number };
}

/** For each kind of beam: its shares of the budget, and how much of a line it keeps. */
const FRESH_BEAM_SHARE = 0.04;
const REPAIR = { shares: [0.003, 0.006, 0.012], kept: [0.45, 0.85] } as const;
const GUIDED = { shares: [0.007, 0.014, 0.028], kept: [0, 0.55] } as const;
const GUIDE_POINTS: Range = [70, 250];
/** Past this budget, beams that build on a line grow in number as much as in width. */
const LARGE_BUDGET = 60_000_000;
/** Chances, in hundredths. */
const CHANCE = { guided: 55, borrowing: 50, weighted: 20 } as const;

/** Draws a local search's beams at random, since no kind of beam is best on every board. */
export class Portfolio {
  private readonly random: Random;
  private readonly network: Uint8Array | undefined;

  constructor(start: BoardState, random: Random) {
    this.random = random;
    this.network = suitsNetwork(start.board) ? loadNetwork() : undefined;
  }

  fresh(budget: number): BeamJob {
    const { network, random } = this;
    return {
      kept: [],
      work: FRESH_BEAM_SHARE * budget,
      configFor: (position) =>
        network ? learnedConfig(position, random, network) : weightedConfig(position, random),
    };
  }

  /**
   * A repair keeps a long opening of the line, and searches the rest afresh. A guided beam keeps
   * less, but favours the columns that the line had, so it can change one part and keep the rest.
   */
  improving(line: Line, others: readonly Line[], budget: number): BeamJob {
    const { random } = this;
    const guided = this.happens(CHANCE.guided);
    const kind = guided ? GUIDED : REPAIR;
    const { moves } = line.plan;
    const kept = moves.slice(0, Math.floor(between(random, kind.kept) * moves.length));
    const work = random.pick(kind.shares) * Math.min(budget, Math.sqrt(budget * LARGE_BUDGET));
    const configFor = (position: BoardState): BeamConfig => this.configOn(line, position);
    if (!guided) return { kept, work, configFor };

    const guides = this.happens(CHANCE.borrowing) ? [line, ...others] : [line];
    const boards = guides.flatMap((guide) => guide.boards);
    return { kept, work, configFor, guide: { boards, points: between(random, GUIDE_POINTS) } };
  }

  private configOn(line: Line, position: BoardState): BeamConfig {
    const { network, random } = this;
    const usual =
      network && !this.happens(CHANCE.weighted)
        ? learnedConfig(position, random, network, line.saved)
        : weightedConfig(position, random);
    // The line's next moves may be on either side.
    return { ...usual, reach: position.board.columns.length };
  }

  private happens(chance: number): boolean {
    return this.random.below(100) < chance;
  }
}
