import { stockFoeNamed } from '@houndmaster/rules/kennel/beasts';

/** Adds to a campaign what random play seldom comes to: work under way, secret kin, a very old dog and an angry beast. */
export function addRareStates(table) {
  const masterId = table.addPerson({ name: 'Bruna', animalTraining: true });
  const outsider = table.addPerson({ name: 'Grimm', party: false });
  const [damId, sireId] = [
    table.addDog({ masterId, sex: 'female', role: 'hunting' }),
    table.addDog({ masterId: outsider, sex: 'male' }),
  ];
  table.run('rules.edit', { life: { ...table.campaign.ruleset.life, litter: '1' } });
  const mate = () => table.run('dog.mate', { damId, sireId }, { force: true });
  mate();
  table.dog(damId).litter.due = table.campaign.info.day;
  table.run('time.advance', { spans: [{ days: 1 }] }, { force: true });
  mate();
  table.run('dog.setStanding', { ids: [damId], personId: outsider, standing: 'friend' });
  const { id } = table.run('beast.create', { foe: stockFoeNamed('Wolf'), masterId });
  table.dog(id).turnedOnIds = [masterId, masterId, masterId];

  table.dog(table.addDog({ masterId, age: 15 * 365 })).span = 3;

  const begun = (kind, fields = {}) => {
    const scene = table.campaign.scenes.get(table.run('scene.create', { kind }).id);
    Object.assign(scene, {
      stage: 'playing',
      members: [masterId, damId].map((id) => ({ id, side: 'party' })),
    });
    Object.assign(scene.work, { outIds: [], ...fields });
  };
  const game = table.campaign.ruleset.hunt.quarries.at(-1);
  begun('trail', { strong: true, safeAfter: 9 });
  begun('chase', { sprints: true });
  begun('hunt', { game: { ...game }, plenty: 'scarce', step: 'bay', outcome: 'caught', runnerIds: [damId] });
  begun('sled', { miles: 5, riders: 0 });
  return table;
}
