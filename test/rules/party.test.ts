import { rollCandidates } from '@houndmaster/rules/kennel/candidates';
import { likenessOf } from '@houndmaster/rules/kennel/looks';
import { partyMembers } from '@houndmaster/rules/kennel/party';
import { readiness } from '@houndmaster/rules/kennel/readiness';
import { copyOf } from '@houndmaster/rules/play/state';
import { describe, expect, test } from 'vitest';
import { Table } from '../support/table';

const roles = ['war', 'guard', 'bloodhound', 'hunting', 'sled', null];

test.each([1, 2, 3, 4, 5, 6])(
  'any candidates make a table that is ready to play, in one undo (seed %i)',
  (seed) => {
    const table = new Table({ seed });
    table.run('party.save', { rows: roles.map((role, index) => ({ name: `Player ${index}`, role })) });
    const before = table.state();
    const candidates = rollCandidates(table.campaign, partyMembers(table.campaign), seed);
    expect(new Set(candidates.flat().map(({ name }) => name)).size).toBe(18);
    const chosen = copyOf(candidates.map((three) => three[seed % 3]));
    table.run('party.giveDogs', { dogs: chosen });
    const { dogs, teams } = table.state();
    const facts = ({ name, breed, traits, hitDice, description, hands }) => [
      name,
      breed,
      traits,
      hitDice,
      description,
      hands,
    ];
    expect(dogs.map(facts)).toEqual(chosen.map(facts));
    expect(dogs.map(({ role, ownerIds }) => [role, ownerIds.length])).toEqual(
      roles.map((role) => [role ?? 'none', 6]),
    );
    expect([dogs[5].type, teams.length, readiness(table.campaign)]).toEqual(['companion', 5, []]);
    table.undo();
    expect(table.state()).toEqual(before);
  },
);

test('the grid changes only the first role of someone who handles several, and leaves an empty figure be', () => {
  const table = new Table();
  const id = table.addPerson({ handles: ['war', 'sled'], hp: 22 });
  table.run('party.save', { rows: [{ id, name: 'Hilda', role: 'guard' }] });
  expect(table.person(id)).toMatchObject({ name: 'Hilda', handles: ['guard', 'sled'], hp: 22 });
});

describe('looks', () => {
  const buildOf = (table, id) => likenessOf(table.dog(id), table.campaign.ruleset).build;

  test('every standard breed has the outline of its kind', () => {
    const table = new Table();
    const breeds = Object.values(table.campaign.ruleset.types).flatMap(({ breeds }) => breeds);
    // prettier-ignore
    expect(breeds.map(({ name }) => `${name}: ${buildOf(table, table.run('dog.create', { breed: name }).id)}`)).toEqual([
      'Bloodhound: bloodhound', 'Basenji: basenji', 'Wolfhound: wolfhound', 'Beagle: beagle',
      'Golden Retriever: retriever', 'Labrador Retriever: labrador', 'Pointer: pointer', 'Brittany: spaniel', 'Irish Setter: setter',
      'German Shepherd: shepherd', 'Old English Sheepdog: sheepdog', 'Collie: collie', 'Shetland Sheepdog: collie',
      'Great Dane: dane', 'Mastiff: mastiff', 'Rottweiler: rottweiler', 'Saint Bernard: mountain',
      'Bulldog: bulldog', 'Chow Chow: chow', 'Dalmatian: dalmatian', 'Poodle: poodle',
    ]);
  });

  test('an Irish Setter is red and tall, even one that was a Labrador', () => {
    const table = new Table();
    const { ids } = table.run('dog.buy', {
      count: 30,
      role: 'hunting',
      type: 'hunting',
      breed: 'Labrador Retriever',
    });
    table.run('dog.edit', { ids: ids.slice(0, 1), description: 'Sleek black from a witch’s dye.' });
    table.run('dog.edit', { ids, breed: 'Irish Setter' });
    table.run('dog.buy', { count: 30, role: 'hunting', type: 'hunting', breed: 'Irish Setter' });
    const [dyed, ...dogs] = table.state().dogs;
    expect(dyed.description).toBe('Sleek black from a witch’s dye.');
    expect(
      dogs.filter(
        ({ description, hands }) => !/^(Deep red|Mahogany|Chestnut red),/.test(description) || hands < 6,
      ),
    ).toEqual([]);
  });

  test('a renamed breed keeps its outline, and a dog may have its own', () => {
    const table = new Table();
    const { id } = table.run('dog.create', { breed: 'Rottweiler' });
    table.run('rules.renameBreed', { type: 'war', from: 'Rottweiler', to: 'Butcher’s dog' });
    expect(buildOf(table, id)).toBe('rottweiler');
    table.run('dog.setPicture', { id, build: 'greyhound' });
    expect(buildOf(table, id)).toBe('greyhound');
  });
});
