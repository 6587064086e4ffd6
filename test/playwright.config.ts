import { defineConfig } from '@playwright/test';

const suites = {
  // The screen tests run in both shells.
  app: [
    { name: 'browser', testMatch: '{screens,browser}/*.spec.ts' },
    ...(process.env.ELECTRON_PATH ? [{ name: 'desktop', testMatch: '{screens,desktop}/*.spec.ts' }] : []),
  ],
  soak: [{ name: 'desktop', testMatch: 'desktop/kills.spec.ts' }],
  install: [{ name: 'install', testMatch: 'install/*.spec.ts', timeout: 600_000 }],
  pictures: [{ name: 'desktop', testMatch: 'pictures/*.ts' }],
  bench: [
    { name: 'desktop', testMatch: 'bench/*.bench.ts', timeout: 900_000 },
    { name: 'browser', testMatch: 'bench/{everyday,features,work,encounter}.bench.ts', timeout: 900_000 },
  ],
};

export default defineConfig({
  outputDir: '../test-results',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  // A kill test that lost data once must fail the run, so nothing is ever tried again.
  retries: 0,
  projects: suites[process.env.SUITE],
});
