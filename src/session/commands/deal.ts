// The commands that start a round.
import { deriveSeed } from '../../base/random.ts';
import { gameOfCode } from '../../games/code.ts';
import { parseSeed, type RawOptions } from '../../games/options.ts';
import { newTry, nextTry } from '../../ledger/settle.ts';
import { hasSetSeed, isReshuffled } from '../course.ts';
import { asDaily } from '../daily.ts';
import { firstEntry } from '../game-log.ts';
import {
  gameNamed,
  type MenuChoice,
  parseLevel,
  parseSettings,
  STANDARD_MODE,
} from '../menu-choice.ts';
import {
  beginRound,
  commonSeed,
  type DealSpec,
  dealKey,
  duplicateNameError,
  type Round,
} from '../round.ts';
import {
  type CommandResult,
  type Context,
  type RoundContext,
  reject,
  type Session,
  succeed,
} from '../session.ts';
import { tokenize } from '../tokenize.ts';

const NEW_DEAL_TRIES = 8;

export function chooseGame(context: Context, { game, settings }: MenuChoice): CommandResult {
  const { firstSeeds, seed } = context.session;
  const dealt = startDeal(context, { game, settings, seed: firstSeeds?.[game.info.id] ?? seed });
  if (Object.keys(settings).length > 0) return dealt;
  return { ...dealt, events: [...dealt.events, { kind: 'gameChosen', game }] };
}

export function newDeal(context: RoundContext): CommandResult {
  return discarding(dealAnother(context));
}

/** A level may have few deals, so a seed that would look just like the last is passed over. */
function dealAnother(context: RoundContext): CommandResult {
  const { session, round } = context;
  if (isReshuffled(round)) return restart(context);
  const { game } = round;
  const settings = settingsAfter(round);
  // Trying other seeds would lead to a short one.
  if (session.noAssist) return startDeal(context, { game, seed: session.seed, settings });
  const looks = ({ log }: Round): string =>
    JSON.stringify(game.rules.observe(firstEntry(log).state));
  for (
    let tries = 0, seed = session.seed;
    tries < NEW_DEAL_TRIES;
    tries++, seed = deriveSeed(seed)
  ) {
    const next = startDeal(context, { game, seed, settings });
    if (looks(next.session.round ?? round) !== looks(round)) return next;
  }
  // Face-down cards always look alike.
  return startDeal(context, { game, seed: session.seed, settings });
}

export function restart(context: RoundContext): CommandResult {
  const { session, round } = context;
  return discarding(
    startDeal(context, isReshuffled(round) ? { ...round, seed: session.seed } : round),
  );
}

function discarding(dealt: CommandResult): CommandResult {
  return dealt.leaves ? { ...dealt, leaves: 'discarded' } : dealt;
}

/** Deals this seed in the game that is in play. With no game yet, the next that is chosen has it. */
export function chooseSeed(context: Context, typed: string): CommandResult {
  const { session } = context;
  const { round } = session;
  const seed = parseSeed(typed);
  if (!seed.ok) return reject(session, { kind: 'badValue', error: seed.reason });
  if (!round)
    return succeed({ ...session, seed: seed.value, firstSeeds: undefined }, { kind: 'seedChosen' });
  return startDeal(context, { game: round.game, seed: seed.value, settings: settingsAfter(round) });
}

/** `code CODE`: a puzzle that someone has made. */
export function playCode(context: Context, typed: string): CommandResult {
  const { session } = context;
  const id = gameOfCode(typed);
  if (!id.ok) return reject(session, { kind: 'badValue', error: id.reason });
  const game = gameNamed(session.games, id.value);
  if (!game) return reject(session, { kind: 'noSuchGame', typed: id.value });
  const settings = { code: typed.trim().toLowerCase() };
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

/** The level after the one just won, if the game has one. */
export function nextLevel(round: Round): number | undefined {
  return round.log.now.outcome?.won ? levelAfter(round) : undefined;
}

export function levelAfter(round: Round): number | undefined {
  const { game } = round;
  const settings = settingsAfter(round);
  if (round.ladder || game.rules.code?.(round.options)) return undefined;
  if (game.info.levelsStandAlone && settings.level === undefined) return undefined;
  const next = Number(settings.level ?? 1) + 1;
  return next <= (game.info.levels?.length ?? 0) ? next : undefined;
}

/** The round's settings, less any that fix its deal. */
function settingsAfter({ game, options, settings }: Round): RawOptions {
  return game.rules.nextOptions?.(options) ?? settings;
}

export function startDeal(context: Context, deal: DealSpec): CommandResult {
  const { session, time } = context;
  const last = session.round;
  const isSameDeal = last && dealKey(last) === dealKey(deal);
  const round = beginRound(
    withSeed(session, deal),
    isSameDeal ? nextTry(last.try) : newTry(session.player),
    time.now,
  );
  return round.ok ? replaceRound(context, round.value) : reject(session, round.reason);
}

/** Draws a withheld seed. Each game and its options have their own, as a seed is shown at the end. */
export function withSeed({ noAssist }: Session, deal: DealSpec): DealSpec {
  if (!noAssist || deal.seed !== '') return deal;
  const { game, settings } = deal;
  const meaning = (given: RawOptions): string => JSON.stringify(game.rules.parseOptions(given));
  // An option that only repeats the default must not change the series.
  const chosen = Object.entries(settings).filter(([name]) => {
    const { [name]: _, ...others } = settings;
    return meaning(others) !== meaning(settings);
  });
  const options = chosen.sort().join(' ').toLowerCase();
  return { ...deal, seed: noAssist.hash(`deal ${noAssist.history} ${game.info.id} ${options}`) };
}

/** Shows a round in place of the one in play, which is left. */
export function replaceRound({ session, time }: Context, round: Round): CommandResult {
  const error = duplicateNameError(round, session.player);
  if (error) return reject(session, error);
  return {
    session: { ...withRound(session, round, time.today), stage: 'game' },
    events: [{ kind: 'roundShown', replaced: session.round }],
    leaves: 'left',
    changes: [{ kind: 'shown' }],
  };
}

/** The session with a new round. The seed of the next deal is drawn from this one's. */
export function withRound(session: Session, round: Round, today: string): Session {
  const { noAssist } = session;
  // A seed that everyone has would give everyone the same deals after it.
  if (hasSetSeed(round) && !noAssist) return { ...session, round };
  const firstSeeds = session.firstSeeds && {
    ...session.firstSeeds,
    [round.game.info.id]: undefined,
  };
  const dealt = asDaily(round, today);
  if (!noAssist) return { ...session, round: dealt, seed: deriveSeed(round.seed), firstSeeds };
  const history = noAssist.hash(`history ${noAssist.history} ${round.seed}`);
  const hidden = { round: { ...dealt, noAssist: true }, noAssist: { ...noAssist, history } };
  return { ...session, ...hidden, seed: '', firstSeeds };
}
