import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: fileURLToPath(new URL('..', import.meta.url)),
    include: ['test/**/*.test.ts'],
    // The source has no module-level state, so test files can share loaded modules.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    coverage: { include: ['src/**'], reportsDirectory: '.coverage', reporter: ['text'] },
  },
});
