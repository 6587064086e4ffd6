import type { Entry } from '@houndmaster/rules/model/journal';
import { plainSpan, type Span } from '@houndmaster/rules/time/spans';
import { run } from '../app/backend.svelte';
import { app, campaign } from '../app/state.svelte';

const FIRST_DAYS = 7;

/** The line with which an advance begins its page of the journal. */
export const isOpening = ({ rule }: Entry): boolean => rule === 'passing-time';

/** What the GM has set on the Calendar screen. It outlasts a visit to another screen. */
class Journey {
  tab = $state<'month' | 'timeline' | 'digest'>('month');
  spans = $state<Span[]>([plainSpan('downtime', FIRST_DAYS)]);
  stopAtDecision = $state(true);
  private stopped = $state.raw<{ day: number; left: Span[] }>();

  /** The rest of an advance that stopped today for a decision. */
  get left(): Span[] {
    return this.stopped?.day === campaign.info.day ? this.stopped.left : [];
  }

  async advance(spans = this.spans): Promise<void> {
    const done = await run('time.advance', { spans, stopAtDecision: this.stopAtDecision });
    if (done) this.stopped = { day: campaign.info.day, left: done.left };
  }

  /** At the pace of the first span, and with its exceptions. */
  advanceBy(days: number): Promise<void> {
    return this.advance([{ ...(this.spans[0] as Span), days }]);
  }
}

let kept = { opening: 0, journey: new Journey() };

/** Exceptions name dogs and people by id, so each campaign that is opened starts afresh. */
export function currentJourney(): Journey {
  if (kept.opening !== app.opening) kept = { opening: app.opening, journey: new Journey() };
  return kept.journey;
}
