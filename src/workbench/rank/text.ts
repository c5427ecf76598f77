import { formatDuration } from '../../base/format.ts';
import type { Game } from '../../games/game.ts';
import { indent, table } from '../../screen/layout.ts';
import type { StyledLine } from '../../screen/text.ts';
import type { RankedGroup } from './first-tries.ts';

/** A table for each game and its options. */
export function rankingView(
  seed: string,
  groups: readonly RankedGroup[],
  games: readonly Game[],
): StyledLine[] {
  if (groups.length === 0) return [`Nobody has played the seed ${seed}.`];
  const tables = groups.flatMap(({ game: id, options, places }): StyledLine[] => {
    const game = games.find(({ info }) => info.id === id);
    const rows = places.map(
      ({ place, record: { name, result, unjudged, measure, seconds, assisted } }) => [
        `${place}.`,
        name,
        unjudged ? 'unjudged' : result,
        game?.text.measure(measure, options) ?? `${measure}`,
        formatDuration(seconds),
        assisted ? 'assisted' : '',
      ],
    );
    const title = [{ text: `${game?.info.title ?? id}, ${options}`, bold: true }];
    return ['', title, ...indent(table(rows, 'rlllrl'))];
  });
  return [`First tries at the seed ${seed}, best first.`, ...tables];
}

/** JSON has a single list, with the assisted games of every group at its end. */
export function rankingJson(groups: readonly RankedGroup[]): object {
  const ranking = groups
    .flatMap(({ places }) => places.map(({ record }) => record))
    .sort((a, b) => Number(a.assisted) - Number(b.assisted))
    .map(({ name, game, options, result, measure, seconds, assisted }) => ({
      name,
      game,
      options,
      result,
      measure,
      seconds,
      assisted,
    }));
  return { ranking };
}
