import { err, withFileLocation } from '../../base/result.ts';
import { RULES, type RuleSet } from '../../board/rules.ts';
import { parseChoiceOption } from '../../games/options.ts';
import { describeInputError } from '../../games/text.ts';
import { EXIT_CODE, usageError } from '../../io/exit-code.ts';
import { type LineStream, openLineStream } from '../../io/line-stream.ts';
import { printError, type World } from '../../io/world.ts';
import { indent, wrap } from '../../screen/layout.ts';
import { jsonLine, render } from '../../screen/render.ts';
import { COLUMNS } from '../../screen/text.ts';
import { BoardReader, type FoundBoard } from '../board-file/reader.ts';
import { describeBoardError } from '../board-file/text.ts';
import type { ToolCall } from '../tool.ts';
import {
  describeAnswerFileError,
  describeFault,
  describeGraded,
  describeTotals,
  type Totals,
} from './text.ts';
import { type GradedAnswer, verifyAnswers } from './verifier.ts';
import { NOTATIONS, type Notation } from './written-moves.ts';

interface Request {
  readonly boards: LineStream;
  readonly solutions: LineStream;
  readonly rules: RuleSet;
  readonly notation: Notation;
  readonly json: boolean;
}

/** `matchbox verify BOARDS SOLUTIONS`. Each answer's result is printed as soon as it is graded. */
export async function verifySolutions(
  { operands, flags }: ToolCall,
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
  const { boards, solutions, rules, notation } = request;
  const totals: Totals = { boards: 0, finished: 0, illegal: 0, left: 0, score: 0 };
  let badBoard: string | undefined;
  let mismatch: string | undefined;

  async function* boardsInFile(): AsyncGenerator<FoundBoard> {
    const reader = new BoardReader();
    for (let text = await boards.next(); ; text = await boards.next()) {
      // A read error looks like the end of input, so discard the last board.
      if (boards.failure() !== undefined) return;
      for (const found of text === undefined ? reader.end() : reader.push(text)) {
        if (!found.ok) {
          badBoard = located(boards, describeBoardError(found.reason), found.line);
          return;
        }
        yield found.value;
      }
      if (text === undefined) return;
    }
  }

  for await (const graded of verifyAnswers(boardsInFile(), linesIn(solutions), rules, notation)) {
    if (world.stop.aborted || solutions.failure() !== undefined) break;
    if (graded.ok) {
      addTo(totals, graded.value);
      printGraded(world, request, totals.boards, graded.value);
      await world.output.drained();
    } else {
      mismatch = located(
        solutions,
        describeAnswerFileError(graded.reason, boards.name),
        graded.line,
      );
    }
  }
  const status = totals.finished === totals.boards ? EXIT_CODE.ok : EXIT_CODE.failed;
  if (world.stop.aborted) return status;
  const refusal = boards.failure() ?? badBoard ?? solutions.failure() ?? mismatch;
  if (refusal !== undefined) return usageError(world, refusal);
  if (!request.json && totals.boards > 1)
    world.output.write(render(['', ...describeTotals(totals, rules)], false));
  return status;
}

async function* linesIn(stream: LineStream): AsyncGenerator<string> {
  for (let text = await stream.next(); text !== undefined; text = await stream.next()) yield text;
}

function addTo(totals: Totals, { finished, illegal, left, score }: GradedAnswer): void {
  totals.boards++;
  if (illegal) totals.illegal++;
  if (!finished) return;
  totals.finished++;
  totals.left += left;
  totals.score += score;
}

/** JSON has only the number of an illegal move, so its reason goes to standard error. */
function printGraded(world: World, request: Request, board: number, graded: GradedAnswer): void {
  const { left, score, finished, illegal } = graded;
  const reason = describeFault(graded, request.notation);
  const fault = (lead: string): string[] =>
    reason === undefined ? [] : [located(request.solutions, lead + reason, illegal?.line)];
  if (request.json) {
    world.output.write(jsonLine({ left, score, finished, illegal: illegal?.number ?? null }));
    for (const message of fault(`Board ${board}, `)) printError(world, message);
  } else {
    const lines = [
      describeGraded(board, graded, request.rules),
      ...indent(fault('').flatMap((text) => wrap(text, COLUMNS - 2))),
    ];
    world.output.write(render(lines, false));
  }
}

function located({ name }: LineStream, message: string, line?: number): string {
  return withFileLocation(name, err(message, line)).reason;
}
