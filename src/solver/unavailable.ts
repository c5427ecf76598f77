/** Thrown where the solver cannot run on this machine. The message is the system's. */
export class SolverUnavailable extends Error {
  override readonly name = 'SolverUnavailable';
}
