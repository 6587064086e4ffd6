import { FORECAST_FIGHTS, type ForecastOptions } from '@houndmaster/rules/encounter/forecast';
import { sumOfTallies, type Tally } from '@houndmaster/rules/encounter/tally';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { ForecastJob, ForecastReport } from './forecast-worker';

/** Each worker is sent the campaign and must warm up, so more than this gain nothing. */
const MOST_WORKERS = 8;
const IDLE_MS = 60_000;

/** Workers that have finished. They are twice as quick once warm, and a GM often changes one thing and asks again. */
const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

function takeWorker(): Worker {
  const [worker] = idle.keys();
  if (!worker) return new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  return worker;
}

function rest(worker: Worker): void {
  idle.set(
    worker,
    setTimeout(() => idle.delete(worker) && worker.terminate(), IDLE_MS),
  );
}

/** Shares a forecast's fights among the cores, each with dice of its own. Returns the way to stop it. */
export function startForecast(
  campaign: Campaign,
  cases: Omit<ForecastOptions, 'seed'>[],
  onReport: (report: ForecastReport) => void,
  onError: (message: string) => void,
): () => void {
  const seeds = crypto.getRandomValues(new Int32Array(Math.min(MOST_WORKERS, navigator.hardwareConcurrency)));
  const reports = new Map<Worker, ForecastReport>();
  const busy = new Set<Worker>();
  for (const [place, seed] of seeds.entries()) {
    const worker = takeWorker();
    const fights = Math.floor((FORECAST_FIGHTS + place) / seeds.length);
    busy.add(worker);
    worker.onmessage = ({ data }: MessageEvent<ForecastReport>) => {
      if (data.tallies[0]?.fights === fights && busy.delete(worker)) rest(worker);
      const all = [...reports.set(worker, data).values()];
      onReport({
        tallies: cases.map((_, index) => sumOfTallies(all.map(({ tallies }) => tallies[index] as Tally))),
        seconds: Math.max(...all.map(({ seconds }) => seconds)),
      });
    };
    worker.onerror = ({ message }) => onError(message);
    worker.postMessage({
      campaign,
      cases: cases.map((options) => ({ ...options, seed })),
      fights,
    } satisfies ForecastJob);
  }
  return () => {
    for (const worker of busy) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  };
}
