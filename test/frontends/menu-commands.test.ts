import { expect, test } from 'vitest';
import { menuCommands } from '../../src/frontends/commands.ts';
import { CATALOGUE } from '../../src/tracks/registry.ts';

test("help at the menu gains a new track's first command, and no other", () => {
  const storm = {
    commands: [
      { words: ['storm', 'st'], about: 'quick' },
      { words: ['calm'], about: 'slow' },
    ],
  };
  const listed = menuCommands({ ...CATALOGUE, tracks: [...CATALOGUE.tracks, storm] });
  expect(listed).toContain('storm');
  expect(listed.filter((word) => word !== 'storm')).toEqual(menuCommands(CATALOGUE));
});
