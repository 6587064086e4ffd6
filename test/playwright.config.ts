import { defineConfig } from '@playwright/test';

const tests = [
  { name: 'browser', testMatch: 'screens/*.spec.ts' },
  // The screen tests run in both shells.
  ...(process.env.ELECTRON_PATH ? [{ name: 'desktop', testMatch: '{screens,desktop}/*.spec.ts' }] : []),
];

const benchmarks = [{ name: 'desktop', testMatch: 'bench/*.bench.ts', timeout: 900_000 }];

export default defineConfig({
  outputDir: '../test-results',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  projects: process.env.BENCH_RESULTS ? benchmarks : tests,
});
