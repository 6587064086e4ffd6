import type { Entry } from '@houndmaster/rules/model/journal';
import type { Span } from '@houndmaster/rules/model/journey';
import { copyOf } from '@houndmaster/rules/play/state';
import { withSecretAbsences } from '@houndmaster/rules/players/secret-absences';
import { plainSpan } from '@houndmaster/rules/time/spans';
import { run } from '../app/backend.svelte';
import { app, campaign } from '../app/state.svelte';

const FIRST_DAYS = 7;

const shortened = (text: string) => text.replace(/^(.{40}\S*)\s.+/s, '$1…');

/** The line with which an advance begins its page of the journal. */
export const isOpening = ({ rule }: Entry): boolean => rule === 'passing-time';

/** Whoever was away when the last advance ended is still away. */
function firstSpan(): Span {
  const { behindIds = [], aloneIds = [] } = campaign.info.journey ?? {};
  return copyOf({ ...plainSpan('downtime', FIRST_DAYS), behindIds, aloneIds });
}

/** What the GM has set on the Calendar screen. It outlasts a visit to another screen. */
class Journey {
  tab = $state<'month' | 'timeline' | 'digest'>('month');
  spans = $state<Span[]>([firstSpan()]);
  stopAtDecision = $state(true);
  private lacksSecrets = app.hideSecrets;

  /** The rest of an advance that stopped today for a decision. */
  get left(): Span[] {
    return campaign.info.journey?.left ?? [];
  }

  /** A note or a litter stops an advance too, though it leaves nothing to decide. */
  get whyStopped(): string {
    const { info, notes, dogs } = campaign;
    const note = [...notes.values()].find(({ day }) => day === info.day);
    if (note) return `for your note, “${shortened(note.text)}”`;
    return [...dogs.values()].some(({ born }) => born === info.day) ? 'for a litter' : 'early';
  }

  async advance(spans = this.spans): Promise<void> {
    await run('time.advance', { spans, stopAtDecision: this.stopAtDecision });
  }

  async goOn(): Promise<void> {
    await run('time.advance', { stopAtDecision: this.stopAtDecision });
  }

  /** Spans that were begun with secrets hidden take in the secret absences once those are shown. */
  catchUpWithSecrets(): void {
    if (app.hideSecrets || !this.lacksSecrets) return;
    this.lacksSecrets = false;
    this.spans = withSecretAbsences(campaign, this.spans);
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
