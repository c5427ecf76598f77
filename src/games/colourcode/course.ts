import type { Chapter, CoursePuzzle } from '../game.ts';
import type { RawOptions } from '../options.ts';

/** A picture of the course. Tiles go by their names in the box, and `/90` turns one. */
export interface Design {
  readonly name: string;
  /** Bottom first. */
  readonly stack: string;
  /** The rest of the hand. */
  readonly spares: string;
  /** The level that the picture is most like. At level 1 tiles do not turn. */
  readonly level: number;
}

type DesignedRow = readonly [name: string, stack: string, spares: string, idea?: string];

interface DesignedChapter {
  readonly title: string;
  readonly idea: string;
  readonly level: number;
  readonly rows: readonly DesignedRow[];
}

/** Records and saves hold these names, so a released row never changes. See docs/developers/courses.md. */
const CHAPTERS = [
  {
    title: 'First pictures',
    idea: 'A tile hides what is under it, so the top tile is one that you can see whole.',
    level: 1,
    rows: [
      ['Sunset', 'disc half', 'peak'],
      ['Crystal ball', 'dome disc', 'diamond'],
      ['Sweet', 'bowtie disc', 'peak arch'],
      [
        'Pawn',
        'disc peak',
        'wedge dome',
        'Tiles of one colour join into one shape, so either can be the top tile.',
      ],
      ['Pyramid', 'arch diamond half', 'peak'],
    ],
  },
  {
    title: 'Turn it round',
    idea: 'The top tile, or the one under it, may be on its side or upside down.',
    level: 2,
    rows: [
      ['Bull', 'chevron/180 disc', 'peak band'],
      ['Planet', 'disc sash/90', 'wedge diamond'],
      ['Fish', 'peak/90 diamond', 'wedge fan'],
      ['Cocktail', 'tee/180 peak/180', 'wedge chevron'],
      ['Hourglass', 'peak dome/180', 'wedge arch'],
    ],
  },
  {
    title: 'From the top down',
    idea: 'A tile under others need only match the target where nothing covers it.',
    level: 3,
    rows: [
      ['Rabbit', 'rails dome disc', 'peak checks'],
      ['Flower', 'checks sash/90 disc', 'fan dome'],
      ['Flag', 'diamond rails/90 frame', 'half fan'],
      ['Rocket', 'chevron diamond band/90', 'sash tee'],
      ['Envelope', 'rails/90 band peak/180', 'tee dome'],
    ],
  },
  {
    title: 'Cut-outs',
    idea: 'The top tile can be the background, and trim what lies under it.',
    level: 3,
    rows: [
      ['Lemon', 'bowtie diamond arch/180', 'disc fan elbow'],
      ['Bow', 'disc bowtie/90 arch', 'peak wedge elbow'],
      ['Jellyfish', 'rails dome/180 arch', 'elbow bowtie checks'],
      ['Flame', 'diamond peak arch/180', 'disc fan bowtie'],
      ['Mushroom', 'tee/180 dome/180 arch', 'bowtie band rails'],
    ],
  },
  {
    title: 'Thin strips',
    idea: 'A thin strip is a big tile that is mostly covered: first find what covers it.',
    level: 4,
    rows: [
      ['Torch', 'dome/180 diamond band/90 peak/180', 'wedge fan checks'],
      ['Butterfly', 'rails diamond band/90 bowtie/90', 'arch tee dome'],
      ['Sailing boat', 'diamond band dome arch/180', 'elbow tee rails'],
      ['Mountain', 'arch diamond chevron peak', 'wedge sash tee'],
      ['Flying saucer', 'half dome/180 band arch', 'steps bowtie rails'],
    ],
  },
  {
    title: 'Two tiles, one colour',
    idea: 'One colour may be two tiles: find the upper, then see what is left to match.',
    level: 4,
    rows: [
      ['Balloon', 'band/90 bowtie arch disc', 'peak elbow tee'],
      ['Noon', 'diamond half bowtie arch', 'frame fan elbow'],
      ['Fox', 'peak/180 tee bowtie/90 chevron/180', 'disc arch band'],
      ['Robot', 'band frame tee half', 'disc bowtie rails'],
      ['Arrow', 'arch/90 fan/270 elbow/90 diamond', 'disc checks rails'],
    ],
  },
  {
    title: 'Look-alikes',
    idea: 'Of two tiles of one ink, rule out one that spills where nothing covers it.',
    level: 4,
    rows: [
      ['Candle', 'bowtie dome/180 diamond rails arch/180', 'fan sash elbow checks'],
      ['Toadstool', 'half disc band/90 peak/180 arch', 'wedge frame bowtie tee'],
      ['Tropical fish', 'chevron/90 diamond dome/270 peak/270 arch/90', 'disc fan elbow tee'],
      ['Lighthouse', 'diamond dome band bowtie arch', 'fan elbow tee rails'],
      ['House', 'diamond rails frame half/180 arch', 'steps fan elbow dome'],
    ],
  },
  {
    title: 'Six tiles deep',
    idea: 'Go down one tile at a time: the cells that are covered no longer matter.',
    level: 5,
    rows: [
      ['Ice cream', 'half bowtie diamond dome/180 peak/180 arch', 'wedge steps fan'],
      ['Table lamp', 'diamond bowtie half peak frame arch', 'wedge fan elbow'],
      ['Puppy', 'frame band/90 bowtie dome chevron arch/180', 'half tee elbow'],
      ['Spinning top', 'rails/90 diamond peak/180 arch band bowtie', 'wedge tee dome'],
      ['Owl', 'tee dome frame arch chevron/180 band', 'half elbow peak'],
    ],
  },
] as const satisfies readonly DesignedChapter[];

/** What `pictureId` gives for each picture. */
export type PictureId = Hyphenated<Lowercase<(typeof CHAPTERS)[number]['rows'][number][0]>>;
type Hyphenated<Name> = Name extends `${infer A} ${infer B}` ? `${A}-${Hyphenated<B>}` : Name;

export const COURSE: readonly Chapter[] = CHAPTERS.map(({ title, idea, rows }) => ({
  title,
  idea,
  puzzles: rows.map(toPuzzle),
}));

export const DESIGNS: readonly Design[] = CHAPTERS.flatMap(({ level, rows }) =>
  rows.map(([name, stack, spares]) => ({ name, stack, spares, level })),
);

/** Level 1 is left out: it has only 24 pictures, so its dailies would soon repeat. */
export const DAILY: readonly RawOptions[] = [
  { level: '2' },
  { level: '3' },
  { level: '3', 'max-attempts': '3' },
  { level: '4' },
  { level: '4', 'max-attempts': '3' },
  { level: '5' },
  { level: '5', 'max-attempts': '3' },
];

/** A picture ignores its seed, but needs one: a puzzle with no seed counts as reshuffled. */
function toPuzzle([name, , , idea]: DesignedRow): CoursePuzzle {
  return { name, ...(idea && { idea }), seed: '0', settings: { picture: pictureId(name) } };
}

/** A picture's name as `--picture` and the records have it, as `ice-cream`. */
export function pictureId(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}
