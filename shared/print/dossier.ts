// All that the GM needs to run a dog from paper.
import { bondsOf, daysToGo, stepsLeft } from '../bonds/bond';
import { aimName, jobsOf } from '../bonds/jobs';
import { formatDate } from '../dates/dates';
import { effectPhrase } from '../kennel/lasting-effects';
import { statsOf } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import { personName } from '../play/state';
import { skillLabel } from '../ruleset/find-skill';
import { daysDone, lessonDays } from '../training/progress';
import { progressText, soFar } from '../training/progress-text';
import { underWay } from '../training/queue';
import { capitalised, count, listed } from '../words';
import { explainedIn, markedName, namesIn, type Card } from './card';
import { figuresText, memoriesText, savesText, traitsText } from './card-words';
import type { Passage } from './flow';
import { endOfSpan } from '../kennel/age';

export interface Dossier {
  card: Card;
  wounds: number;
  passages: Passage[];
}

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
    dog.falsePedigree && `False pedigree: ${dog.falsePedigree}`,
  ];
  return [
    { label: 'Secrets', text: flags.filter(Boolean).join(' ') },
    { label: 'To come', text: timesToGo(campaign, dog).join(' ') },
    { label: 'Mistreated', text: dated(dog.mistreatment) },
    { label: 'Untold', text: dated(dog.memories.filter((memory) => !memory.public)) },
    { label: 'Notes', text: dog.notes },
  ].map((passage) => ({ ...passage, voice: 'aside' }));
}

function lifeText({ calendar, ruleset }: Campaign, dog: Dog, card: Card): string {
  const end = dog.stage === 'old' ? endOfSpan(dog, ruleset) : undefined;
  return [
    card.life,
    dog.litter && `a litter is due on ${formatDate(calendar, dog.litter.due)}`,
    end !== undefined && `its span ends on ${formatDate(calendar, end)}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function tiesText(campaign: Campaign, dog: Dog, card: Card): string {
  const named = (id: Id | null) => markedName(campaign, id);
  const places = dog.placeIds.map((id) => campaign.places.get(id)?.name);
  const ties = [
    ['Master', named(dog.masterId)],
    ['Handler', card.handler],
    ['Alpha', card.alpha && named(dog.alphaId)],
    ['Acclimated to', [...dog.ownerIds.map(named), ...places].filter(Boolean).join(', ')],
    [
      'Duty:',
      dog.duty === 'none' ? '' : `${dog.duty} ${dog.duty === 'protect' ? named(dog.wardId) : ''}`.trim(),
    ],
  ];
  return figuresText(ties.filter(([, names]) => names));
}

/** Lessons, whether begun or queued, and the months of work that acclimate a dog or give it a role. */
function learningText(campaign: Campaign, dog: Dog): string {
  const lessons = dog.lessons.map(
    (lesson) => `${skillLabel(lesson, campaign.ruleset)}: ${progressText(lesson)}`,
  );
  const jobs = jobsOf(dog).map(
    (job) =>
      `${job.kind === 'role' ? 'Becoming a' : 'Acclimating to'} ${aimName(campaign, job)}: ${soFar(job.daysSoFar)}`,
  );
  return [...lessons, ...jobs].join('; ');
}

export function gmDossier(campaign: Campaign, dog: Dog, card: Card): Dossier {
  const { morale, size, hp, maxHp } = statsOf(dog, campaign.ruleset);
  const state = [
    hp < maxHp && `at ${hp} of ${maxHp} hp`,
    ...dog.effects.map(({ name }) => effectPhrase(name)),
  ];
  const { inFight, otherwise } = card.nerve;
  return {
    card,
    wounds: dog.wounds,
    passages: [
      { label: 'Statistics', text: figuresText([...card.statistics, ['Morale', morale], ['Size', size]]) },
      { label: 'Now', text: capitalised(listed(state.filter((part) => part !== false))) },
      { label: 'Life', text: lifeText(campaign, dog, card) },
      ...card.nature.map(({ name, does }) => ({ label: name, text: does })),
      { label: 'Traits', text: traitsText(card) },
      { label: 'Saves', text: savesText(card) },
      {
        label: 'Nerve',
        text:
          inFight === otherwise
            ? `It holds on ${inFight}.`
            : `In a fight it holds on ${inFight}, and otherwise on ${otherwise}.`,
      },
      { label: 'Work', text: card.work },
      { label: 'Game', text: card.orders.game },
      { label: 'Ties', text: tiesText(campaign, dog, card) },
      { label: 'Skills', text: namesIn(card.skills) },
      { label: 'Gear', text: explainedIn(card.gear) },
      { label: 'Learning', text: learningText(campaign, dog) },
      { label: 'Memories', text: memoriesText(card) },
      ...secretsOf(campaign, dog),
    ],
  };
}
