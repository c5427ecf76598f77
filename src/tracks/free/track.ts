// Free play: any game, with any options and any seed. The other tracks reuse these members.
import { deriveSeed } from '../../base/random.ts';
import { changeLevel, settingsAfter, startDeal } from '../../session/commands/deal.ts';
import { runCommand } from '../../session/commands/lookup.ts';
import { firstEntry } from '../../session/game-log.ts';
import { commonSeed, isForChild, type Round } from '../../session/round.ts';
import {
  type CommandResult,
  type RoundContext,
  reject,
  type Track,
} from '../../session/session.ts';
import { MAX_STARS, starsOf } from '../../session/stars.ts';
import type { TrackTypes } from '../../session/track.ts';
import { isPlayedForStars, leadsToLadder, levelAfter, wayOn } from './levels.ts';
import { suggestMore } from './more.ts';
import { PASTE_COMMAND } from './paste.ts';
import { freeText } from './text.ts';

const MAX_REDEALS = 8;

export const freePlay = {
  id: 'free',
  commands: [],
  hasNamedDeals: false,
  hasBests: true,
  hasSetSeed: ({ game, seed, settings }) => seed === commonSeed(game, settings),
  aimsAtPar: (round) => !isPlayedForStars(round),
  recordFacts: () => ({}),
  commandsAtEnd,
  next,
  reset: newDeal,
  again: (context) => startDeal(context, context.round, 'discarded'),
  text: freeText,
} satisfies Track;

/** Free play as it is listed: with its command and its suggestion, which no other track inherits. */
export const free: Track<TrackTypes & { suggestion: string }> = {
  ...freePlay,
  commands: [PASTE_COMMAND],
  suggest: suggestMore,
  text: {
    ...freeText,
    suggestion: (about) => ({ name: 'More', about, purpose: 'for another deal' }),
  },
};

function commandsAtEnd(round: Round): [string, ...string[]] {
  const onward = wayOn(round);
  // A child stays at a level until they choose the next.
  if (isForChild(round)) return onward === 'r' ? ['r'] : ['r', onward];
  // Offer `share` for a puzzle given by a code, as its maker may want the result.
  const share = round.game.rules.code?.(round.options) === undefined ? [] : ['share'];
  return [onward, ...share, ...offerAgain(round)];
}

/** `again` is offered until the deal has all its stars. */
export function offerAgain(round: Round): string[] {
  return starsOf(round) === MAX_STARS || round.noAssist ? [] : ['again'];
}

function next(context: RoundContext): CommandResult {
  const { session, round } = context;
  const level = levelAfter(round);
  if (level !== undefined) return changeLevel(context, String(level));
  return leadsToLadder(round)
    ? runCommand(context, 'ladder', round.game.info.id)
    : reject(session, { kind: 'nothingNext' });
}

/** A level may have few deals, so a seed that would look like the last deal is skipped. */
function newDeal(context: RoundContext): CommandResult {
  const { session, round } = context;
  const { game } = round;
  const deal = (seed: string): CommandResult =>
    startDeal(context, { game, seed, settings: settingsAfter(round) }, 'discarded');
  // Do not reroll under `--no-assist`: derived seeds can be guessed.
  if (session.noAssist) return deal(session.seed);
  const looks = ({ log }: Round): string =>
    JSON.stringify(game.rules.observe(firstEntry(log).state));
  let { seed } = session;
  for (let redeals = 0; redeals < MAX_REDEALS; redeals++, seed = deriveSeed(seed)) {
    const dealt = deal(seed);
    if (looks(dealt.session.round ?? round) !== looks(round)) return dealt;
  }
  // Face-down cards always look alike.
  return deal(session.seed);
}
