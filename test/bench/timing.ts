import { appendFileSync } from 'node:fs';

const percentile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
export const median = (samples) => percentile(samples, 0.5);

export function record(key, samples) {
  const result = { key, median: median(samples), p95: percentile(samples, 0.95), runs: samples.length };
  appendFileSync(process.env.BENCH_RESULTS, `${JSON.stringify(result)}\n`);
}

export async function sample(runs, measure) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await measure(run));
  return samples;
}

/**
 * Milliseconds from the first real key press or click of `act` to the end of the first frame painted with
 * `shown(argument)` true in the page. The app shows a change only once it is stored.
 */
export async function timeToPaint(page, act, shown, argument?) {
  await page.evaluate(`{
    const shown = () => (${shown})(${JSON.stringify(argument)});
    if (shown()) throw new Error('What is being waited for is already shown.');
    window.painted = new Promise((resolve) => {
      const listening = new AbortController();
      const begin = ({ timeStamp }) => {
        listening.abort();
        requestAnimationFrame(function look() {
          if (!shown()) return requestAnimationFrame(look);
          // A message posted during a frame is delivered once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      };
      for (const type of ['keydown', 'click']) addEventListener(type, begin, { capture: true, signal: listening.signal });
    });
    undefined;
  }`);
  await act();
  return page.evaluate('window.painted');
}

export async function timed(act) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** The CPU time that the desktop app's main process spends meanwhile. */
export async function mainCpuMs(app, act) {
  const cpu = () =>
    app.electron.evaluate(() => process.cpuUsage()).then(({ user, system }) => (user + system) / 1000);
  const before = await cpu();
  await act();
  return (await cpu()) - before;
}

/** The browser shell's figures have keys of their own. */
export const keyFor = ({ kind }, key) =>
  kind === 'browser' ? `browser${key[0].toUpperCase()}${key.slice(1)}` : key;
