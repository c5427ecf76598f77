// Answers that took a pass over a long records file, kept for as long as that file is unchanged.
import manifest from '../../../package.json' with { type: 'json' };
import { LIMITS } from '../../base/limits.ts';
import type { Task } from '../../base/task.ts';
import { encodeFile } from '../../io/encoding.ts';
import { checkOverwrite, type FileType, readTextFile } from '../../io/text-file.ts';
import type { Machine, World } from '../../io/world.ts';

const HEADER = 'Matchbox cache';
const CACHE_FILE_TYPE: FileType = {
  name: 'Matchbox cache',
  limit: LIMITS.fileLineBytes,
  recognises: (lines) => lines[0] === HEADER,
};
/** A shorter records file, of about 3,000 games, is quick to read afresh. */
const MIN_RECORDS_BYTES = 256 * 1024;
const MAX_ANSWERS = 8;

export interface RecordsCache {
  isWorthwhile(records: string): boolean;
  /** The kept answer to a question about this records file, or else what `compute` gives. */
  get<T>(records: string, question: readonly unknown[], compute: Task<T>): Task<T>;
}

/** The cache holds nothing that cannot be worked out again, so trouble with it is not reported. */
export function openRecordsCache({ files }: World, machine: Machine, path: string): RecordsCache {
  const isWorthwhile = (records: string): boolean =>
    (machine.versionOf(records)?.bytes ?? 0) >= MIN_RECORDS_BYTES;

  function readAnswers(version: string): string[] {
    if (files.kindOf(path) !== 'file') return [];
    const text = readTextFile(files, path, CACHE_FILE_TYPE.limit);
    const [header, keptVersion, ...answers] = text.ok ? text.value.lines : [];
    return header === HEADER && keptVersion === version ? answers : [];
  }

  return {
    isWorthwhile,
    *get<T>(records: string, question: readonly unknown[], compute: Task<T>) {
      if (!isWorthwhile(records)) return yield* compute;
      // It is taken before reading, so a line that is added meanwhile outdates the answer.
      const version = `${manifest.version} ${machine.versionOf(records)?.id}`;
      const key = `${JSON.stringify(question)}\t`;
      const answers = readAnswers(version);
      const kept = parseAnswer<T>(answers.find((line) => line.startsWith(key))?.slice(key.length));
      if (kept !== undefined) return kept;

      const answer = yield* compute;
      if (answer === undefined) return answer;
      const others = answers.filter((line) => !line.startsWith(key)).slice(1 - MAX_ANSWERS);
      const bytes = encodeFile([HEADER, version, ...others, key + formatAnswer(answer)]);
      if (bytes.length <= CACHE_FILE_TYPE.limit && checkOverwrite(files, path, CACHE_FILE_TYPE).ok)
        files.replace(path, bytes);
      return answer;
    },
  };
}

function formatAnswer(answer: unknown): string {
  return JSON.stringify(answer, (_, value) =>
    value instanceof Map ? { mapEntries: [...value] } : value,
  );
}

function parseAnswer<T>(text = ''): T | undefined {
  try {
    return JSON.parse(text, (_, value) => (value?.mapEntries ? new Map(value.mapEntries) : value));
  } catch {
    return undefined;
  }
}
