import type { DogDetails } from '../kennel/new-dog';
import { maxHp } from '../kennel/stats';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { personName } from '../play/state';
import { columns, headings, type Column } from './roster-columns';
import { detailCells } from './roster-details';
import { skillList } from './skill-list';

export type Cell = string | number;

/** What an empty cell would give anyway is left empty. */
function detailsOf(dog: Dog, ruleset: Ruleset): DogDetails {
  const inborn = dog.skills.filter(({ kind }) => kind === 'inborn').map(({ skillId }) => skillId);
  return {
    ...dog,
    duty: dog.duty === 'none' ? undefined : dog.duty,
    shipping: dog.shipping || undefined,
    quarry: dog.quarry || dog.role === 'hunting' ? dog.quarry : undefined,
    lacks: ruleset.types[dog.type].bornWith.filter((skillId) => !inborn.includes(skillId)),
  };
}

/** A row of headings and a row for each dog. Without secrets there is no Notes column. */
export function rosterCells(campaign: Campaign, dogs: readonly Dog[], secrets: boolean): Cell[][] {
  const shown = columns.filter((column) => secrets || column !== 'notes');
  const rows = dogs.map((dog) => {
    const cells: Partial<Record<Column, Cell>> = {
      ...dog,
      ...detailCells(detailsOf(dog, campaign.ruleset), campaign.ruleset),
      ...dog.traits,
      master: personName(campaign, dog.masterId),
      hp: maxHp(dog, campaign.ruleset),
      skills: skillList(dog.skills, campaign.ruleset),
    };
    return shown.map((column) => cells[column] ?? '');
  });
  return [shown.map((column) => headings[column][0]), ...rows];
}
