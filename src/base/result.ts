/** Why something was not done, as a sentence for the user; `line` places it in a file. */
export interface Refusal {
  readonly ok: false;
  readonly reason: string;
  readonly line?: number;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function err(reason: string, line?: number): Refusal {
  return line === undefined ? { ok: false, reason } : { ok: false, reason, line };
}

/** Puts the file's name, and the line if there is one, in front of the reason. */
export function withFileLocation(path: string, { reason, line }: Refusal): Refusal {
  return err(line === undefined ? `${path}: ${reason}` : `${path}, line ${line}: ${reason}`);
}
