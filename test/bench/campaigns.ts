const kinds = [
  ['war', 'war'],
  ['guard', 'working'],
  ['hunting', 'hunting'],
  ['bloodhound', 'tracking'],
];

/** Fills the open campaign with freshly rolled dogs of four kinds, a master to every 50, and a journal of at least `lines`. */
export async function fillKennel(app, dogs, lines = 0) {
  for (let made = 0, batch = 0; made < dogs; batch++) {
    const [role, type] = kinds[batch % kinds.length];
    const count = Math.min(50, Math.ceil(dogs / kinds.length), dogs - made);
    const { id } = await app.run('person.add', {
      name: `Master ${batch + 1}`,
      charisma: 18,
      handles: [role],
      party: batch < 6,
    });
    await app.run('dog.buy', { count, role, type, buyerId: id, handler: id });
    made += count;
  }
  // Each dog that is bought writes a line, and the line outlives it.
  for (let written = dogs; written < lines; written += 1000) {
    const { ids } = await app.run('dog.buy', { count: 1000, role: 'sled' });
    await app.run('dog.remove', { ids });
  }
  await app.ask('backups.list');
}
