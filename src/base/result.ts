/**
 * Why something was not done; `line` places it in a file. Games and commands give a typed reason,
 * which the text layer words. A file's reason is a plain clause, such as the system gives.
 */
export interface Refusal<Reason = string> {
  readonly ok: false;
  readonly reason: Reason;
  readonly line?: number;
}

export type Result<T, Reason = string> = { readonly ok: true; readonly value: T } | Refusal<Reason>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function err<const Reason = string>(reason: Reason, line?: number): Refusal<Reason> {
  return line === undefined ? { ok: false, reason } : { ok: false, reason, line };
}

/** Puts the file's name, and the line if there is one, in front of the reason. */
export function withFileLocation(path: string, { reason, line }: Refusal): Refusal {
  // Other control codes are spelled out when a message is printed.
  const shown = path.replaceAll('\n', '\\x0a');
  return err(line === undefined ? `${shown}: ${reason}` : `${shown}, line ${line}: ${reason}`);
}
