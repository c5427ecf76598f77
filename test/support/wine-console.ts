// Wine's cmd in a pseudo-terminal, where node.exe gets a real console.
import { onTestFinished } from 'vitest';
import { openTerminal } from './fullscreen/terminal.ts';

const SHELL_SCRIPT = [
  // Ctrl-Z must arrive as a key, and so must an Enter typed before Wine has set the terminal up.
  'stty susp undef -icrnl -echo',
  // Ctrl-C ends Wine's cmd too. If the terminal closed with it, Linux would kill node.exe.
  'trap : INT',
  'wine cmd',
  'sleep 600',
].join('; ');

const CMD_PROMPT = /^Z:.*>$/;
const GAME_PROMPT = /-->$/;

/** A console at cmd's prompt, which lasts for one test. */
export async function openConsole(cwd, env) {
  const terminal = openTerminal(['sh', '-c', SHELL_SCRIPT], { cwd, env, rows: 50 });
  onTestFinished(terminal.close);
  const { text, type, until } = terminal;
  const isAt = (prompt) => prompt.test(text().trimEnd().split('\n').at(-1));
  await until(() => isAt(CMD_PROMPT));

  async function press(keys, nextPrompt) {
    const before = text();
    type(keys);
    await until(() => text() !== before && isAt(nextPrompt));
  }

  return {
    type,
    until,
    /** Wine's console counts escape codes as characters, so colours would break its lines. */
    start: (args) => press(`matchbox ${args} --no-color\r`, GAME_PROMPT),
    async enter(...lines) {
      for (const line of lines) await press(`${line}\r`, GAME_PROMPT);
    },
    /** Presses keys that end the program, and asks cmd for its exit status. */
    async statusAfter(keys) {
      await press(keys, CMD_PROMPT);
      await press('echo status %errorlevel%\r', CMD_PROMPT);
      return Number(/^status (\d+)$/m.exec(text())[1]);
    },
  };
}
