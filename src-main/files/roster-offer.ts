import { readRoster } from '@houndmaster/rules/exchange/read-roster';
import { columns, headings, type SheetRow } from '@houndmaster/rules/exchange/roster-columns';
import { detailCells } from '@houndmaster/rules/exchange/roster-details';
import type { RosterDog } from '@houndmaster/rules/exchange/roster-row';
import { mastersOf } from '@houndmaster/rules/exchange/roster-masters';
import { skillList } from '@houndmaster/rules/exchange/skill-list';
import { checkDogLimit } from '@houndmaster/rules/limits';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import { personName } from '@houndmaster/rules/play/state';
import { folded } from '@houndmaster/rules/words';

const ROWS_SHOWN = 40;

/** "Status: sold · Typed AC: 2" */
function detailsText(dog: RosterDog, { ruleset }: Campaign): string {
  const cells = detailCells(dog, ruleset);
  return columns
    .filter((column) => cells[column] !== undefined && !(column === 'status' && dog.status === 'active'))
    .map((column) => `${headings[column][0]}: ${cells[column]}`)
    .join(' · ');
}

/** A roster as it would join a campaign: what the GM is shown, and the dogs that may then be taken. */
export function rosterOffer(sheet: SheetRow[], campaign: Campaign) {
  const { rows, ...findings } = readRoster(sheet, campaign.ruleset);
  const dogs = rows.map(({ dog }) => dog);
  checkDogLimit(campaign.dogs.size + dogs.length);
  const keyOf = (name: string, master: string) => folded(`${name}\0${master}`);
  const kennel = new Set(
    Array.from(campaign.dogs.values(), (dog) => keyOf(dog.name, personName(campaign, dog.masterId))),
  );
  const unfamiliar = kennel.size ? dogs.filter(({ name, master }) => !kennel.has(keyOf(name, master))) : dogs;
  const masters = [...mastersOf(dogs, campaign).values()];
  const preview = {
    kind: 'roster' as const,
    ...findings,
    dogs: dogs.length,
    /** How many have the name and the master of a dog in the campaign. */
    familiar: dogs.length - unfamiliar.length,
    firstRows: rows.slice(0, ROWS_SHOWN).map(({ number, dog }) => ({
      ...dog,
      number,
      skills: skillList(dog.skills, campaign.ruleset),
      details: detailsText(dog, campaign),
    })),
    newPeople: masters.filter(({ person }) => !person).map(({ name }) => name),
    couldHandle: masters.filter(({ unhandled }) => unhandled.length).map(({ name }) => name),
  };
  return { kind: preview.kind, dogs, unfamiliar, preview };
}
