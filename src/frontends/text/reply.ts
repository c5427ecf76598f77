// The wording of each event.
import { formatDuration, plural } from '../../base/format.ts';
import type { Description, Reader } from '../../games/game.ts';
import { capitalise, howTo } from '../../games/text.ts';
import type { StyledLine } from '../../screen/text.ts';
import { SAVE_FILE } from '../../session/commands/storage.ts';
import { puzzleOf } from '../../session/course.ts';
import type { SessionEvent } from '../../session/events.ts';
import { currentState, isOver, type Round, visibleSeed } from '../../session/round.ts';
import {
  type CommandResult,
  findEvent,
  type Session,
  visibleRound,
} from '../../session/session.ts';
import { starsOf } from '../../session/stars.ts';
import { describeCourse, ideaOf, puzzleName } from './course.ts';
import { dayName, describeCalendar } from './daily.ts';
import { commandsView, gameHelp, menuHelp } from './help.ts';
import { shortStatsView, statsView } from './records.ts';
import { describeReason } from './refusals.ts';
import { describeGoodbye, describeWayBack } from './resume.ts';
import { describePlace, describeReview, withWayToBoard } from './review.ts';
import { describeShare } from './share.ts';
import {
  describeProgress,
  describeShortfall,
  describeStars,
  showsStars,
  starMarks,
} from './stars.ts';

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
    message: parts.map(({ message }) => message).join(' '),
    detail: parts.flatMap(({ detail = [] }) => detail),
    ending: [...describeEnding(result, reader), ...describeBests(result)].join('\n'),
  };
}

/** How a round went, if it has just ended or is shown from the top when over. */
export function describeEnding(result: CommandResult, reader: Reader): string[] {
  const { round } = result.session;
  const isShown = findEvent(result, 'roundEnded') ?? findEvent(result, 'roundShown');
  if (!round?.log.now.outcome || !isShown) return [];
  const { outcome, gaveUp, state } = round.log.now;
  const lead = gaveUp ? 'You gave up.' : round.game.text.outcome(outcome, state, reader);
  const revealed = round.noAssist ? [`Seed: ${round.seed}`] : [];
  const counted = [...describeCounting(result, round), ...revealed];
  if (!showsStars(result.session)) return [lead, ...counted];
  // The full screen draws the stars itself.
  const marks = reader.keyFor || starsOf(round) === 0 ? '' : `[${starMarks(starsOf(round))}] `;
  const stars = marks + describeStars(round);
  return [lead, ...describeShortfall(round), ...counted, stars, ...describeProgress(result)];
}

/** What the records make of a round that has just ended. */
function describeCounting(result: CommandResult, round: Round): string[] {
  const ended = findEvent(result, 'roundEnded');
  if (!ended) return [];
  if (!ended.isFirstEnd)
    return findEvent(result, 'progressed') ? [] : ['The records keep the first end of this deal.'];
  const taken = `${plural(round.log.now.moves, 'move')} in ${formatDuration(ended.seconds)}.`;
  if (round.help.length > 0) return [`${taken} Assisted, so it sets no best.`];
  // Golden transcripts often play one seed twice, and their output must not change.
  const isReplay = round.isReplay && showsStars(result.session);
  return [isReplay ? `${taken} A replay, so it sets no best.` : taken];
}

/** A pipe that is shown no stars is told of the bests that it always was: those of the measure alone. */
export function describeBests({ events, session }: CommandResult): string[] {
  // The puzzles of a level are different tasks, and stars are their score.
  if (session.round?.puzzle !== undefined) return [];
  return events.flatMap((event) =>
    event.kind === 'newBest' && (showsStars(session) ? event.beatsTop : event.beatsBest)
      ? `A new best for ${event.name}!`
      : [],
  );
}

export function describeSeed(round: Round): string {
  return visibleSeed(round) ?? 'withheld';
}

function roundTitle(round: Round): string {
  const { game, options, day } = round;
  const title = `${game.info.title}, ${game.rules.variant(options)}. Seed: ${describeSeed(round)}`;
  const puzzle = puzzleOf(round);
  if (puzzle) return `${puzzleName(puzzle)}. ${title}\n${ideaOf(puzzle)}`;
  if (day === undefined) return title;
  const tries = round.isReplay
    ? 'Your first try stands, so this is practice.'
    : 'The first try counts.';
  return `The daily for ${dayName(day)}. ${tries}\n${title}`;
}

/** The title and the rules in three lines, for a window that has no room for more. */
export function describeBriefly(round: Round): string {
  const { game, day, options, isReplay } = round;
  const rules = game.text.brief?.(currentState(round)) ?? game.text.guide(options);
  const puzzle = puzzleOf(round);
  if (puzzle) return `${puzzleName(puzzle)}. ${ideaOf(puzzle)} ${rules}`;
  const title =
    day === undefined
      ? roundTitle(round)
      : `The daily for ${dayName(day)}: ${isReplay ? 'practice' : 'the first try counts'}`;
  return `${title}. ${rules} Type 'help' for more.`;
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
      return {
        message: `Hello, ${player}.${event.takesOverRound ? ' This game will count as yours.' : ''}`,
      };
    case 'menuShown':
      if (session.home)
        return {
          message: session.home.isNewcomer
            ? 'Your first puzzle takes under a minute.'
            : 'What next?',
        };
      return round && !isOver(round)
        ? { message: `Choose a game, or ${howTo('back', reader)} to go on with yours.` }
        : { message: 'Choose a game.' };
    case 'helpShown': {
      if (session.stage === 'name') {
        const usual = session.lastPlayer?.name ?? 'a guest';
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
      const view = session.atTerminal && !reader.keyFor ? shortStatsView : statsView;
      return { message: '', detail: view(stats.players(), stats.find(player), games, today) };
    }
    case 'saved': {
      const command = event.path === SAVE_FILE || reader.keyFor ? 'load' : `load ${event.path}`;
      return {
        message: `Saved to ${event.path}. ${capitalise(howTo(command, reader))} to go on from here.`,
      };
    }
    case 'saveNeedsConsent':
      return { message: `${event.path} already holds a saved game.` };
    case 'displayChosen':
      return {
        message: event.display === 'lines' ? 'This is the line mode.' : 'This is the full screen.',
      };
    case 'courseShown':
      return describeCourse(games, event.progress);
    case 'calendarShown':
      return describeCalendar(event, session, reader);
    case 'shared':
      return round && { message: describeShare(event, round, games) };
    case 'seedChosen':
      return { message: `The next deal has the seed ${session.seed}. Choose a game.` };
    case 'left':
      return { message: describeGoodbye(session) };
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
      return {
        message: `Resumed ${reader.player}'s game, ${plural(round.log.now.moves, 'move')} in.`,
      };
    case 'loaded':
      return { message: `Loaded ${event.path}, ${plural(round.log.now.moves, 'move')} in.` };
    case 'roundShown': {
      // The rules are said again only when they differ from those that were just in play.
      const { replaced } = event;
      const known =
        replaced?.game.text.instructions(currentState(replaced)) === text.instructions(state);
      const shown = known ? roundTitle(round) : `${describeRound(round)} Type 'help' for more.`;
      return { message: shown + describeWayBack(replaced, session) };
    }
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
      return undefined;
  }
}

/** The title and the rules. */
export function describeRound(round: Round): string {
  return `${roundTitle(round)}\n${round.game.text.instructions(currentState(round))}`;
}
