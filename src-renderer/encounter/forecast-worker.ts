import {
  Forecast,
  FORECAST_FIGHTS,
  type ForecastOptions,
  type Tally,
} from '@houndmaster/rules/encounter/forecast';
import type { Campaign } from '@houndmaster/rules/model/campaign';

/** Drawing the charts more often would take a core from the dice. */
const REPORT_MS = 300;

export interface ForecastJob {
  campaign: Campaign;
  /** Rolled side by side, so that a forecast that is stopped early can still be compared. */
  cases: ForecastOptions[];
}

export interface ForecastReport {
  tallies: Tally[];
  seconds: number;
}

self.onmessage = ({ data: { campaign, cases } }: MessageEvent<ForecastJob>) => {
  const began = performance.now();
  const forecasts = cases.map((options) => new Forecast(campaign, options));
  for (let fights = 1, reported = began; fights <= FORECAST_FIGHTS; fights++) {
    for (const forecast of forecasts) forecast.rollOne();
    const now = performance.now();
    if (now - reported < REPORT_MS && fights < FORECAST_FIGHTS) continue;
    reported = now;
    postMessage({
      tallies: forecasts.map(({ tally }) => tally),
      seconds: (now - began) / 1000,
    } satisfies ForecastReport);
  }
};
