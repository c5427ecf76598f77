import { filesWith, runInMemory } from './in-memory.ts';

export const objects = (out) => out.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
export const verify = (boards, solutions, flags = '') =>
  runInMemory(`verify b.txt s.txt ${flags}`, [], {
    files: filesWith({ 'b.txt': boards, 's.txt': solutions }),
  });
