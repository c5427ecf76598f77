import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** `long` runs the property, stress and install tests in full. `windows` needs Wine. */
const FILES_OF_MODE = { long: 'test/**/{*.fuzz,install}.test.ts', windows: 'test/**/*.wine.ts' };

export default defineConfig(({ mode }) => ({
  test: {
    root: fileURLToPath(new URL('..', import.meta.url)),
    include: [FILES_OF_MODE[mode] ?? 'test/**/*.test.ts'],
    env: mode === 'long' ? { FUZZ_RUNS: process.env.FUZZ_RUNS ?? '1000000' } : {},
    // The source has no module-level state, so test files can share loaded modules.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: mode === 'long' ? 3_600_000 : 180_000,
    hookTimeout: 180_000,
    coverage: {
      include: ['src/{base,board,solver,games,store,session,transcript,workbench}/**'],
      // The kernel runs as WebAssembly and the scenes in another process, where V8 cannot count.
      exclude: ['**/solver/kernel*', '**/solver/kernel/**', '**/scene/**'],
      reportsDirectory: '.coverage',
      reporter: ['text'],
      thresholds: Object.fromEntries(
        ['src/{board,solver,games,workbench}/**', 'src/store/**', 'src/transcript/**'].map(
          (files) => [files, { branches: 90 }],
        ),
      ),
    },
  },
}));
