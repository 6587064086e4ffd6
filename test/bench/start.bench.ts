import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '../support/app';
import { givePortraits } from '../support/portraits';
import { ROOT } from '../support/shell';
import { spawnApp } from '../support/spawned';
import { fillKennel } from './campaigns';
import { median, record } from './timing';

const RUNS = 9;
const SETTLE_MS = 2500;

function groupPssMb(group) {
  let kilobytes = 0;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      if (Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2]) !== group) continue;
      kilobytes += Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]);
    } catch {
      // The process ended while the list was being read.
    }
  }
  return kilobytes / 1024;
}

/** From the spawn to the moment that the browser says the first element marked `elementtiming` reached the screen. */
async function launch(args) {
  const spawned = Date.now();
  const running = spawnApp(process.env.ELECTRON_PATH, args);
  await sleep(SETTLE_MS);
  const mb = process.platform === 'linux' ? groupPssMb(running.pid) : NaN;
  const page = await running.connect('index.html');
  const painted = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) =>
          resolve(performance.timeOrigin + list.getEntries()[0].renderTime),
        ).observe({ type: 'element', buffered: true }),
      ),
  );
  const ready = await page.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName('store open')[0]?.startTime,
  );
  await running.stop('SIGTERM');
  return { ms: painted - spawned, readyMs: ready - spawned, mb };
}

test('launching with 2,000 dogs, against an empty window', async ({ app }) => {
  await app.startEmpty();
  await fillKennel(app, 2000);
  await app.quit();
  writeFileSync(path.join(app.folder, 'index.html'), '<!doctype html><p elementtiming="empty">Empty</p>');
  const empty = path.join(app.folder, 'empty.cjs');
  writeFileSync(
    empty,
    `const { app, BrowserWindow } = require('electron');
    app.whenReady().then(() => new BrowserWindow({ width: 1366, height: 768 }).loadFile(__dirname + '/index.html'));`,
  );

  const runs = [];
  for (let run = 0; run <= RUNS; run++) {
    runs.push({
      bare: await launch([`--user-data-dir=${app.folder}/bare`, empty]),
      full: await launch([`--user-data-dir=${app.profile}`, ROOT]),
    });
  }
  // The first pair only warms the disk cache and the profiles.
  const figures = (which, unit) => runs.slice(1).map((run) => run[which][unit]);
  for (const [ratio, unit, name] of [
    ['startRatio', 'ms', 'Ms'],
    ['memoryRatio', 'mb', 'Mb'],
  ]) {
    record(
      ratio,
      figures('full', unit).map((value) => value / median(figures('bare', unit))),
    );
    record(`launch2000${name}`, figures('full', unit));
    record(`launchEmpty${name}`, figures('bare', unit));
  }
  record('launchReady2000Ms', figures('full', 'readyMs'));
});

test('launching with 200 portraits, against the same dogs without', async ({ app }) => {
  await app.startEmpty();
  await fillKennel(app, 200);
  await app.quit();
  const plain = path.join(app.folder, 'plain');
  cpSync(app.profile, plain, { recursive: true });
  await app.launch();
  await givePortraits(
    app,
    (await app.data()).dogs.map(({ id }) => id),
  );
  await app.quit();
  const runs = [];
  for (let run = 0; run <= RUNS; run++)
    for (const profile of [plain, app.profile])
      runs.push((await launch([`--user-data-dir=${profile}`, ROOT])).ms);
  const [without, withThem] = [0, 1].map((which) => runs.filter((_, at) => at > 1 && at % 2 === which));
  record(
    'portraitStartGrowth',
    withThem.map((ms) => ms / median(without)),
  );
});
