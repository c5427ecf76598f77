// The wording of each event. An event that is missing here does not compile.

import { plural } from '../../base/format.ts';
import { describeCoachEvent, describeCoachRefusal, mistakeShownBy } from '../../coach/text.ts';
import type { Description, Game, Reader } from '../../games/game.ts';
import type { ShownMistake } from '../../games/reviewer.ts';
import { capitalise, howTo } from '../../games/text.ts';
import type { StyledLine } from '../../screen/text.ts';
import { SAVE_FILE } from '../../session/commands/storage.ts';
import type { SessionEvent } from '../../session/events.ts';
import { currentState, isOver, type Round } from '../../session/round.ts';
import { type CommandResult, type Session, trackOf } from '../../session/session.ts';
import { describeEnding } from './ending.ts';
import { describeOpening } from './heading.ts';
import { allCommandsView, describeHelp, modesView } from './help.ts';
import { shortStatsView, statsView } from './records.ts';
import { describeReason } from './refusals.ts';
import {
  describeBegunBefore,
  describeGoodbye,
  describeResumed,
  describeSetAside,
  describeUnfinishedList,
} from './resume.ts';
import { describeCard } from './share.ts';

/** A command's result in words. */
export interface Reply {
  /** The reply's sentences, ending with the `notes`. */
  readonly message: string;
  /** Remarks about the records, a line each. */
  readonly notes: readonly string[];
  /** A picture or table that goes with the message. */
  readonly detail: readonly StyledLine[];
  /** What goes below the board of a game that is over, and then its new bests. */
  readonly ending: readonly string[];
  readonly bests: readonly string[];
  /** A mistake to mark on the board. */
  readonly mistake?: ShownMistake;
}

/** One event's part of a reply. */
interface Wording extends Partial<Description> {
  /** A line of its own, after the messages. */
  readonly below?: string;
  readonly note?: string;
  readonly ending?: readonly string[];
  readonly best?: string;
}

export function describeResult(result: CommandResult, reader: Reader = result.session): Reply {
  const said: string[] = [];
  const below: string[] = [];
  const notes: string[] = [];
  const bests: string[] = [];
  let detail: StyledLine[] = [];
  let ending: string[] = [];
  for (const event of result.events) {
    const part = describeEvent(event, result, reader);
    if (part.message !== undefined) said.push(part.message);
    if (part.below !== undefined) below.push(part.below);
    if (part.note !== undefined) notes.push(part.note);
    if (part.best !== undefined) bests.push(part.best);
    if (part.detail) detail = detail.concat(part.detail);
    if (part.ending) ending = ending.concat(part.ending);
  }
  const message = [said.join(' '), ...below, ...notes].join('\n').trim();
  return { message, notes, detail, ending, bests, mistake: mistakeShownBy(result, reader) };
}

function describeEvent(event: SessionEvent, result: CommandResult, reader: Reader): Wording {
  const { session } = result;
  // An event about a round is reported only when the session has a round.
  const round = session.round as Round;
  switch (event.kind) {
    case 'refused':
      return {
        message:
          event.reason.kind === 'byCoach'
            ? describeCoachRefusal(event.reason, round, reader)
            : describeReason(event.reason, session, reader),
      };
    case 'named':
      return { message: `Hello, ${session.player}.` };
    case 'menuShown':
      return { message: describeMenu(session, reader) };
    case 'helpShown':
      return describeHelp(session);
    case 'commandsShown':
      return { detail: allCommandsView(session) };
    case 'modesShown':
      return { detail: modesView(round.game) };
    case 'recordsShown': {
      const { stats, today } = event;
      // The full screen scrolls its pages.
      const view = session.interactive && !reader.keyFor ? shortStatsView : statsView;
      return { detail: view(stats.players(), stats.find(session.player), session, today) };
    }
    case 'pageShown':
      return trackOf(session, event).text.page?.(event.page, session, reader) ?? {};
    case 'shared':
      return { message: describeCard(session, event.card, reader.ascii) };
    case 'displayChosen':
      return {
        message: event.display === 'lines' ? 'This is the line mode.' : 'This is the full screen.',
      };
    case 'left':
      return { message: describeGoodbye(session, event.isKept) };

    case 'seedChosen':
      return { message: `The next deal has the seed ${session.seed}. Choose a game.` };
    case 'dealWaits':
      return { message: 'That puzzle is next, once you have given your name.' };
    case 'gameChosen':
      return { below: offerModes(event.game) };
    case 'roundShown':
      return {
        message: describeOpening(session, round, event.replaced),
        ending: describeEnding(session, round, reader),
      };
    case 'saved':
      return { message: describeSaved(event.path, reader) };
    case 'loaded':
      return { message: `Loaded ${event.path}, ${plural(round.log.now.moves, 'move')} in.` };
    case 'unfinishedListed':
      return describeUnfinishedList(session, event.games, reader);
    case 'resumed':
      return { message: describeResumed(round, event.others, reader) };

    case 'moved':
      return round.game.text.move(event.result, reader);
    case 'undone':
    case 'redone':
      return { message: describeStep(event, round.game) };
    case 'parShown':
      return { message: round.game.text.par(event.par, currentState(round)) };
    case 'hinted':
    case 'nudged':
    case 'solved':
    case 'reviewed':
    case 'placeShown':
    case 'retried':
    case 'coachStarted':
    case 'coachStopped':
    case 'mistakeMended':
    case 'tooLargeToJudge':
      return describeCoachEvent(event, round, session, reader);

    case 'roundEnded':
      return { ending: describeEnding(session, round, reader, event) };
    case 'newBest':
      return trackOf(session, round).hasBests ? { best: `A new best for ${event.name}!` } : {};
    case 'setAside':
      return { note: describeSetAside(event.round, result, reader) };
    case 'hasUnfinished':
      return { note: describeBegunBefore(result, reader) };
    case 'firstStart':
      return reader.keyFor ? {} : { note: "To play with the mouse, type 'fullscreen'." };
    case 'becameReplay':
      return { note: 'You have begun this deal elsewhere, so this is a replay.' };
    case 'recordsElsewhere':
      return { note: `Your records are in ${event.path}.` };
    case 'recordsMissing':
      return { note: `Your records were in ${event.path}, which cannot be found now.` };
  }
}

function describeMenu({ round, home }: Session, reader: Reader): string {
  return round && !isOver(round) && home?.suggestions[0]?.line !== 'resume'
    ? `What next? ${capitalise(howTo('back', reader))} for the game that you were in.`
    : 'What next?';
}

/** The menu names no levels or modes, so they are offered once a game is chosen from it. */
function offerModes({ info: { levels, presets } }: Game): string | undefined {
  if (presets) return "Type 'level' or 'mode' for other ways to play.";
  return levels && "Type 'level' for other levels.";
}

function describeSaved(path: string, reader: Reader): string {
  const command = path === SAVE_FILE || reader.keyFor ? 'load' : `load ${path}`;
  return `Saved to ${path}. ${capitalise(howTo(command, reader))} to go on from here.`;
}

function describeStep(
  { kind, entry }: SessionEvent & { kind: 'undone' | 'redone' },
  { rules }: Game,
): string {
  if (entry.gaveUp) return kind === 'undone' ? 'You are back in the game.' : 'Gave up again.';
  const move = rules.formatMove(entry.move);
  return kind === 'undone' ? `Took back ${move}.` : `Made ${move} again.`;
}
