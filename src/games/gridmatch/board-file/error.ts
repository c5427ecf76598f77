import type { Result } from '../../../base/result.ts';

/** Why text is not a board. The refusal that carries it has the line number. */
export type BoardError =
  | { readonly kind: 'noBoard' | 'tooLarge' | 'tooManySymbols' }
  | { readonly kind: 'notOneSymbol' | 'unprintable' | 'unlikeTheRest'; readonly text: string }
  | { readonly kind: 'floating' | 'emptyColumn'; readonly column: number }
  | {
      readonly kind: 'ragged';
      readonly squares: number;
      readonly expected: number;
      readonly neighbour: 'above' | 'below';
    }
  /** `rows` and `columns` are the board's size if the doubtful part is taken for squares. */
  | ({ readonly kind: 'ambiguous'; readonly other: Margin } & Size)
  | ({ readonly kind: 'wrongSize'; readonly text: string } & Size)
  | { readonly kind: 'rowOrComment' | 'brokenFrame' | 'misalignedFrame' }
  | { readonly kind: 'missingFrameRow'; readonly expected: string; readonly found: string }
  | ({ readonly kind: 'wrongIdLength'; readonly numbers: number } & Size)
  | { readonly kind: 'wrongIdColour' | 'otherPuzzle'; readonly text: string }
  | { readonly kind: 'randomSeed' | 'incompleteSave' };

/** What may stand beside a board's squares. */
export type Margin = 'size' | 'columnLabels' | 'rowLabels';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export type BoardResult<T> = Result<T, BoardError>;

/** A line of a board file, or the squares read from it, and its line number. */
export interface Line {
  readonly text: string;
  readonly line: number;
}
