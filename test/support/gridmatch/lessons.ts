// What each lesson of the course says of a position, by the lesson's own words: the moves to `play`,
// or the groups that must `wait`. The list is empty where the lesson does not apply.
// An `opening` lesson speaks only of the first move. `says` ties each rule to its wording.
import {
  countEach,
  countOf,
  fewestStrays,
  follow,
  lookFurther,
  straysOf,
  symbolsOf,
} from './method.ts';
import { canClear, crossesGap, isLargest, movesOf, splitsGroup, without } from './plain.ts';

const inGroups = (board) => movesOf(board).flat();
const overlaps = (group, other) => group.some((square) => other.includes(square));

function leavesTooFew(board, group) {
  return [1, 2].includes(countOf(board, group[0].symbol) - group.length);
}

/** The squares that are in a group, or that one move would bring into one. */
function withinReach(board) {
  return [board, ...movesOf(board).map((group) => without(board, group))].flatMap(inGroups);
}

/** Whether no clearing takes this stray apart from the group. */
function needs(board, stray, group) {
  if (stray.symbol !== group[0].symbol) return false;
  return !canClear(board, (taken) => !taken.includes(stray) || !overlaps(taken, group));
}

export const LESSONS = {
  'Falling squares': {
    says: /fall .* fewest/,
    play(board) {
      const strays = straysOf(board);
      const joins = (group) => overlaps(inGroups(without(board, group)), strays);
      return movesOf(board).some(joins) ? follow(board, [fewestStrays]) : [];
    },
  },

  'Count each symbol': {
    says: /one or two .* wait/,
    wait: (board) => movesOf(board).filter((group) => leavesTooFew(board, group)),
  },

  'Order matters': {
    says: /look one move further/,
    play: (board) => (movesOf(board).length > 1 ? follow(board, [countEach, lookFurther]) : []),
  },

  'Closing columns': {
    says: /across a column.* Count/,
    play(board) {
      const strays = straysOf(board);
      const joinsAcross = (later) => crossesGap(board, later) && overlaps(later, strays);
      return movesOf(board).filter(
        (group) => !leavesTooFew(board, group) && movesOf(without(board, group)).some(joinsAcross),
      );
    },
  },

  'Let the big group wait': {
    says: /biggest group .* one or two/,
    wait: (board) =>
      movesOf(board).filter(
        (group, _, moves) => isLargest(group, board, moves) && leavesTooFew(board, group),
      ),
  },

  'Look after the strays': {
    says: /Open with one that no stray needs/,
    opening: true,
    play(board) {
      const isNeeded = (group) => straysOf(board).some((stray) => needs(board, stray, group));
      const free = movesOf(board).filter((group) => !isNeeded(group));
      return free.length < movesOf(board).length ? free : [];
    },
  },

  'Keep partners together': {
    says: /open with a move that does neither/,
    opening: true,
    play(board) {
      const [grouped, near] = [inGroups(board), withinReach(board)];
      const harmless = movesOf(board).filter((group) => {
        const after = without(board, group);
        const [stillGrouped, stillNear] = [inGroups(after), withinReach(after)];
        const isKept = (square) =>
          (grouped.includes(square) ? stillGrouped : stillNear).includes(square);
        return near.every((square) => group.includes(square) || isKept(square));
      });
      return harmless.length < movesOf(board).length ? harmless : [];
    },
  },

  'Save the rare symbol': {
    says: /rarest symbol starts with one group/,
    opening: true,
    wait(board) {
      const fewest = Math.min(...symbolsOf(board).map((symbol) => countOf(board, symbol)));
      const rare = movesOf(board).filter(([{ symbol }]) => countOf(board, symbol) === fewest);
      return rare.length === 1 && rare[0].length < fewest ? rare : [];
    },
  },

  'Break a group': {
    says: /splits a group, look one move further/,
    play: (board) =>
      follow(board, [countEach, lookFurther]).filter((group) => splitsGroup(board, group)),
  },
};

/** The moves that a lesson leaves open, or nothing where it does not apply. */
export function movesByLesson({ play, wait }, board) {
  if (play) return play(board);
  const waiting = wait(board).flat();
  return waiting.length > 0 ? movesOf(board).filter((group) => !overlaps(group, waiting)) : [];
}
