// The runner's third step: carries out a command's effects, and updates the session.
import { type Change, isBegun } from '../ledger/settle.ts';
import type { Store } from '../store/store.ts';
import { count } from './counting.ts';
import { steppingAfter } from './empty-line.ts';
import type { SessionEvent } from './events.ts';
import { elapsedSeconds, isUnfinished, type Round, type Timestamp } from './round.ts';
import { type CommandResult, type Effect, findEvent, type Session } from './session.ts';
import { readHome } from './suggestions.ts';

/** The only writer of a session's files. */
export interface Settler {
  /** `before` is the session that the command was given. The result has no effects left. */
  settle(before: Session, result: CommandResult, time: Timestamp): CommandResult;
  /** Whether a record or a save could not be written. */
  failed(): boolean;
}

export function createSettler(store: Store | undefined, randomSeed: () => string): Settler {
  let failed = false;
  /** The player and the records as they were after the last command. */
  let last: { readonly player: string; readonly path: string } | undefined;
  /** Whether the records are to be remembered once the player has begun a game. */
  let awaitsGame = false;
  const namedFiles = new Set<string>();
  const onFailure = (): void => {
    failed = true;
  };

  function applyEffects(before: Session, result: CommandResult, time: Timestamp): CommandResult {
    if (!result.effects) return result;
    const events = [...result.events];
    const counter = { catalogue: before, time, store, randomSeed, onFailure };
    const countChange = (round: Round, change: Change): Round => {
      const counted = count(round, change, counter);
      events.push(...counted.events);
      return counted.round;
    };

    let { round, discarded } = result.session;
    let left: Round | undefined;
    let isDiscarded = false;
    for (const effect of result.effects) {
      if (effect.kind === 'count') round &&= countChange(round, effect.change);
      else if (effect.kind === 'useRecords') store?.useRecords(effect.path);
      else if (effect.kind === 'save') events.push(writeSave(effect, before.player));
      else if (before.round && isBegun(before.round.try)) {
        left = countChange(before.round, { kind: effect.how });
        isDiscarded = effect.how === 'discarded';
      }
    }

    if (left && isUnfinished(left) && left.try.id !== round?.try.id) {
      events.push({ kind: 'setAside', round: left });
      if (isDiscarded) discarded = { round: left, seconds: elapsedSeconds(left, time.now) };
    }
    if (round && isBegun(round.try)) discarded = undefined;
    return { session: { ...result.session, round, discarded }, events };
  }

  function writeSave({ path, save }: Effect & { kind: 'save' }, player: string): SessionEvent {
    const written = store?.writeSave(path, save, player);
    if (!written || written.ok) return { kind: 'saved', path };
    onFailure();
    return { kind: 'refused', reason: { kind: 'notSaved', path, cause: written.reason } };
  }

  /** Remembers a new player or records file, and names a file that is missing or elsewhere. */
  function rememberUser(session: Session): SessionEvent[] {
    const { player, stage, interactive, hasFullScreen, round } = session;
    if (!store || !['menu', 'game'].includes(stage)) return [];
    const path = store.records().fullPath;
    const hasBegun = round !== undefined && isBegun(round.try);
    if (player === last?.player && path === last.path && !(awaitsGame && hasBegun)) return [];
    const isFirst = last === undefined;
    last = { player, path };
    const notes = [
      ...nameOnce('recordsMissing', store.recordsMissing(player)),
      ...nameOnce('recordsElsewhere', store.recordsElsewhere()),
    ];
    const isNew = hasFullScreen && store.keepsRecords && store.data.settings().player === undefined;
    if (isNew && isFirst) notes.push({ kind: 'firstStart' });
    if (interactive) awaitsGame = !store.remember(player, hasBegun);
    return notes;
  }

  function nameOnce(kind: 'recordsMissing' | 'recordsElsewhere', path?: string): SessionEvent[] {
    if (path === undefined || namedFiles.has(path)) return [];
    namedFiles.add(path);
    return [{ kind, path }];
  }

  return {
    settle(before, result, time) {
      const { session, events } = applyEffects(before, result, time);
      const notes = rememberUser(session);
      const isHomeNew = findEvent(result, 'menuShown') !== undefined;
      const latest = isHomeNew ? readHome({ session, store, time }) : session.home;
      const home = session.stage === 'menu' ? latest : undefined;
      // A piped game is kept when the run ends, and a plain script's not at all.
      if (session.interactive || session.stage === 'left')
        store?.data.flush(session.interactive === true);
      const stepping = steppingAfter(result);
      const isSame = home === session.home && stepping === session.stepping;
      return {
        session: isSame ? session : { ...session, home, stepping },
        events: [...events, ...notes],
      };
    },
    failed: () => failed,
  };
}
