import { FORECAST_FIGHTS, type ForecastOptions } from '@houndmaster/rules/encounter/forecast';
import { sumOfTallies, type Tally } from '@houndmaster/rules/encounter/tally';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { ForecastJob, ForecastReport } from './forecast-worker';

/** Each worker is sent the campaign and must warm up, so more than this gain nothing. */
const MOST_WORKERS = 8;

/** Shares a forecast's fights among the cores, each with dice of its own. Returns the way to stop it. */
export function startForecast(
  campaign: Campaign,
  cases: Omit<ForecastOptions, 'seed'>[],
  onReport: (report: ForecastReport) => void,
  onError: (message: string) => void,
): () => void {
  const seeds = crypto.getRandomValues(new Int32Array(Math.min(MOST_WORKERS, navigator.hardwareConcurrency)));
  const reports = new Map<Worker, ForecastReport>();
  const workers = Array.from(seeds, (seed, place) => {
    const worker = new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<ForecastReport>) => {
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
      fights: Math.floor((FORECAST_FIGHTS + place) / seeds.length),
    } satisfies ForecastJob);
    return worker;
  });
  return () => {
    for (const worker of workers) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  };
}
