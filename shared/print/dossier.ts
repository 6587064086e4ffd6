// The full-page accounts of a dog: the GM's sheet, and the service record that a player takes home.
import { bondsOf, daysToGo, stepsLeft } from '../bonds/bond';
import { formatDate } from '../dates/dates';
import { saveNames, statsOf } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import { shownRows, withoutSecrets } from '../model/classify';
import type { Dog } from '../model/dog';
import type { Entry } from '../model/journal';
import { entrySecrecy, secrecy } from '../model/secrecy';
import { traitIds } from '../model/vocabulary';
import { personName } from '../play/state';
import { skillLabel } from '../ruleset/find-skill';
import { daysDone, lessonDays } from '../training/progress';
import { lessonsUnderWayText } from '../training/progress-text';
import { underWay } from '../training/queue';
import { capitalised, count } from '../words';
import type { Card } from './card';
import type { Passage } from './flow';

export interface Dossier {
  card: Card;
  wounds: number;
  passages: Passage[];
}

export interface ServiceRecord {
  card: Card;
  passages: Passage[];
  history: Passage[];
}

const figures = (pairs: (string | number | undefined)[][]) => pairs.map((pair) => pair.join(' ')).join(' · ');

export const savesText = ({ saves }: Card): string =>
  figures(saveNames.map((name, index) => [name, saves[index]]));

export const memoriesText = ({ memories }: Pick<Card, 'memories'>): string =>
  memories.map(({ date, text }) => `${date} · ${text}`).join('\n');

const traitsText = ({ traits }: Card) =>
  figures(traitIds.map((trait, index) => [capitalised(trait), traits[index]]));

/** How long each lesson and bond has to run, which only the GM may know. */
function timesToGo(campaign: Campaign, dog: Dog): string[] {
  const { ruleset } = campaign;
  const lessons = underWay(dog).flatMap((lesson) => {
    if (!lesson.secret) return [];
    const length = lessonDays(campaign, dog, lesson, lesson.secret.baseDays);
    const left = count(Math.ceil(length - daysDone(lesson.secret, length)), 'day');
    const check = lesson.acquired ? `, and the trainer’s d20 is ${lesson.secret.check}` : '';
    return `${skillLabel(lesson, ruleset)} needs ${left} more${check}.`;
  });
  const bonds = bondsOf(dog).flatMap((bond) => {
    const [days, name] = [daysToGo(dog, bond), personName(campaign, bond.personId)];
    if (days === undefined || !name) return [];
    return `${name} is ${stepsLeft(dog, bond)[0]} after ${count(Math.max(0, days), 'day')} more together.`;
  });
  return [...lessons, ...bonds];
}

function secretsOf(campaign: Campaign, dog: Dog): Passage[] {
  const dated = (notes: { day: number; text: string }[]) =>
    memoriesText({
      memories: notes.map(({ day, text }) => ({ date: formatDate(campaign.calendar, day), text })),
    });
  const flags = [
    dog.deserting && 'About to desert.',
    dog.ownAlpha && 'Takes itself for the alpha.',
    dog.falsePedigree && `Belies its pedigree: ${dog.falsePedigree}`,
  ];
  return [
    { label: 'Secrets', text: flags.filter(Boolean).join(' ') },
    { label: 'To come', text: timesToGo(campaign, dog).join(' ') },
    { label: 'Mistreated', text: dated(dog.mistreatment) },
    { label: 'Untold', text: dated(dog.memories.filter((memory) => !memory.public)) },
    { label: 'Notes', text: dog.notes },
  ].map((passage) => ({ ...passage, voice: 'aside' }));
}

/** What the GM needs to run a dog from paper. */
export function gmDossier(campaign: Campaign, dog: Dog, card: Card): Dossier {
  const { morale, size } = statsOf(dog, campaign.ruleset);
  const owners = dog.ownerIds.map((id) => personName(campaign, id)).filter(Boolean);
  const places = dog.placeIds.flatMap((id) => campaign.places.get(id)?.name ?? []);
  const ward = dog.duty === 'protect' ? personName(campaign, dog.wardId) : '';
  const ties = [
    ['Master', card.master],
    ['Handler', card.handler],
    ['Alpha', card.alpha],
    ['Acclimated to', [...owners, ...places].join(', ')],
    ['Duty:', dog.duty === 'none' ? '' : `${dog.duty} ${ward}`.trim()],
  ];
  return {
    card,
    wounds: dog.wounds,
    passages: [
      { label: 'Statistics', text: figures([...card.statistics, ['Morale', morale], ['Size', size]]) },
      { label: 'Traits', text: traitsText(card) },
      { label: 'Saves', text: savesText(card) },
      { label: 'Game', text: card.orders.game },
      { label: 'Ties', text: figures(ties.filter(([, names]) => names)) },
      { label: 'Skills', text: card.skills.join(', ') },
      { label: 'Learning', text: lessonsUnderWayText(dog, campaign.ruleset).join('; ') },
      { label: 'Memories', text: memoriesText(card) },
      ...secretsOf(campaign, dog),
    ],
  };
}

/** A dog's card, and then its public memories and journal lines, oldest first. */
export function serviceRecord(
  campaign: Campaign,
  dog: Dog,
  card: Card,
  journal: readonly Entry[],
): ServiceRecord {
  const told = shownRows(entrySecrecy, journal);
  const remembered = withoutSecrets(secrecy.dogs, dog).memories;
  const events = [
    ...told.map(({ day, text }) => ({ day, text, voice: 'plain' as const })),
    ...remembered.map(({ day, text }) => ({ day, text, voice: 'aside' as const })),
  ].sort((a, b) => a.day - b.day);
  return {
    card,
    passages: [
      { label: 'Master', text: card.master },
      { label: 'Looks', text: card.description, voice: 'aside' },
      { label: 'Nature', text: card.temperament, voice: 'aside' },
      { label: 'Statistics', text: figures(card.statistics) },
      { label: 'Traits', text: traitsText(card) },
      { label: 'Skills', text: card.skills.join(', ') },
      { label: 'Pack', text: card.pack.join(', ') },
      { label: 'Friends', text: card.friends.join(', ') },
    ],
    history: events.map(({ day, text, voice }, index) => ({
      label: day === events[index - 1]?.day ? '' : formatDate(campaign.calendar, day),
      text,
      voice,
    })),
  };
}
