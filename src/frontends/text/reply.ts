// The wording of each event.
import { plural } from '../../base/format.ts';
import type { Description, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import type { StyledLine } from '../../screen/text.ts';
import { SAVE_FILE } from '../../session/commands/storage.ts';
import type { SessionEvent } from '../../session/events.ts';
import { currentState, isOver, type Round } from '../../session/round.ts';
import {
  type CommandResult,
  findEvent,
  type Session,
  visibleRound,
} from '../../session/session.ts';
import { describeCoaching } from './coach.ts';
import { describeCourse } from './course.ts';
import { describeCalendar } from './daily.ts';
import { describeBests, describeEnding } from './ending.ts';
import { describeOpening, describeRound } from './heading.ts';
import { commandsView, gameHelp, menuHelp, modesView } from './help.ts';
import { offerLadders } from './ladder.ts';
import { shortStatsView, statsView } from './records.ts';
import { describeReason } from './refusals.ts';
import {
  describeGoodbye,
  describeResumed,
  describeUnfinishedList,
  describeWayBack,
} from './resume.ts';
import { describePlace, describeReview, withWayToBoard } from './review.ts';
import { describeCard } from './share.ts';

/** A command's result in words. */
export interface Reply {
  readonly message: string;
  /** A picture or table that goes with the message. */
  readonly detail: readonly StyledLine[];
  /** What goes below the board of a game that is over. */
  readonly ending: string;
}

export function describeResult(result: CommandResult, reader: Reader = result.session): Reply {
  const parts = result.events.flatMap(
    (event) => describeEvent(event, result.session, reader) ?? [],
  );
  return {
    message: [
      parts.map(({ message }) => message).join(' '),
      ...offerModes(result),
      ...offerLadders(result),
      ...describeNotes(result, reader),
    ]
      .join('\n')
      .trim(),
    detail: parts.flatMap(({ detail = [] }) => detail),
    ending: [...describeEnding(result, reader), ...describeBests(result)].join('\n'),
  };
}

/** The menu names no levels or modes, so they are offered once a game is chosen from it. */
function offerModes(result: CommandResult): string[] {
  const { levels, presets } = findEvent(result, 'gameChosen')?.game.info ?? {};
  if (presets) return ["Type 'level' or 'mode' for other ways to play."];
  return levels ? ["Type 'level' for other levels."] : [];
}

/** What the runner has added to a result, each on a line of its own. */
export function describeNotes(result: CommandResult, reader: Reader): string[] {
  const elsewhere = findEvent(result, 'recordsElsewhere');
  return [
    describeWayBack(result, reader),
    findEvent(result, 'becameReplay') && 'You have begun this deal elsewhere, so this is a replay.',
    elsewhere && `Your records are in ${elsewhere.path}.`,
  ].filter((note) => note !== undefined);
}

function describeEvent(
  event: SessionEvent,
  session: Session,
  reader: Reader,
): Description | undefined {
  const { round, player, games } = session;
  switch (event.kind) {
    case 'refused':
      return { message: describeReason(event.reason, session, reader) };
    case 'named':
      return { message: `Hello, ${player}.` };
    case 'menuShown':
      if (round && !isOver(round) && session.home?.suggestions[0]?.kind !== 'resume')
        return {
          message: `What next? ${capitalise(howTo('back', reader))} for the game that you were in.`,
        };
      return { message: 'What next?' };
    case 'helpShown': {
      if (session.stage === 'name') {
        const usual = session.lastPlayer ?? 'a guest';
        return {
          message: `Type a name for the records, just Enter to be ${usual}, or 'x' to leave.`,
        };
      }
      const shown = visibleRound(session);
      const detail = shown ? gameHelp(shown, describeRound(shown), session) : menuHelp(session);
      return { message: '', detail };
    }
    case 'commandsShown':
      return { message: '', detail: commandsView(session) };
    case 'recordsShown': {
      const { stats, today } = event;
      // The full screen scrolls its pages.
      const view = session.interactive && !reader.keyFor ? shortStatsView : statsView;
      return { message: '', detail: view(stats.players(), stats.find(player), games, today) };
    }
    case 'saved': {
      const command = event.path === SAVE_FILE || reader.keyFor ? 'load' : `load ${event.path}`;
      return {
        message: `Saved to ${event.path}. ${capitalise(howTo(command, reader))} to go on from here.`,
      };
    }
    case 'unfinishedListed':
      return describeUnfinishedList(event.games, reader);
    case 'displayChosen':
      return {
        message: event.display === 'lines' ? 'This is the line mode.' : 'This is the full screen.',
      };
    case 'courseShown':
      return describeCourse(games, event.progress);
    case 'calendarShown':
      return describeCalendar(event, session, reader);
    case 'shared':
      return { message: describeCard(event.card, reader.ascii) };
    case 'seedChosen':
      return { message: `The next deal has the seed ${session.seed}. Choose a game.` };
    case 'left':
      return { message: describeGoodbye(session, event.isKept) };
    default:
      return round && describeRoundEvent(event, round, session, reader);
  }
}

function describeRoundEvent(
  event: SessionEvent,
  round: Round,
  session: Session,
  reader: Reader,
): Description | undefined {
  const { text, rules } = round.game;
  const state = currentState(round);
  switch (event.kind) {
    case 'resumed':
      return { message: describeResumed(round, event.others, reader) };
    case 'loaded':
      return { message: `Loaded ${event.path}, ${plural(round.log.now.moves, 'move')} in.` };
    case 'roundShown':
      return { message: describeOpening(round, event.replaced) };
    case 'modesShown':
      return { message: '', detail: modesView(round.game) };
    case 'moved':
      return text.move(event.result, reader);
    case 'undone': {
      const { gaveUp, move } = event.entry;
      return {
        message: gaveUp ? 'You are back in the game.' : `Took back ${rules.formatMove(move)}.`,
      };
    }
    case 'redone': {
      const { gaveUp, move } = event.entry;
      return { message: gaveUp ? 'Gave up again.' : `Made ${rules.formatMove(move)} again.` };
    }
    case 'parShown':
      return { message: text.par(event.par, state) };
    case 'hinted':
      return { message: text.hint(event.hint, state, reader) };
    case 'solved':
      return withWayToBoard(text.solution(event.solution, event.from), session, reader);
    case 'reviewed':
      return withWayToBoard(describeReview(event.walkthrough, round, reader), session, reader);
    case 'placeShown':
      return describePlace(event.place, round, reader);
    case 'retried':
      return { message: `You are back before move ${event.number}. Play on from here.` };
    default:
      return describeCoaching(event, round, reader);
  }
}
