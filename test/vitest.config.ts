import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['**/*.test.ts'],
    setupFiles: ['support/seed.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
});
