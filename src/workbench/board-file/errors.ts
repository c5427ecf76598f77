import type { Result } from '../../base/result.ts';
import type { RowsError } from '../../board/rows.ts';

/** Why text is not a board. The refusal that carries it has the line number. */
export type BoardError =
  | RowsError
  | { readonly kind: 'noBoard' }
  | { readonly kind: 'notOneSymbol'; readonly text: string }
  /** `size` is the board's, if the line can be taken for a row. */
  | { readonly kind: 'unlikeTheRest'; readonly text: string; readonly size: Size | undefined }
  | { readonly kind: 'ambiguous'; readonly readings: readonly NamedReading[] }
  /** A first number is a row of a board of `asRow`, or counts boards whose first is `asCount`. */
  | { readonly kind: 'rowOrCount'; readonly asRow: Size; readonly asCount: Size }
  /** Lines are one board, or several that each follow a size. */
  | {
      readonly kind: 'oneOrSeveral';
      readonly one: readonly Size[];
      readonly several: readonly Size[];
    }
  | ({ readonly kind: 'wrongSize'; readonly text: string } & Size)
  | { readonly kind: 'wrongCount'; readonly count: number; readonly boards: number }
  | { readonly kind: 'rowOrComment' | 'spreadJson' | 'brokenFrame' | 'misalignedFrame' }
  | { readonly kind: 'missingFrameRow'; readonly expected: string; readonly found: string }
  | ({ readonly kind: 'wrongIdLength'; readonly numbers: number } & Size)
  | { readonly kind: 'wrongIdColour' | 'otherPuzzle'; readonly text: string }
  | { readonly kind: 'randomSeed' | 'incompleteSave' };

/** What may stand beside a board's squares: its size, or labels on one of its four edges. */
export type Margin = 'size' | 'above' | 'below' | 'left' | 'right';

export interface NamedReading extends Size {
  readonly margins: readonly Margin[];
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export type BoardResult<T> = Result<T, BoardError>;
