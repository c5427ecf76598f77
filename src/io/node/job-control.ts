/** How to give the terminal back before a suspension, and take it again afterwards. */
export interface TerminalUser {
  leave(): void;
  enter(): void;
}

/** Ctrl-Z and `fg`. */
export interface JobControl {
  /** Sets the terminal's current user. While there is one, SIGTSTP is handled like Ctrl-Z. */
  setUser(user: TerminalUser | undefined): void;
  /** Suspends the process, and returns after `fg`. */
  suspend(): void;
  /** Milliseconds spent suspended so far. */
  timeSuspended(): number;
}

/** Windows has no suspension: there Ctrl-Z means the end of input. */
export const CAN_SUSPEND = process.platform !== 'win32';

/** Whole milliseconds on the monotonic clock, which setting the system's clock does not move. */
export function uptime(): number {
  return Math.round(process.uptime() * 1000);
}

export function createJobControl(): JobControl {
  let current: TerminalUser | undefined;
  let suspended = 0;

  function setUser(user: TerminalUser | undefined): void {
    current = user;
    process.off('SIGTSTP', suspend);
    if (user) process.on('SIGTSTP', suspend);
  }

  function suspend(): void {
    const [user, start] = [current, uptime()];
    setUser(undefined);
    user?.leave();
    // Signal the whole job, or a parent such as npm would run on and keep the shell waiting.
    process.kill(0, 'SIGTSTP');
    // A job that was resumed in the background is stopped again here, until `fg`.
    user?.enter();
    setUser(user);
    suspended += uptime() - start;
  }

  return { setUser, suspend, timeSuspended: () => suspended };
}
