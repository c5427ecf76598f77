// The commands that start a round.
import { bareCode, gameOfCode } from '../../games/code.ts';
import { parseSeed, type RawOptions } from '../../games/options.ts';
import { newTry, nextTry } from '../../ledger/settle.ts';
import { beginRound, chosenDeal, withRound, withSeed } from '../dealing.ts';
import type { SessionEvent } from '../events.ts';
import {
  gameNamed,
  type MenuChoice,
  parseLevel,
  parseSettings,
  STANDARD_MODE,
} from '../menu-choice.ts';
import {
  commonSeed,
  type Deal,
  dealKey,
  duplicateNameError,
  type Round,
  type TrackedDeal,
} from '../round.ts';
import {
  type CommandResult,
  type Context,
  type Effect,
  type Leaving,
  onwardTrack,
  type RoundContext,
  reject,
  succeed,
  trackOf,
} from '../session.ts';
import { tokenize } from '../tokenize.ts';

export function chooseGame(context: Context, { game, settings }: MenuChoice): CommandResult {
  const dealt = startDeal(context, chosenDeal(context.session, game, settings));
  if (Object.keys(settings).length > 0) return dealt;
  return { ...dealt, events: [...dealt.events, { kind: 'gameChosen', game }] };
}

export function next(context: Context): CommandResult {
  const { session } = context;
  const { round, tracks } = session;
  if (round) return trackOf(session, round).next({ ...context, round });
  const first = tracks.find(({ start }) => start);
  return first?.start?.(context) ?? reject(session, { kind: 'nothingNext' });
}

export function reset(context: RoundContext): CommandResult {
  return onwardTrack(context.session, context.round).reset(context);
}

export function again(context: RoundContext): CommandResult {
  return trackOf(context.session, context.round).again(context);
}

/**
 * Deals this seed in the game that is in play. With no game yet, keeps the seed for the first deal.
 */
export function chooseSeed(context: Context, typed: string): CommandResult {
  const { session } = context;
  const { round } = session;
  const seed = parseSeed(typed);
  if (!seed.ok) return reject(session, { kind: 'badValue', error: seed.reason });
  if (!round)
    return succeed({ ...session, seed: seed.value, firstDeals: undefined }, { kind: 'seedChosen' });
  return startDeal(context, { game: round.game, seed: seed.value, settings: settingsAfter(round) });
}

/** `code CODE`: a puzzle that someone has made. */
export function playCode(context: Context, typed: string): CommandResult {
  const { session } = context;
  const id = gameOfCode(typed);
  if (!id.ok) return reject(session, { kind: 'badValue', error: id.reason });
  const game = gameNamed(session.games, id.value);
  if (!game) return reject(session, { kind: 'noSuchGame', typed: id.value });
  const settings = { code: bareCode(typed).toLowerCase() };
  return startDeal(context, { game, settings, seed: commonSeed(game, settings) ?? session.seed });
}

export function changeLevel(context: RoundContext, word: string): CommandResult {
  const { session, round } = context;
  if (!word && round.game.info.levels) return succeed(session, { kind: 'modesShown' });
  const level = parseLevel(round.game, word);
  if (!level.ok) return reject(session, level.reason);
  const { rating: _, ...kept } = round.game.info.levelsStandAlone ? {} : settingsAfter(round);
  const settings = { ...kept, ...level.value };
  return startDeal(context, { game: round.game, seed: session.seed, settings });
}

/** Deals the game in play in a mode, as the menu would, and keeps its level where the mode allows. */
export function changeMode(context: RoundContext, typed: string): CommandResult {
  const { session, round } = context;
  const { game } = round;
  const { id, levels, presets = [], levelsStandAlone } = game.info;
  const [word] = tokenize(typed).words;
  if (word === undefined && levels) return succeed(session, { kind: 'modesShown' });
  if (word && /^\d+$/.test(word)) return changeLevel(context, word);
  if (word !== STANDARD_MODE && !presets.some((preset) => preset.word === word))
    return reject(session, { kind: 'noSuchPreset', game, typed });
  const level = levelsStandAlone ? '' : (settingsAfter(round).level ?? '');
  const mode = word === STANDARD_MODE ? '' : typed;
  const choice = parseSettings(game, tokenize(`${id} ${level} ${mode}`));
  if (!choice.ok) return reject(session, choice.reason);
  return startDeal(context, { game, seed: session.seed, settings: choice.value.settings });
}

/** The round's settings, less any that fix its deal. */
export function settingsAfter({ game, options, settings }: Round): RawOptions {
  return game.rules.nextOptions?.(options) ?? settings;
}

/** Deals a round in place of the current round. `leaving` says if the old round is kept. */
export function startDeal(
  context: Context,
  deal: Deal | TrackedDeal,
  leaving: Leaving = 'left',
): CommandResult {
  const { session, time } = context;
  const last = session.round;
  const isSameDeal = last && dealKey(last) === dealKey(deal);
  const playerTry = isSameDeal ? nextTry(last.try) : newTry(session.player);
  const round = beginRound(session, withSeed(session, deal), playerTry, time.now);
  if (!round.ok) return reject(session, round.reason);
  return showRound(context, round.value, [], replacing(leaving));
}

/** The effects of putting a new round in place of the current round. */
export function replacing(how: Leaving): Effect[] {
  return [
    { kind: 'leave', how },
    { kind: 'count', change: { kind: 'shown' } },
  ];
}

/** Shows a round from the top, after the given `events`. */
export function showRound(
  { session, time }: Context,
  round: Round,
  events: readonly SessionEvent[],
  effects: readonly Effect[],
): CommandResult {
  const error = duplicateNameError(round, session.player);
  if (error) return reject(session, error);
  return {
    session: { ...withRound(session, round, time.today), stage: 'game' },
    events: [...events, { kind: 'roundShown', replaced: session.round }],
    effects,
  };
}
