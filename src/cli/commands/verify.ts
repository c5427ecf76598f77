import { err, type Refusal, withFileLocation } from '../../base/result.ts';
import type { BoardResult } from '../../games/gridmatch/board-file/error.ts';
import { createBoardReader, type FoundBoard } from '../../games/gridmatch/board-file/reader.ts';
import { describeBoardError } from '../../games/gridmatch/board-file/text.ts';
import { RULES, type RuleSet } from '../../games/gridmatch/rules.ts';
import type { Verdict } from '../../games/gridmatch/verify/attempt.ts';
import { NOTATIONS, type Notation } from '../../games/gridmatch/verify/solution-file.ts';
import {
  describeIllegalMove,
  describeSolutionFileError,
  describeTotals,
  describeVerdict,
  type Totals,
} from '../../games/gridmatch/verify/text.ts';
import { createVerifier, type SolutionFileError } from '../../games/gridmatch/verify/verifier.ts';
import { parseChoiceOption } from '../../games/options.ts';
import { describeInputError } from '../../games/text.ts';
import { type LineStream, openLineStream } from '../../io/line-stream.ts';
import { printError, type World } from '../../io/world.ts';
import { indent, wrap } from '../../screen/layout.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { COLUMNS } from '../../screen/text.ts';
import type { ParsedArguments } from '../arguments.ts';
import { EXIT_CODE, usageError } from '../exit-code.ts';

interface Request {
  readonly boards: LineStream;
  readonly solutions: LineStream;
  readonly rules: RuleSet;
  readonly notation: Notation;
  readonly json: boolean;
}

/** `matchbox verify BOARDS SOLUTIONS`. Each verdict is printed as it is reached. */
export async function verifySolutions(
  { operands, flags }: ParsedArguments,
  world: World,
): Promise<number> {
  const rules = parseChoiceOption(flags, 'rules', RULES);
  if (!rules.ok) return usageError(world, describeInputError(rules.reason));
  const notation = parseChoiceOption(flags, 'notation', NOTATIONS);
  if (!notation.ok) return usageError(world, describeInputError(notation.reason));
  const [boards, solutions] = operands;
  if (boards === undefined || solutions === undefined || operands.length > 2)
    return usageError(world, 'verify takes two files: the boards, then the solutions.');
  if (boards === '-' && solutions === '-')
    return usageError(world, "Only one of the two files can be '-', for standard input.");
  return verifyAll(world, {
    boards: openLineStream(world, boards),
    solutions: openLineStream(world, solutions),
    rules: rules.value ?? 'standard',
    notation: notation.value ?? 'square',
    json: flags.json !== undefined,
  });
}

async function verifyAll(world: World, request: Request): Promise<number> {
  const { boards, solutions, rules } = request;
  const verifier = createVerifier(solutions.next, rules, request.notation);
  const totals: Totals = { boards: 0, finished: 0, illegal: 0, left: 0, score: 0 };
  const status = (): number =>
    totals.finished === totals.boards ? EXIT_CODE.ok : EXIT_CODE.failed;
  // A stream that breaks off seems to have ended, so what was made of its last lines is void.
  const failure = (): string | undefined => boards.failure() ?? solutions.failure();
  const brokenOff = (): boolean => world.stop.aborted || failure() !== undefined;
  const refuse = (reason = ''): number =>
    world.stop.aborted ? status() : usageError(world, failure() ?? reason);
  const refuseSolutions = ({ reason, line }: Refusal<SolutionFileError>, place: string): number =>
    refuse(located(solutions, describeSolutionFileError(reason, place), line));

  for await (const found of boardsIn(boards)) {
    if (!found.ok) return refuse(located(boards, describeBoardError(found.reason), found.line));
    const verdict = await verifier.verify(found.value.board);
    if (!verdict.ok) return refuseSolutions(verdict, `${boards.name}, line ${found.value.line}`);
    if (brokenOff()) return refuse();
    addTo(totals, verdict.value);
    printVerdict(world, request, totals.boards, verdict.value);
    await world.output.drained();
  }
  const ended = await verifier.end();
  if (!ended.ok) return refuseSolutions(ended, boards.name);
  if (brokenOff()) return refuse();
  if (!request.json && totals.boards > 1)
    world.output.write(render(['', ...describeTotals(totals, rules)], false));
  return status();
}

async function* boardsIn(lines: LineStream): AsyncGenerator<BoardResult<FoundBoard>> {
  const reader = createBoardReader();
  for (let line = await lines.next(); line !== undefined; line = await lines.next())
    yield* reader.push(line);
  yield* reader.end();
}

function addTo(totals: Totals, { finished, illegal, left, score }: Verdict): void {
  totals.boards++;
  if (illegal) totals.illegal++;
  if (!finished) return;
  totals.finished++;
  totals.left += left;
  totals.score += score;
}

/** JSON has only the number of an illegal move, so its reason goes to standard error. */
function printVerdict(world: World, request: Request, board: number, verdict: Verdict): void {
  const { left, score, finished, illegal } = verdict;
  const fault = (lead: string): string[] =>
    illegal
      ? [
          located(
            request.solutions,
            lead + describeIllegalMove(illegal, request.notation),
            illegal.line,
          ),
        ]
      : [];
  if (request.json) {
    world.output.write(jsonLine({ left, score, finished, illegal: illegal?.number ?? null }));
    for (const message of fault(`Board ${board}, `)) printError(world, message);
  } else {
    const lines = [
      describeVerdict(board, verdict, request.rules),
      ...indent(fault('').flatMap((text) => wrap(text, COLUMNS - 2))),
    ];
    world.output.write(render(lines, false));
  }
}

function located({ name }: LineStream, message: string, line?: number): string {
  return withFileLocation(name, err(message, line)).reason;
}
