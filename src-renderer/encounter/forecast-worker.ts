import { Forecast, type ForecastOptions } from '@houndmaster/rules/encounter/forecast';
import type { Tally } from '@houndmaster/rules/encounter/tally';
import type { Campaign } from '@houndmaster/rules/model/campaign';

/** Drawing the charts more often would take a core from the dice. */
const REPORT_MS = 600;
/** A browser lets a worker that never pauses run on for seconds after it is told to end. */
const PAUSE_EVERY_MS = 50;

/** Unlike a timer, it has no least delay. */
const pause = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

export interface ForecastJob {
  campaign: Campaign;
  /** Rolled side by side, so that a forecast that is stopped early can still be compared. */
  cases: ForecastOptions[];
  /** Of each case. */
  fights: number;
}

export interface ForecastReport {
  tallies: Tally[];
  seconds: number;
}

async function roll({ campaign, cases, fights }: ForecastJob): Promise<void> {
  const began = performance.now();
  const forecasts = cases.map((options) => new Forecast(campaign, options));
  for (let rolled = 1, reported = began, paused = began; rolled <= fights; rolled++) {
    for (const forecast of forecasts) forecast.rollOne();
    const now = performance.now();
    if (now - paused > PAUSE_EVERY_MS) {
      paused = now;
      await pause();
    }
    if (now - reported < REPORT_MS && rolled < fights) continue;
    reported = now;
    postMessage({
      tallies: forecasts.map(({ tally }) => tally),
      seconds: (now - began) / 1000,
    } satisfies ForecastReport);
  }
}

self.onmessage = ({ data }: MessageEvent<ForecastJob>) => roll(data).catch(reportError);
