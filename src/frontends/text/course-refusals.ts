// The wording of each reason for refusing a command of the course or the daily.
import { didYouMean, joinList, quote } from '../../base/format.ts';
import type { Game, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import { coursePuzzles } from '../../session/course.ts';
import type { CourseReason } from '../../session/course-events.ts';
import { FIRST_DAILY } from '../../session/daily.ts';

export function describeCourseReason(
  reason: CourseReason,
  games: readonly Game[],
  reader: Reader = { player: '' },
): string {
  switch (reason.kind) {
    case 'notAGame': {
      const ids = games.map(({ info }) => info.id);
      const advice =
        didYouMean(reason.typed.toLowerCase(), ids) || ` The games are ${joinList(ids, 'and')}.`;
      return `There is no game called ${quote(reason.typed)}.${advice}`;
    }
    case 'noSuchPuzzle': {
      const { game, typed } = reason;
      if (!game.course) return `${game.info.title} has no puzzles in the course.`;
      const lead = typed === '' ? 'Give a number' : `There is no puzzle ${quote(typed)}`;
      return `${lead}: ${game.info.title} has puzzles 1 to ${coursePuzzles(game).length}.`;
    }
    case 'gameHasNoDaily':
      return `${reason.game.info.title} has no daily puzzle.`;
    case 'notADate':
      return `${quote(reason.typed)} is not a date. Write it as YYYY-MM-DD: today is ${reason.today}.`;
    case 'noSuchDaily': {
      const { day, today } = reason;
      const lead = day > today ? `${day} is still to come` : `There is no daily for ${day}`;
      return `${lead}. The dailies run from ${FIRST_DAILY} to today, ${today}.`;
    }
    case 'nothingNext':
      return `No level comes after this. ${capitalise(howTo('course', reader))} for the puzzles.`;
    case 'nothingToShare':
      return 'There is a result to share once the game is over.';
  }
}
