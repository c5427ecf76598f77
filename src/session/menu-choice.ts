import { didYouMean, joinList, quote } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Game } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import { indent, table } from '../screen/layout.ts';
import type { StyledLine } from '../screen/text.ts';
import type { TokenStream } from './tokenize.ts';

export interface MenuChoice {
  readonly game: Game;
  readonly settings: RawOptions;
}

/** Reads `GAME [LEVEL] [MODE]`, where the game is its number or its name. */
export function parseChoice(
  games: readonly Game[],
  cursor: TokenStream,
): Result<{ choice: MenuChoice; used: number }> | undefined {
  const [first = '', ...rest] = cursor.words;
  const game = games.find(({ id, aliases = [] }, at) =>
    [String(at + 1), id, ...aliases].includes(first),
  );
  if (!game) {
    return /^[1-9]\d*$/.test(first)
      ? err(`There is no game ${quote(first)}: choose from 1 to ${games.length}.`)
      : undefined;
  }

  let settings: RawOptions = {};
  let level: RawOptions | undefined;
  let used = 1;
  for (const word of rest) {
    const mode = game.modes?.find((offered) => offered.word === word);
    if (/^\d+$/.test(word) && !level) {
      const typed = parseLevel(game, word);
      if (!typed.ok) return typed;
      level = typed.value;
    } else if (!mode && word !== 'level') {
      const near = didYouMean(word, game.modes?.map((offered) => offered.word) ?? []);
      if (near) return err(`${game.title} has no mode ${quote(word)}.${near}`);
      break;
    }
    // A level that is typed comes before a mode's own.
    settings = { ...settings, ...mode?.settings, ...level };
    used++;
    if (mode?.argument && cursor.textFrom(used) !== '') {
      return ok({
        choice: { game, settings: { ...settings, [mode.argument]: cursor.textFrom(used) } },
        used: Infinity,
      });
    }
  }
  return ok({ choice: { game, settings }, used });
}

export function parseLevel({ title, levels = [] }: Game, word: string): Result<RawOptions> {
  if (levels.length === 0)
    return err(`${title} has no levels. The menu lists its other ways to play.`);
  const numbers = levels.map((_, at) => String(at + 1));
  return numbers.includes(word)
    ? ok({ level: word })
    : err(`The level can be ${joinList(numbers, 'or')}, as in 'level ${numbers.at(-1)}'.`);
}

/** Every game, level and mode, each beside what to type for it. */
export function menuView(games: readonly Game[]): StyledLine[] {
  return games.flatMap((game, at): StyledLine[] => {
    const number = String(at + 1);
    const levels = (game.levels ?? []).map((about, level) => [`${number} ${level + 1}`, about]);
    const modes = (game.modes ?? []).map(({ word, about, argument }) => [
      `${number} ${word}${argument ? ' NAME' : ''}`,
      about,
    ]);
    const ways = [...levels, ...modes].map(([typed = '', about = '']): StyledLine[] => [
      [{ text: typed, colour: 'cyan' }],
      about,
    ]);
    const title: StyledLine = [
      '  ',
      { text: `${number}  ${game.title}`, bold: true },
      `: ${game.summary}`,
    ];
    return [title, ...indent(table(ways, 'll'), 5)];
  });
}

/** Every choice as a line that could be typed. */
export function menuChoices(games: readonly Game[]): string[] {
  return games.flatMap(({ id, levels = [], modes = [] }) => [
    id,
    ...levels.map((_, at) => `${id} ${at + 1}`),
    ...modes.map(({ word }) => `${id} ${word}`),
  ]);
}
