import { formatSquare } from '../../base/square.ts';
import type { Game } from '../../games/game.ts';
import type { Why } from '../../games/reviewer.ts';
import { render } from '../../screen/render.ts';
import { menuChoices } from '../../session/menu-choice.ts';
import { type CommandResult, findEvent, isRefused, trackOf } from '../../session/session.ts';
import { snapshotOf } from '../../session/snapshot.ts';
import { factsAt, type Place } from '../../session/walkthrough.ts';
import { describeResult } from '../text/reply.ts';

// biome-ignore lint/suspicious/noExplicitAny: a plain `Position` must fit a typed one, both ways
export type AnyObservation = any;

/** What a program is told after a command: the object that `--json` prints. */
export interface Position<Observation = AnyObservation> {
  /** Empty at the menu. */
  readonly game: string;
  /** Empty until the game ends, under `--no-assist`. */
  readonly seed: string;
  /** False if the command was refused. */
  readonly ok: boolean;
  readonly message: string;
  readonly status: 'playing' | 'won' | 'lost' | 'drawn' | 'unjudged';
  /** The number of the next move, from 1. */
  readonly move: number;
  /** The moves that the rules accept now. The coach may still turn one down. */
  readonly legal: readonly string[];
  /** Only in the reply to `hint`, and not to the coach's nudge. */
  readonly hint?: string;
  /** Only while the coach is on. */
  readonly coached?: true;
  /** Only for a move that the coach turns down. The squares are named as they lie in `state`. */
  readonly why?: {
    readonly kind: string;
    readonly squares: readonly string[];
    /** Only for GridMatch's `stranded`: one of `squares` that a best line removes. */
    readonly stray?: string;
    /** With `stray`: the other squares of the group in which such a line removes it. */
    readonly partners?: readonly string[];
    /** With `stray`: true if in every best line it goes with a square of the group that was tried. */
    readonly needed?: boolean;
  };
  /** Only in the reply to `par`. Par is unproven if a search found it but could not rule out better. */
  readonly par?: number;
  readonly proven?: boolean;
  /** Only in the reply to `review N`. */
  readonly review?: MoveShown<Observation>;
  /** Only in the reply to `solution N`. */
  readonly solution?: MoveShown<Observation>;
  /** From 0 to 3: 0 until the game is won. */
  readonly stars: number;
  /** Only in a rated puzzle: the player's rating in this game, and the puzzle's. */
  readonly rating?: number;
  readonly puzzleRating?: number;
  /** What a player can see. Each game has its own keys. */
  readonly state: Observation;
}

/** One move of a game or a solution. */
export interface MoveShown<Observation = AnyObservation> {
  readonly move: number;
  /** Null at the end of a solution. */
  readonly played: string | null;
  /** Null if no better move is known. */
  readonly better: string | null;
  /** The position before the move. */
  readonly state: Observation;
}

/** @internal Left out of the published types, which would else need the session and Node. */
export function toPosition(result: CommandResult): Position {
  const { session } = result;
  const reply = describeResult(result);
  // With no message, the detail is the reply: the help, or the records.
  const detail = render(reply.detail, false).trimEnd();
  const words = findEvent(result, 'unfinishedListed')
    ? `${reply.message}\n${detail}`
    : reply.message || detail;
  const said = {
    ok: !isRefused(result),
    message: [words, ...reply.ending, ...reply.bests].join('\n'),
  };
  const round = session.stage === 'menu' ? undefined : session.round;
  if (!round) {
    const legal = menuChoices(session.games);
    const seed = session.noAssist ? '' : session.seed;
    return { game: '', seed, ...said, status: 'playing', move: 1, legal, stars: 0, state: {} };
  }

  const { rules } = round.game;
  const { game, seed, status, move, stars, state } = snapshotOf(round, result);
  const shown = round.log.now.state;
  const legal = status === 'playing' ? rules.legalMoves(shown) : [];
  const hinted = findEvent(result, 'hinted');
  const par = findEvent(result, 'parShown')?.par;
  const refusal = findEvent(result, 'refused')?.reason;
  const why = refusal && 'mistake' in refusal ? refusal.mistake.verdict.why : undefined;
  const place = findEvent(result, 'placeShown')?.place;
  return {
    game,
    seed,
    ...said,
    status,
    move,
    legal: legal.map((one) => rules.formatMove(one, shown)),
    ...(hinted && { hint: rules.formatMove(hinted.hint.move, shown) }),
    ...(round.coach && { coached: true }),
    ...(why && { why: toWhy(why) }),
    ...(par && { par: par.value, proven: par.proven }),
    ...(place && { [place.walkthrough.kind]: toMoveShown(place, round.game) }),
    stars,
    ...trackOf(session, round).text.json?.(round),
    state,
  };
}

function toWhy({ kind, squares, stray }: Why): Position['why'] {
  return {
    kind,
    squares: squares.map(formatSquare),
    ...(stray && {
      stray: formatSquare(stray.square),
      partners: stray.partners.map(formatSquare),
      needed: stray.needed,
    }),
  };
}

function toMoveShown(place: Place, { rules }: Game): MoveShown {
  const { before, after, verdict } = factsAt(place);
  const format = (move: unknown): string | null =>
    move === undefined ? null : rules.formatMove(move, before.state);
  return {
    move: place.number,
    played: format(after?.move),
    better: format(verdict?.better),
    state: { ...rules.observe(before.state) },
  };
}
