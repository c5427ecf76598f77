import { commandToPaste } from '../../base/shell-command.ts';
import { describeSeed } from '../../frontends/text/heading.ts';
import type { Round } from '../../session/round.ts';
import type { TrackText } from '../../session/track-text.ts';
import { leadsToLadder } from './levels.ts';

export const freeText = {
  opening: (round, rules) => [titleWithSeed(round), rules],
  help: (round, rules) => [titleWithSeed(round), rules],
  heading(round) {
    const { game, options } = round;
    const seed = game.rules.fixedDealId?.(options) ? '' : ` · seed ${describeSeed(round)}`;
    return [game.info.title, `  ${game.rules.variant(options)}${seed}`];
  },
  wayOn: (round) =>
    leadsToLadder(round)
      ? { purpose: 'for the ladder of rated puzzles', button: 'Ladder' }
      : { purpose: 'for the next level' },
  onCard: (round) => ({
    name: round.game.rules.variant(round.options),
    command: dealCommand(round),
  }),
} satisfies TrackText;

/** `GridMatch, level 2.` */
export function describeGame({ game, options }: Round): string {
  return `${game.info.title}, ${game.rules.variant(options)}.`;
}

function titleWithSeed(round: Round): string {
  return `${describeGame(round)} Seed: ${describeSeed(round)}`;
}

/** The command line that deals this round from its options and seed. */
export function dealCommand({ game, settings, options, seed }: Round): string[] {
  const { info } = game;
  const code = game.rules.code?.(options);
  if (code !== undefined)
    return commandToPaste([info.id], { code, 'max-attempts': settings['max-attempts'] });
  const flags = info.options
    .filter(({ name }) => settings[name] !== undefined)
    .map(({ name, value }) => [name, !value || settings[name]]);
  return commandToPaste([info.id], { ...Object.fromEntries(flags), seed });
}
