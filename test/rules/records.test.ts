import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

const textsOf = (records) => records.map(({ text }) => text);

describe('calendar notes', () => {
  function noted() {
    const table = new Table();
    const { id } = table.run('note.add', { day: 12, text: 'Harvest fair' });
    return { table, id, notes: () => [...table.campaign.notes.values()] };
  }

  test('an edit changes only what it names, so a note stays private until it is made public', () => {
    const { table, id, notes } = noted();
    table.run('note.edit', { id, day: 14, text: ' Horse fair ' });
    expect(notes()).toEqual([{ id, day: 14, text: 'Horse fair', public: false }]);
    table.run('note.edit', { id, public: true });
    expect(notes()).toEqual([{ id, day: 14, text: 'Horse fair', public: true }]);
  });

  test('a note cannot be left blank', () => {
    const { table, id } = noted();
    expect(() => table.run('note.edit', { id, text: ' ' })).toThrow('is needed');
  });

  test('removing a note leaves the others of its day, and it can then be neither edited nor removed', () => {
    const { table, id, notes } = noted();
    table.run('note.add', { day: 12, text: 'Full moon' });
    table.run('note.remove', { id });
    expect(textsOf(notes())).toEqual(['Full moon']);
    for (const name of ['note.edit', 'note.remove'])
      expect(() => table.run(name, { id })).toThrow('That note is no longer in the campaign.');
  });
});

describe('a dog’s records', () => {
  test('removing a memory leaves the rest in order, and leaves it to a dog that shared it', () => {
    const table = new Table();
    const [rex, fang] = [table.addDog(), table.addDog()];
    for (const text of ['Fire', 'Flood', 'Feast']) table.run('memory.add', { ids: [rex, fang], text });
    table.run('memory.remove', { id: rex, memoryId: table.dog(rex).memories[1].id });
    expect(textsOf(table.dog(rex).memories)).toEqual(['Fire', 'Feast']);
    expect(textsOf(table.dog(fang).memories)).toEqual(['Fire', 'Flood', 'Feast']);
  });

  test('striking out mistreatment leaves the rest with their dates, and writes no line', () => {
    const table = new Table();
    const id = table.addDog();
    table.run('mistreatment.add', { id, text: 'Kicked' });
    table.run('time.advance', { spans: [{ days: 3 }] });
    table.run('mistreatment.add', { id, text: 'Starved' });
    table.run('mistreatment.remove', { id, index: 0 });
    expect(table.dog(id).mistreatment).toEqual([{ day: 3, text: 'Starved' }]);
    expect(table.entries).toEqual([]);
  });

  test.each([
    ['memory.remove', { memoryId: 99 }, 'no longer has that memory'],
    ['mistreatment.remove', { index: 0 }, 'no longer has that note'],
  ])('%s refuses what is not there, and a lost dog', (name, wrong, refusal) => {
    const table = new Table();
    const id = table.addDog();
    expect(() => table.run(name, { id, ...wrong })).toThrow(refusal);
    table.run('dog.remove', { ids: [id] });
    expect(() => table.run(name, { id, index: 0, memoryId: 1 })).toThrow(
      'That dog is no longer in the campaign.',
    );
  });
});

describe('places', () => {
  test('a dog stays acclimated to a place that is renamed', () => {
    const table = new Table();
    const rex = table.addDog();
    const { id } = table.run('place.add', { name: 'The inn' });
    table.run('dog.setAcclimated', { ids: [rex], to: 'places', id, acclimated: true });
    table.run('place.rename', { id, name: 'The Black Boar' });
    expect(table.state().places).toEqual([{ id, name: 'The Black Boar' }]);
    expect(table.dog(rex).placeIds).toEqual([id]);
  });

  test('renaming needs a name and a place', () => {
    const table = new Table();
    const { id } = table.run('place.add', { name: 'The inn' });
    expect(() => table.run('place.rename', { id, name: ' ' })).toThrow('a name is needed');
    expect(() => table.run('place.rename', { id: id + 1, name: 'Keep' })).toThrow('That place is no longer');
  });
});
