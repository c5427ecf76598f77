const MEGABYTE = 1024 * 1024;

/** The most that Matchbox takes in. Each is far above real use; docs/developers/formats.md states them. */
export const LIMITS = {
  lineBytes: 64 * 1024,
  nameCharacters: 40,
  seedCharacters: 100,
  fileLineBytes: MEGABYTE,
  fileLines: 1_000_000,
  boardFileBytes: 8 * MEGABYTE,
  bestFileBytes: 256 * MEGABYTE,
  dealtBoards: 10_000_000,
  saveBytes: MEGABYTE,
  transcriptBytes: 16 * MEGABYTE,
  recordsBytes: 256 * MEGABYTE,
} as const;

export function formatBytes(bytes: number): string {
  return bytes >= MEGABYTE ? `${bytes / MEGABYTE} MB` : `${bytes / 1024} KB`;
}
