import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatRows } from '../../src/board/board.ts';
import { BoardReader, parseBoards } from '../../src/workbench/board-file/reader.ts';
import { worded } from '../../src/workbench/board-file/text.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import { filesWith, jsonReplies, runInMemory, unwrap } from '../support/in-memory.ts';
import { FIXTURES } from '../support/process.ts';

const SAMPLE = readFileSync(join(FIXTURES, 'boards', 'sample.txt'), 'utf8');
const read = (text) =>
  unwrap(parseBoards(text.split('\n'))).map((board) => formatRows(board).join(' '));
const boardIn = async (content) =>
  (await jsonReplies('gridmatch --board b.txt', [], { files: filesWith({ 'b.txt': content }) }))[0]
    .state.board;

describe('a board file', () => {
  test.each([
    ['spaces', '# - +\n- - @'],
    ['commas', '#,-,+,\n-,-,@,\n,,,'],
    ['tabs', '#\t-\t+\t\n-\t-\t@'],
    ['semicolons and quotes', '"#";-;+\n-;-;"@"'],
    ['indentation, comments and empty lines', '\n\n  ; note\n  #-+  \n; between\n\t--@\n\n'],
  ])('may have %s', (_, text) => {
    expect(read(text)).toEqual(['#-+ --@']);
  });

  test.each(Object.keys(FILE_VARIANTS))('saved with %s is the same board', async (way) => {
    expect(await boardIn(FILE_VARIANTS[way](SAMPLE))).toEqual(SAMPLE.trim().split('\n'));
  });

  test('takes a row that begins with #, - or + for a row', () => {
    expect(read('###\n---\n+++\n\n0 1 2')).toEqual(['### --- +++', '012']);
  });

  test('takes semicolons for symbols unless they part the cells of every row', () => {
    expect(read('a;a\na;a\naaa')).toEqual(['a;a a;a aaa']);
  });

  test.each(['gridmatch --board b.txt', 'make gridmatch b.txt'])(
    'that an empty row splits in two says which part is taken: %s',
    async (args) => {
      const run = (text) => runInMemory(args, [], { files: filesWith({ 'b.txt': text }) });
      expect((await run('R,R,R\n,,\nG,G,G')).err).toContain('b.txt: This is board 1 of 2.');
      expect((await run('R,R,R\nG,G,G')).err).toBe('');
    },
  );

  test('keeps its own symbols and size', () => {
    expect(read('....\nAe\u0301..\n🍎Aé.')).toEqual(['.... Aé.. 🍎Aé.']);
  });

  test('may hold Same Game IDs, a board to a line', () => {
    expect(read('3x2c3s2:0,1,2,3,3,2\n2x1c2s1:1,2')).toEqual(['.12 332', '12']);
  });

  test.each([
    ['the sample', SAMPLE, ['a0', 'c0']],
    ['wide symbols', '🍎🍐🍐\n🍎🍎🍐\n李🍐李\n', ['a0']],
  ])('may be pasted from our screen in mid-game, prompt and all: %s', async (_, board, moves) => {
    const files = filesWith({ 'b.txt': board });
    const { out } = await runInMemory('gridmatch --board b.txt', moves, { files });
    const { state } = (await jsonReplies('gridmatch --board b.txt', moves, { files })).at(-1);
    expect(await boardIn(out.slice(out.lastIndexOf('Removed'), out.lastIndexOf('-->')))).toEqual(
      state.board,
    );
    // All that was printed holds a board for each move, and nothing else that is one.
    expect([await boardIn(out), read(out).length]).toEqual([state.board, moves.length + 1]);
  });

  test.each([
    ['ragged rows', '; one\n@@@\n@@', 3, /2 squares, but the row above has 3/],
    ['a floating square', '@@@\n@@@\n@.@', 2, /column 1 is floating/],
    ['an empty column', '@.@\n@.@', 2, /Column 1 is empty/],
    ['too many symbols', '@#-+o\n%=&*!', 2, /limit is 8/],
    ['too many columns', '@'.repeat(31), 1, /26 rows by 30 columns/],
    ['too many rows', '@\n'.repeat(27), 27, /26 rows by 30 columns/],
    ['a title', 'My board\n@@@', 1, /'My' is not one symbol/],
    ['a control code', '@@\x1b', 1, /not a printable symbol/],
    ['a framed row missing', '  A | @ @ | A\n  C | @ @ | C', 2, /Row B should come here/],
    ['a framed row cut short', '  A | @ @ | A\n  B | @ @', 2, /not whole/],
    ['a framed row out of line', '  A | @  @ | A', 1, /out of line/],
    ['an ID with too few numbers', '2x2c2s2:1,1,1', 1, /needs 4 numbers; this has 3/],
    ['an ID with a wrong number', '2x1c2s2:1,x', 1, /'x' is not a colour/],
    ['a row far too long, under a short one', `@@#\n${'@#'.repeat(400_000)}`, 2, /too large/],
    ['an ID too large', '99999x99999c2s2:1', 1, /too large/],
  ])('with %s is refused with its file, line and cause', async (_, text, line, cause) => {
    for (const args of ['gridmatch --board b.txt', 'solve b.txt']) {
      const { out, err, status } = await runInMemory(args, [], {
        files: filesWith({ 'b.txt': text }),
      });
      expect({ out, status }).toEqual({ out: '', status: 2 });
      expect(err).toContain(`b.txt, line ${line}: `);
      expect(err).toMatch(cause);
    }
  });

  test.each([
    ['; nothing', /no board/],
    ['@#@', /no move to make/],
  ])('that holds %s cannot be played', async (text, cause) => {
    const { err, status } = await runInMemory('gridmatch --board b.txt', [], {
      files: filesWith({ 'b.txt': text }),
    });
    expect([status, cause.test(err)]).toEqual([2, true]);
  });
});

const lines = (text) => text.split('/');
const outcome = (text) => {
  const boards = parseBoards(lines(text));
  return boards.ok
    ? boards.value.map((board) => formatRows(board).join('/')).join('//')
    : `${boards.reason.kind} at ${boards.line}`;
};

describe('a line that is not part of the board', () => {
  test.each([
    ['3 3 2/011/001/101', '011/001/101'],
    ['3 3 2//0 1 1/0 0 1/1 0 1', '011/001/101'],
    ['2 4 2/RRBB/BBRR', 'RRBB/BBRR'],
    ['4 2/RRBB/BBRR', 'RRBB/BBRR'],
    ['2 2/R B/B R', 'RB/BR'],
    ['3x3/RRB/BBR/RRR', 'RRB/BBR/RRR'],
    ['3 3 3/123/321/112', '123/321/112'],
    ['2,4,,/R,R,B,B/B,B,R,R', 'RRBB/BBRR'],
    ['2;4/R;R;B;B/B;B;R;R', 'RRBB/BBRR'],
    ['; note/2 3//@@#/@##//1 3/@@@', '@@#/@##//@@@'],
    ['sep=,/@,@,#,-/@,#,#,-', '@@#-/@##-'],
    ['sep=:/:@:@/#:@:@', '.@@/#@@'],
    ['0 1 2 3/@ # - +/@ @ o +', '@#-+/@@o+'],
    ['@#-/@@+/123', '@#-/@@+'],
    ['0 1 2/@#-/@@+/0 1 2', '@#-/@@+'],
    ['A,B,C/0,1,1/0,0,1', '011/001'],
    ['0 1 2 3 4 5 6 7 8 9 10/0 1 1 0 1 1 0 1 1 0 1', '01101101101'],
    ['a @ @ #/b @ # #', '@@#/@##'],
    ['1: 011/2: 001', '011/001'],
    ['2 RRB/1 RBB/0 RRR', 'RRB/RBB/RRR'],
    ['A | @ @ #/B | @ # #', '@@#/@##'],
    ['  0 1 2/0 0 1 1/1 0 0 1', '011/001'],
    ['  0 1 2/a @ @ # a/b @ # # b/  0 1 2', '@@#/@##'],
    [',0,1,2/a,,@,#/b,@,#,#', '.@#/@##'],
    [',0,1,2,/a,@,@,#,/b,@,#,#,', '@@#/@##'],
    ['1/RRG/RGG', 'RRG/RGG'],
    ['2//011/001//110/100', '011/001//110/100'],
    ['2,,/R,R,G/R,G,G/,,/B,B,G/B,G,G', 'RRG/RGG//BBG/BGG'],
    ['2/2 3/RRG/RGG/4 1/BBBB', 'RRG/RGG//BBBB'],
    ['2 3 2/0 1 1/0 0 1/1 4 2/0 1 1 0', '011/001//0110'],
    ['```text/@@#/@##/```/```/##@/#@@//@@@/###/```', '@@#/@##//##@/#@@//@@@/###'],
    ['~~~/@@#/@##/~~~', '@@#/@##'],
    ['-1 -1 -1/0 0 0', '.../000'],
    ['-1,-1,-1/1,-1,-1/0,0,-1', '.../1../00.'],
    ['0,０,1/0,1,1', '001/011'],
    ['RRG,/RGG,', 'RRG/RGG'],
    ['R,R,G,/R,G,G,', 'RRG/RGG'],
    ['RRG;/RGG;', 'RRG/RGG'],
    ["'RRG',/'RGG',", 'RRG/RGG'],
    ['["RRG",/ "RGG"]', 'RRG/RGG'],
    ['[[0, 1, 1],/ [0, 0, 1]]', '011/001'],
    ['+---+/|--+|/|@##|/+---+', '--+/@##'],
    ['| 0 | 1 | 2 |/|---|---|---|/| @ | @ | # |/| @ | # | # |', '@@#/@##'],
  ])('is passed over where its form is known: %s', (text, board) => {
    expect(outcome(text)).toBe(board);
  });

  test.each([
    ['Board/@@#-o/@##-o', 'unlikeTheRest at 1'],
    ['BOARD/RRGBB/GGRBB/RGRGB', 'unlikeTheRest at 1'],
    ['Game/0 1 1 0/1 1 0 0', 'unlikeTheRest at 1'],
    ['@@#/@##/END', 'unlikeTheRest at 3'],
    ['BOARD/RRGGB/RGGBB/RBBBY', 'unlikeTheRest at 1'],
    ['GRID/RRGB/RGGB/RBBB', 'unlikeTheRest at 1'],
    ['rrggb/rggbb/rbbby/board', 'unlikeTheRest at 4'],
    ['0,1,2,3,4/0,1,1,2,3/4,4,0,2,3/1,1,0,2,4', 'ambiguous at 1'],
    ['0,1,2/0,1,1/2,2,0', 'ambiguous at 1'],
    ['0,3,1/1,2,2/2,0,1/3,3,0', 'ambiguous at 1'],
    ['2/RRG/RGG', 'wrongCount at 1'],
    ['1/RRG/RGG//RRG/RGG', 'wrongCount at 1'],
    ['2 3/RRG/RGG//0 0', 'unlikeTheRest at 5'],
    ['@@#/@##/100', 'unlikeTheRest at 3'],
    ['Puzzle//@@#/@##', 'unlikeTheRest at 1'],
    ['@@#/@##//-----//@@#/@##', 'unlikeTheRest at 4'],
    ['5 5 3/@ @ #/@ # #', 'wrongSize at 1'],
    ['3 3 3/R R G/R G G', 'wrongSize at 1'],
    ['3x3/0 1 2/0 1 1/1 0 0/0 1 2', 'ambiguous at 1'],
    ['[/[/1,/1/],/[/1,/2/]/]', 'spreadJson at 1'],
    ['[/[[1,1],[1,2]],/[[2,2],[1,2]]/]', 'spreadJson at 1'],
    ['[[1,1,2],[1,2]]', 'ragged at 1'],
    ['[[1,1,2],[1,2,10]]', 'notOneSymbol at 1'],
    ['#1//@@#/@##', 'unlikeTheRest at 1'],
    ['**/@@#/@##', 'ragged at 1'],
    ['3 4/@@#/@##', 'wrongSize at 1'],
    ['3 3 3/1 2 3/3 2 1/1 1 2', 'ambiguous at 1'],
    ['0 1 2 3/0 1 1 0/1 1 0 0', 'ambiguous at 1'],
    ['0 0 1/1 1 0/2 0 0/3 1 1', 'ambiguous at 1'],
    [';;a/a;a/aaa', 'rowOrComment at 1'],
    ['> A | @ @ | A/> B | @ @ | B', 'brokenFrame at 1'],
    ['10x10c3s2#1234567890', 'randomSeed at 1'],
    ['samegame.html#5x5c3s2%23123', 'randomSeed at 1'],
    ['SAVEFILE:1:x/GAME    :3:Net', 'otherPuzzle at 2'],
    ['SAVEFILE:1:x/PARAMS  :7:3x2c3s2', 'incompleteSave at 1'],
  ])('is otherwise refused by its number: %s', (text, refusal) => {
    expect(outcome(text)).toBe(refusal);
  });

  test.each([
    ['4x3/3 3 3/1 2 3/3 2 1/1 1 2', '333/123/321/112'],
    ['3x4/0 1 2 3/0 1 1 0/1 1 0 0', '0123/0110/1100'],
    ['3x5/Board/@@#-o/@##-o', 'Board/@@#-o/@##-o'],
  ])('is a row after all if a size above it says so: %s', (text, board) => {
    expect(outcome(text)).toBe(board);
  });
});

describe('a board with several readings', () => {
  test.each([
    ['3 2 2/0 0 1/1 0 1', { '3x3': '322/001/101', '2x3': '001/101' }],
    ['0 1 1 0/1 0 0 1/2 1 1 1', { '3x4': '0110/1001/2111', '3x3': '110/001/111' }],
    ['3 1 1/2 3 3/1 2 2/0 0 0', { '4x3': '311/233/122/000', '4x2': '11/33/22/00' }],
    ['0123/3210/1100', { '3x4': '0123/3210/1100', '2x4': '3210/1100' }],
    ['AB/AA/BB', { '3x2': 'AB/AA/BB', '2x2': 'AA/BB' }],
    [',0,1,2/0,1,1,0/1,0,0,0', { '3x4': '.012/0110/1000', '2x3': '110/000' }],
  ])('is refused with the size that settles each: %s', (text, readings) => {
    const { reason, line } = worded(parseBoards(lines(text)));
    expect([line, reason.match(/\d+x\d+/g)]).toEqual([1, Object.keys(readings)]);
    for (const [size, board] of Object.entries(readings))
      expect(outcome(`${size}/${text}`)).toBe(board);
  });

  test('is refused wherever it stands in the file', () => {
    expect(outcome('1 1 0/1 1 0/0 0 0//0 1 2/2 2 1/0 0 0')).toBe('ambiguous at 5');
  });

  test('may be one board, or several under sizes', () => {
    const text = '2 3 2/0 1 1/0 0 1/2 3 2/0 1 1/0 0 1';
    expect(worded(parseBoards(lines(text))).reason).toMatch(/6x3 .* 2x3, 2x3/);
    expect(outcome(`6x3/${text}`)).toBe('232/011/001/232/011/001');
    expect(outcome(text.replaceAll('2 3 2', '2x3'))).toBe('011/001//011/001');
  });

  test('may start with a row, or with the number of boards', () => {
    const rest = `110/110${'//110/110'.repeat(99)}`;
    expect(worded(parseBoards(lines(`100/${rest}`))).reason).toMatch(/3x3 .* 2x3 /);
    expect(outcome(`3x3/100/${rest}`)).toBe(`100/${rest}`);
    expect(outcome(`100/2x3/${rest}`)).toBe(rest);
  });
});

describe('a table', () => {
  test.each([
    ['R | G | G/B | R | B/R | R | R', 'RGG/BRB/RRR'],
    ['| R | G | R |/|---|---|---|/| B | R | B |', 'RGR/BRB'],
    ['R | G | R/--|:-:|--/B | R | B', 'RGR/BRB'],
    ['|   |   |   |/|---|---|---|/| R | G | G |/| B | R | B |', 'RGG/BRB'],
    ['||||/|-|-|-|/| @ | # | # |/| - | @ | - |', '@##/-@-'],
    ['| 0 | 1 | 2 |/| - | - | - |/| R | G | G |/| B | R | B |', 'RGG/BRB'],
    ['| @ | # | # |/| - | - | - |/| @ | @ | - |', '@##/---/@@-'],
    ['| | | |/|---|---|---|/| @ |   |   |/| @ |   |   |', '@../@..'],
    ['a | @ @ # |/b | @ # # |', '@@#/@##'],
    ['[[1,1,2],[1,2,2]]', '112/122'],
    ['[[0,1,2],[1,2,2]]/[[null, "R"], ["G", "R"]],/["RRG","RGG"]', '012/122//.R/GR//RRG/RGG'],
    ['["R","R","G"]/["R","G","G"]', 'RRG/RGG'],
    ['[/  [1, 1, 0],/  [1, 0, 0]/]', '110/100'],
  ])('in bars, Markdown or JSON is the board: %s', (text, board) => {
    expect(outcome(text)).toBe(board);
  });

  test('that starts and ends a row alike is not taken for our screen', async () => {
    expect(await boardIn('R | G | R\nR | R | R\n\nB | B | B\nB | B | B')).toEqual(['RGR', 'RRR']);
  });
});

describe('a row', () => {
  test.each([
    '%=&/@@#/@##',
    '021/210/102',
    '332/011/001/101',
    'AAA/111/@@@',
    'x../ab./aab',
    '-1/1-',
    '```/`a`',
    '11/12/21',
    'edca/bbcc/bcbc',
  ])('is a row, however rare its symbols: %s', (text) => expect(outcome(text)).toBe(text));

  test.each([',', ';', '\t', '|', ':'])('may have empty cells between %j', (separator) => {
    const text = ',@,@/#,@,@/#,#,-'.replaceAll(',', separator);
    expect(outcome(text)).toBe('.@@/#@@/##-');
  });

  test.each([
    [',,/@,,/@,#,', '.../@../@#.'],
    [';;/; note/;@;/#;@;', '.../.@./#@.'],
    ['"","@"/"""","@"', '.@/"@'],
    [',,,/,@,@,#/,@,#,#/,,,/,-,-,-', '@@#/@##//---'],
    ['@;@;#/;;/-;-;-', '@@#//---'],
    [',@,#/@,#,', 'floating at 1'],
  ])('from a spreadsheet keeps its place: %s', (text, board) => {
    expect(outcome(text)).toBe(board);
  });
});

describe('other programs and screens', () => {
  test.each([
    ['a link', ['https://example.org/js/samegame.html#3x2c3s2:0,1,2,3,3,2']],
    ['an escaped link', ['https://example.org/samegame.html#3x2c3s2%3A0%2C1%2C2%2C3%2C3%2C2']],
    [
      'a save',
      [
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection",
        'GAME    :9:Same Game',
        'PARAMS  :7:3x2c3s2',
        'DESC    :11:0,1,2,3,3,2',
        'MOVE    :4:M3,4',
      ],
    ],
  ])('%s of Same Game gives its opening board', (_, text) => {
    expect(read(text.join('\n'))).toEqual(['.12 332']);
  });

  test("our screen may be captured in colour, with the shell's prompt after it", async () => {
    const plain = (await runInMemory('gridmatch --seed 1', [])).out;
    const out = plain.replace(/[@#+] /g, '\x1b[1m\x1b[31m$&\x1b[39m\x1b[22m');
    const [{ state }] = await jsonReplies('gridmatch --seed 1', []);
    expect(await boardIn(`${out}\n\n$ \n`)).toEqual(state.board);
  });

  test('--board - says why standard input cannot hold the board', async () => {
    const { err, status } = await runInMemory('gridmatch --board -', ['@@@']);
    expect([status, err]).toEqual([2, expect.stringContaining('holds the moves')]);
  });

  test('solve - reads as a file does', async () => {
    const text = ['sep=;', '0;1;2', ';@;@', '#;@;@'];
    const files = filesWith({ 'b.txt': text.join('\n') });
    const piped = await runInMemory('solve -', text);
    expect(piped.out).toContain('1 square left');
    expect(piped.out).toBe((await runInMemory('solve b.txt', [], { files })).out);
  });
});

test('the reader gives each board as it ends, with the line of its top row', () => {
  const reader = new BoardReader();
  const given = lines('; one/@@/@@//##/##').map((text) => reader.push(text));
  const tops = [...given, reader.end()].map((found) => found.map(({ value }) => value.line));
  expect(tops).toEqual([[], [], [], [2], [], [], [5]]);
});
