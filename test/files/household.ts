import { copyOf } from '@houndmaster/rules/play/state';
import { Table } from '../support/table';

export const fileFrom = (table, journal = []) => ({ campaign: table.state(), journal: copyOf(journal) });

/** Rex and Fang under Hild, with a tie of every kind that holds an id. Secrets are set only if asked for. */
export function household({ id = 'home', day = 0, secrets = false } = {}) {
  const table = new Table();
  const { campaign } = table;
  const newId = () => campaign.counters.nextId++;
  Object.assign(campaign.info, { id, day, name: id });
  campaign.counters.mint = id;
  const hild = table.addPerson({ name: 'Hild', handles: ['war'] });
  const odo = table.addPerson({ name: 'Odo', kind: 'npc', hp: secrets ? 47 : 6 });
  const inn = table.run('place.add', { name: 'The inn' }).id;
  const [rex] = ['Rex', 'Fang'].map((name) => table.addDog({ name, role: 'war', masterId: hild, hp: 9 }));
  table.run('memory.add', { ids: [rex], text: 'Swam the ford', public: true, day: day - 3 });
  if (secrets) {
    table.addPerson({ name: 'SECRET villain', kind: 'npc' });
    table.run('place.add', { name: 'SECRET lair' });
    table.run('person.edit', { id: hild, notes: 'SECRET debt' });
    table.run('memory.add', { ids: [rex], text: 'SECRET fright' });
    table.run('mistreatment.add', { id: rex, text: 'SECRET kick' });
    const flags = { notes: 'SECRET note', falsePedigree: 'SECRET wolf', deserting: true, ownAlpha: true };
    table.run('dog.editSecrets', { id: rex, ...flags });
    table.run('dog.remove', { ids: [table.run('dog.create', {}).id] });
    const note = { id: newId(), day, text: 'SECRET plot', public: false };
    campaign.notes.set(note.id, note);
  }
  const lesson = { detail: '', state: 'started', acquired: false, slots: 1, forfeits: false, excused: false };
  const timing = secrets ? { baseDays: 12, done: '1/3', check: 17 } : { baseDays: 8, done: '1/2', check: 4 };
  const firstBatch = newId();
  const dice = secrets ? 3 : 1;
  Object.assign(table.dog(rex), {
    wardId: odo,
    placeIds: [inn],
    standing: { [odo]: 'friend' },
    lessons: [{ ...lesson, id: newId(), skillId: 'heel', trainerId: hild, daysSoFar: 4, secret: timing }],
    clocks: [
      {
        kind: 'place',
        id: newId(),
        batch: newId(),
        workerId: hild,
        placeId: inn,
        daysSoFar: 5,
        monthDays: 30,
      },
      {
        kind: 'owner',
        id: newId(),
        batch: firstBatch,
        workerId: newId(),
        personId: odo,
        daysSoFar: 6,
        monthDays: 30,
      },
      {
        kind: 'bond',
        id: newId(),
        personId: odo,
        goal: 'pack',
        from: 'friend',
        daysSoFar: 7,
        weekDays: 7,
        monthDays: 30,
        secret: { friend: dice, pack: dice, alpha: dice },
      },
    ],
  });
  return table;
}
