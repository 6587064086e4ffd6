import { Forecast, type ForecastOptions } from '@houndmaster/rules/encounter/forecast';
import type { Tally } from '@houndmaster/rules/encounter/tally';
import type { Campaign } from '@houndmaster/rules/model/campaign';

/** Drawing the charts more often would take a core from the dice. */
const REPORT_MS = 600;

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

self.onmessage = ({ data: { campaign, cases, fights } }: MessageEvent<ForecastJob>) => {
  const began = performance.now();
  const forecasts = cases.map((options) => new Forecast(campaign, options));
  for (let rolled = 1, reported = began; rolled <= fights; rolled++) {
    for (const forecast of forecasts) forecast.rollOne();
    const now = performance.now();
    if (now - reported < REPORT_MS && rolled < fights) continue;
    reported = now;
    postMessage({
      tallies: forecasts.map(({ tally }) => tally),
      seconds: (now - began) / 1000,
    } satisfies ForecastReport);
  }
};
