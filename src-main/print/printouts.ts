import { formatDate } from '@houndmaster/rules/dates/dates';
import { handlersByDog } from '@houndmaster/rules/kennel/handlers';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { Dog } from '@houndmaster/rules/model/dog';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Entry } from '@houndmaster/rules/model/journal';
import { isOfLostTake, onlyKnown } from '@houndmaster/rules/model/known';
import { blankCard, cardOf, handlersOnCards, type Card } from '@houndmaster/rules/print/card';
import type { Portraits } from '@houndmaster/rules/model/portraits';
import { rowOf } from '@houndmaster/rules/play/state';
import { gmDossier } from '@houndmaster/rules/print/dossier';
import { priceList } from '@houndmaster/rules/print/price-list';
import { sceneSheet } from '@houndmaster/rules/print/scene-sheet';
import { serviceRecord } from '@houndmaster/rules/print/service-record';
import { isOfDogs, printoutNames, type Printout, type PrintoutKind } from '@houndmaster/rules/print/printout';
import { quickReference } from '@houndmaster/rules/reference/quick-reference';
import { refuse } from '@houndmaster/rules/refusal';

export interface PrintJob {
  kind: PrintoutKind;
  /** The dogs, or else the one scene or market. */
  ids: Id[];
  /** How many blank cards. */
  copies?: number;
}

/** Only the GM's own sheet has the dogs that are secrets. */
export function dogsToPrint(campaign: Campaign, { kind, ids }: PrintJob): Dog[] {
  const dogs = ids.flatMap((id) => campaign.dogs.get(id) ?? []);
  return kind === 'gm-sheet' ? dogs : onlyKnown(campaign, dogs);
}

export function printoutOf(
  campaign: Campaign,
  { kind, ids, copies = 1 }: PrintJob,
  journal: Entry[] = [],
  portraits: Portraits = {},
): Printout {
  const dogs = dogsToPrint(campaign, { kind, ids });
  if (isOfDogs(kind) && !dogs.length) refuse('There are no dogs to print.');
  const handlers = kind === 'gm-sheet' ? handlersByDog(campaign) : handlersOnCards(campaign);
  const heading = {
    title: `${printoutNames[kind]}: ${campaign.info.name}`,
    date: formatDate(campaign.calendar, campaign.info.day),
    portraits,
  };
  switch (kind) {
    case 'cards':
      return { ...heading, kind, cards: dogs.map((dog) => cardOf(campaign, dog, handlers)) };
    case 'blank':
      return { ...heading, kind, cards: Array<Card>(copies).fill(blankCard(campaign.ruleset)) };
    case 'gm-sheet': {
      const dossiers = dogs.map((dog) => gmDossier(campaign, dog, cardOf(campaign, dog, handlers)));
      return { ...heading, kind, dossiers };
    }
    case 'record': {
      const lines = new Map<Id | undefined, Entry[]>(dogs.map(({ id }) => [id, []]));
      for (const entry of journal) {
        const whose = entry.weight === 'fall' && entry.dogIds ? entry.dogIds : [entry.dogId];
        if (!isOfLostTake(campaign.scenes, entry)) for (const id of whose) lines.get(id)?.push(entry);
      }
      const records = dogs.map((dog) =>
        serviceRecord(campaign, dog, cardOf(campaign, dog, handlers), lines.get(dog.id) ?? []),
      );
      return { ...heading, kind, records };
    }
    case 'scene': {
      const scene = rowOf(campaign, 'scenes', ids[0] ?? 0);
      return { ...heading, title: scene.name, kind, sheet: sceneSheet(campaign, scene) };
    }
    case 'prices': {
      const market = rowOf(campaign, 'markets', ids[0] ?? 0);
      if (!market.stock.length) refuse(`${market.name} has no dogs left.`);
      return { ...heading, title: market.name, kind, lots: priceList(campaign, market) };
    }
    case 'reference':
      return { ...heading, kind, pages: quickReference(campaign.ruleset) };
    case 'calibration':
      return { ...heading, kind };
  }
}
