// The home screen's offer of another deal with the options that were played last.
import { formatFlag } from '../../base/shell-command.ts';
import { inQuotes } from '../../base/words.ts';
import { isFreePlay } from '../../ledger/stats.ts';
import type { HomeFacts, TrackSuggestion } from '../../session/track.ts';

/** Its facts name the deal, as `GridMatch, level 2`. */
export function suggestMore({
  games,
  last,
  opponent,
}: HomeFacts): TrackSuggestion<string> | undefined {
  const game = games.find(({ info }) => info.id === last?.game);
  if (!last || !game || !isFreePlay(last) || last.day !== undefined) return undefined;
  const { info, rules } = game;
  const settings = rules.settingsOf(last.options, opponent);
  // The records may have been edited.
  const options = rules.parseOptions(settings);
  if (!options.ok) return undefined;
  const flags = info.options.flatMap(({ name, value: takesValue }) => {
    const value = settings[name];
    if (value === undefined) return [];
    return takesValue
      ? formatFlag(name, /^\w+$/.test(value) ? value : inQuotes(value))
      : `--${name}`;
  });
  const line = ['matchbox', info.id, ...flags].join(' ');
  return { line, rank: 0, facts: `${info.title}, ${rules.variant(options.value)}` };
}
