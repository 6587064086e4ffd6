// A dog's story, for its player to take home.
import { formatDate } from '../dates/dates';
import type { Campaign } from '../model/campaign';
import { shownRows, withoutSecrets } from '../model/classify';
import type { Dog } from '../model/dog';
import type { Entry } from '../model/journal';
import { isKnownDog } from '../model/known';
import type { RuleId } from '../model/rule-ids';
import { entrySecrecy, secrecy } from '../model/secrecy';
import { count, listed } from '../words';
import { namesIn, packIds, type Card } from './card';
import type { Passage } from './flow';
import { pedigreeTree } from '../kennel/pedigree';

export interface ServiceRecord {
  card: Card;
  passages: Passage[];
  history: Passage[];
}

/** The rules whose lines keep the books, and tell nothing that a player would remember. */
// prettier-ignore
const BOOKKEEPING = new Set<string | undefined>([
  'traits', 'role-statistics', 'role-change', 'trait-check', 'saving-throws', 'lessons-at-once', 'slot-rulings',
  'secret-check', 'prerequisites', 'bond-clocks', 'first-meeting', 'reaction', 'healing',
] satisfies RuleId[]);

/** A line as the story tells it. A dog's arrival is told without its dice. */
function storyOf({ text, rule }: Entry): string | undefined {
  const [, arrival] = rule === 'traits' ? (/^(.* (?:joins the kennel|is born))[.:] /s.exec(text) ?? []) : [];
  const isBookkeeping = BOOKKEEPING.has(rule) || text.includes(' is brought in from a file of ');
  return arrival ? `${arrival}.` : isBookkeeping ? undefined : text;
}

/** A fight that has a line of its own needs no blow-by-blow. */
function withoutBlows(told: readonly Entry[]): Entry[] {
  const summed = new Set(told.flatMap(({ kills, sceneId }) => (kills === undefined ? [] : (sceneId ?? []))));
  return told.filter(
    ({ weight, rule, sceneId = 0 }) => weight !== 'fall' || rule === 'deaths-door' || !summed.has(sceneId),
  );
}

function pedigreePassages(campaign: Campaign, dog: Dog): Passage[] {
  const known = withoutSecrets(secrecy.dogs, dog).pedigree;
  const tree = known?.length
    ? pedigreeTree(
        known,
        [...campaign.dogs.values()].filter((one) => isKnownDog(campaign, one)),
      )
    : [];
  const nameAt = (place: number) => tree[place]?.name;
  const line = (place: number, depth: number): string => {
    const [dam, sire] = [2 * place + 2, 2 * place + 3];
    const parents = [
      nameAt(sire) && `by ${line(sire, depth + 1)}`,
      nameAt(dam) && `out of ${line(dam, depth + 1)}`,
    ]
      .filter(Boolean)
      .join(depth ? ' ' : ', ');
    return !nameAt(place)
      ? ''
      : !parents
        ? `${nameAt(place)}`
        : depth
          ? `${nameAt(place)} (${parents})`
          : `${nameAt(place)}, ${parents}`;
  };
  return [
    { label: 'Sire', text: line(1, 0) },
    { label: 'Dam', text: line(0, 0) },
  ].filter(({ text }) => text);
}

/** Its pack and its team-mates who have died. */
function lostNames(campaign: Campaign, dog: Dog): string[] {
  const people = packIds(withoutSecrets(secrecy.dogs, dog)).flatMap((id) => campaign.people.get(id) ?? []);
  const team = [...campaign.teams.values()].find(({ dogIds }) => dogIds.includes(dog.id));
  const mates = (team?.dogIds ?? []).flatMap((id) => campaign.dogs.get(id) ?? []);
  return [
    ...people.filter(({ dead }) => dead),
    ...mates.filter((mate) => mate !== dog && mate.status === 'dead' && isKnownDog(campaign, mate)),
  ].map(({ name }) => name);
}

function serviceText(told: readonly Entry[]): string {
  const fights = told.filter(({ kills }) => kills !== undefined);
  const kills = fights.reduce((sum, { kills = 0 }) => sum + kills, 0);
  const felled = kills ? `, and has brought down ${count(kills, 'foe')}` : '';
  return fights.length ? `It has been in ${count(fights.length, 'fight')}${felled}.` : '';
}

/** Who it is, and then its public memories and journal lines, oldest first. */
export function serviceRecord(
  campaign: Campaign,
  dog: Dog,
  card: Card,
  journal: readonly Entry[],
): ServiceRecord {
  const told = shownRows(entrySecrecy, journal);
  const remembered = withoutSecrets(secrecy.dogs, dog).memories;
  const events = [
    ...withoutBlows(told).map((entry) => ({
      day: entry.day,
      text: storyOf(entry) ?? '',
      voice: 'plain' as const,
    })),
    ...remembered.map(({ day, text }) => ({ day, text, voice: 'aside' as const })),
  ]
    .filter(({ text }) => text)
    .sort((a, b) => a.day - b.day);
  return {
    card,
    passages: [
      { label: 'Looks', text: card.description, voice: 'aside' },
      { label: 'Nature', text: card.temperament, voice: 'aside' },
      { label: 'Life', text: card.life },
      ...pedigreePassages(campaign, dog),
      { label: 'Service', text: serviceText(told) },
      { label: 'Skills', text: namesIn(card.skills) },
      { label: 'Gear', text: namesIn(card.gear) },
      { label: 'Pack', text: listed(card.pack) },
      { label: 'Friends', text: listed(card.friends) },
      { label: 'Has lost', text: listed(lostNames(campaign, dog), 12) },
    ],
    history: events.map(({ day, text, voice }, index) => ({
      label: day === events[index - 1]?.day ? '' : formatDate(campaign.calendar, day),
      text,
      voice,
    })),
  };
}
