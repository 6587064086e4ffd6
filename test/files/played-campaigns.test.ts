import { commands } from '@houndmaster/rules/commands/registry';
import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { chosenDogs } from '@houndmaster/rules/exchange/chosen-dogs';
import { planMerge } from '@houndmaster/rules/exchange/merge-plan';
import { dogStatuses, roleIds } from '@houndmaster/rules/model/vocabulary';
import { runCommand } from '@houndmaster/rules/play/run';
import { playerCopy } from '@houndmaster/rules/players/player-copy';
import { Refusal } from '@houndmaster/rules/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptText, readCampaignFile } from '../../src-main/files/campaign-file';
import { Table } from '../support/table';
import { fileFrom } from './household';

/** One input for any command: each takes the fields that it knows, or refuses. */
function anyInput(campaign, random) {
  const oneOf = (items) => items[random() % items.length];
  const idIn = (table) => oneOf([...campaign[table].keys()]);
  const dogId = idIn('dogs');
  const dog = campaign.dogs.get(dogId);
  const personIds = ['personId', 'masterId', 'handlerId', 'trainerId', 'workerId', 'buyerId', 'wardId'];
  const skillId = oneOf(campaign.ruleset.skills).id;
  return {
    ...Object.fromEntries(personIds.map((field) => [field, idIn('people')])),
    id: idIn(oneOf(['dogs', 'people', 'teams', 'places', 'scenes'])),
    ids: [idIn(oneOf(['dogs', 'dogs', 'people']))],
    dogId,
    dogIds: [dogId, idIn('dogs')],
    teamId: idIn('teams'),
    placeId: idIn('places'),
    sceneId: idIn('scenes'),
    lessonId: dog?.lessons[0]?.id,
    clockId: dog?.clocks[0]?.id,
    name: `Name ${random()}`,
    text: '2 bandits: AC 7; HD 1',
    side: oneOf(['party', 'foes']),
    amount: 5,
    day: 3,
    count: 2,
    skillId,
    skills: [{ skillId }],
    role: oneOf(roleIds),
    status: oneOf(dogStatuses),
    standing: oneOf(['alpha', 'pack', 'friend']),
    goal: oneOf(['alpha', 'pack', 'friend']),
    to: oneOf(['people', 'places']),
    aim: { kind: 'owner', personId: idIn('people') },
    acclimated: true,
    handles: oneOf([true, false]),
    spans: [{ days: 20 }],
  };
}

function played(random) {
  const table = new Table({ sample: true });
  const all = Object.values(commands);
  const journal = [];
  for (let step = 0; step < 300; step++) {
    try {
      const run = runCommand(table.campaign, all[random() % all.length], anyInput(table.campaign, random), {
        force: true,
      });
      journal.push(run.entries);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { table, file: fileFrom(table, journal) };
}

test('whatever is played, each file of it can be imported, and merged at home or abroad', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const { table, file } = played(() => numbers.next().value);
      const some = chosenDogs(
        file,
        file.campaign.dogs.slice(0, 3).map(({ id }) => id),
      );
      for (const exported of [file, some, playerCopy(file), playerCopy(some)]) {
        const read = readCampaignFile(excerptText(exported));
        checkConsistency(read);
        expect(planMerge(table.campaign, read).clashes).toEqual([]);
        const abroad = new Table();
        abroad.campaign.info.id = 'abroad';
        abroad.run('campaign.merge', { file: read });
        checkConsistency(fileFrom(abroad));
        expect(abroad.campaign.dogs.size).toBe(read.campaign.dogs.length);
      }
    }),
    { numRuns: 20 },
  );
});
