import { bytesOf, filesWith, runInMemory, SMALL } from './in-memory.ts';

export const INPUTS = `# A game.\n$ matchbox ${SMALL} --name "Zoë B"\n# The first move.\n> b1\n>\n> x\n\n$ matchbox records\n$ matchbox --nope\n# The end.\n`;

export const check = (content, flags = '', others = {}) =>
  runInMemory(`--script t.transcript ${flags}`, [], {
    files: filesWith({ 't.transcript': content, ...others }),
  });
export const filled = async (content, others = {}) =>
  String(bytesOf((await check(content, '--update', others)).files, 't.transcript'));
