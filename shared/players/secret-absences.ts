import type { Campaign } from '../model/campaign';
import type { Id } from '../model/fields';
import type { Span } from '../model/journey';
import { forPlayers } from './campaign';

/** Spans that were set with secrets hidden could not name a secret dog or person, who therefore stays away. */
export function withSecretAbsences(campaign: Campaign, spans: Span[]): Span[] {
  const { behindIds = [], aloneIds = [] } = campaign.info.journey ?? {};
  if (!behindIds.length && !aloneIds.length) return spans;
  const { dogs, people } = forPlayers(campaign);
  return spans.map((span) => {
    const named = new Set([...span.behindIds, ...span.aloneIds]);
    const isMissed = (id: Id) => !dogs.has(id) && !people.has(id) && !named.has(id);
    return {
      ...span,
      behindIds: [...span.behindIds, ...behindIds.filter(isMissed)],
      aloneIds: [...span.aloneIds, ...aloneIds.filter(isMissed)],
    };
  });
}
