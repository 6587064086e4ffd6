// npm run bench -- [--json FILE] [PATTERN]: runs the benchmarks in the real app, and prints medians and p95s.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

/** All are ceilings but the forecast's. */
const targets = {
  round300Ms: 33,
  open300Ms: 300,
  forecastPerSecond: 1_000_000,
  cards500Ms: 1500,
  year200Ms: 100,
  bulk200Ms: 100,
  search10kMs: 33,
  import10kMs: 2000,
  editGrowth: 1.2,
  journalGrowth: 1.5,
  startRatio: 1.5,
  memoryRatio: 1.3,
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { json: { type: 'string' } } });
const folder = mkdtempSync(path.join(tmpdir(), 'houndmaster-bench-'));
const BENCH_RESULTS = path.join(folder, 'results');
writeFileSync(BENCH_RESULTS, '');
const { status } = spawnSync(process.execPath, ['test/support/playwright.mjs', 'bench', ...positionals], {
  stdio: 'inherit',
  env: { ...process.env, BENCH_RESULTS },
});
const results = readFileSync(BENCH_RESULTS, 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line));
rmSync(folder, { recursive: true });

const rounded = (value) => Number(value.toPrecision(3));
const rows = results.map(({ key, median, p95, runs }) => {
  const target = targets[key];
  const met = key === 'forecastPerSecond' ? median >= target : median <= target;
  return [key, { median: rounded(median), p95: rounded(p95), runs, ...(target && { target, met }) }];
});
console.table(Object.fromEntries(rows.sort(([a], [b]) => (b in targets) - (a in targets))));
if (values.json) {
  const medians = Object.fromEntries(rows.map(([key, { median }]) => [key, median]));
  writeFileSync(
    path.resolve(process.env.INIT_CWD ?? '.', values.json),
    `${JSON.stringify(medians, null, 2)}\n`,
  );
}
process.exit(status ?? 1);
