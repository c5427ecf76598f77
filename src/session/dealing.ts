// From a deal to a round: choosing the deal's track and seed.
import { deriveSeed } from '../base/random.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import type { Try } from '../ledger/settle.ts';
import type { Reason } from './reasons.ts';
import type { Deal, Round, TrackedDeal } from './round.ts';
import { type Catalogue, type Session, trackOf } from './session.ts';
import type { Known } from './track.ts';

/**
 * Puts a deal on the track that claims it. An unclaimed deal keeps its track, or gets the first
 * track.
 */
export function onTrack(
  { tracks }: Catalogue,
  deal: Deal | TrackedDeal,
  known: Known = {},
): TrackedDeal {
  for (const track of tracks) {
    const claimed = track.claim?.(deal, known);
    if (claimed) return claimed;
  }
  return 'track' in deal ? deal : { track: tracks[0].id, trackState: undefined, ...deal };
}

/** The deal that choosing this game with these options gives now. */
export function chosenDeal({ firstDeals, seed }: Session, game: Game, settings: RawOptions): Deal {
  const first = firstDeals?.[game.info.id];
  const hasOptions = Object.keys(settings).length > 0;
  return {
    game,
    seed: first?.seed ?? seed,
    settings: first && !hasOptions ? first.settings : settings,
  };
}

export function beginRound(
  catalogue: Catalogue,
  deal: Deal | TrackedDeal,
  playerTry: Try,
  now: number,
): Result<Round, Reason> {
  const { game, seed, settings, track, trackState } = onTrack(catalogue, deal);
  const options = game.rules.parseOptions(settings);
  if (!options.ok) return err({ kind: 'byGame', game, reason: options.reason });
  const round = {
    game,
    seed,
    settings,
    track,
    trackState,
    options: options.value,
    log: { now: { state: game.rules.deal(seed, options.value), events: [], moves: 0 } },
    startedAt: now,
    try: playerTry,
  };
  return ok({ ...round, trackState: trackOf(catalogue, round).whenDealt?.(round) ?? trackState });
}

/**
 * Draws the seed under `--no-assist`. The seed depends on the game and options, so a seed shown at
 * one game's end reveals no other deal.
 */
export function withSeed<D extends Deal>({ noAssist }: Session, deal: D): D {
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

/** The session with a new round. The seed of the next deal is drawn from this round's seed. */
export function withRound(session: Session, round: Round, today: string): Session {
  const { noAssist } = session;
  // Deriving from a shared seed would give every player the same later deals.
  if (trackOf(session, round).hasSetSeed(round) && !noAssist) return { ...session, round };
  const firstDeals = session.firstDeals && {
    ...session.firstDeals,
    [round.game.info.id]: undefined,
  };
  const dealt = { ...round, ...onTrack(session, round, { today }) };
  if (!noAssist) return { ...session, round: dealt, seed: deriveSeed(round.seed), firstDeals };
  const history = noAssist.hash(`history ${noAssist.history} ${round.seed}`);
  const hidden = { round: { ...dealt, noAssist: true }, noAssist: { ...noAssist, history } };
  return { ...session, ...hidden, seed: '', firstDeals };
}
