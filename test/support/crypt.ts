// A convention table: six players with their dogs, and a crypt for them to fight in.
import { expect } from './app';

const party = [
  [{ name: 'Hild', class: 'fighter', level: 4, hp: 30, ac: 4, handles: ['war'] }, 'war', 'Brutus', 'Gorse'],
  [{ name: 'Odo', class: 'fighter', level: 2, hp: 14, ac: 6, handles: ['guard'] }, 'guard', 'Scrap'],
  [{ name: 'Anselme', class: 'cleric', level: 3, hp: 17, ac: 4 }, 'none', 'Psalm'],
  [{ name: 'Wren', class: 'thief', level: 4, hp: 15, ac: 7 }, 'none', 'Pip'],
  [{ name: 'Mira', class: 'mage', level: 3, hp: 8, ac: 9 }, 'none', 'Soot'],
  [{ name: 'Tam', class: 'ranger', level: 3, hp: 22, ac: 5, handles: ['hunting'] }, 'hunting', 'Fleet'],
];

export const CRYPT_TEXT = `A large spider (AC 8; MV 6; HD 1+1; hp 7; THAC0 19; #AT 1; Dmg 1; SA poison, save at +2; SZ S; ML 7; XP 175) hangs over the bier.

Brother Vane: AC 4; MV 9; C4; hp 20; #AT 1; Dmg 2-7 (mace); ML 14; XP 270`;

export async function gatherParty(app) {
  await app.startEmpty();
  for (const [person, role, ...dogs] of party) {
    const { id } = await app.run('person.add', person);
    for (const name of dogs)
      await app.run('dog.create', {
        name,
        role,
        type: role === 'none' ? 'mongrel' : role === 'guard' ? 'working' : role,
        masterId: id,
        hp: 9,
      });
  }
  const { house } = (await app.data()).ruleset;
  await app.run('rules.edit', { house: { ...house, deathsDoor: true } });
  await app.go('Encounter');
}

/** Locators of the Encounter screen. They follow the app through a restart. */
export function encounterScreen(app) {
  const button = (name, within = app.page) => within.getByRole('button', { name });
  return {
    button,
    row: (name) =>
      app.page
        .getByRole('listbox', { name: /^(The party|Foes and bystanders)$/ })
        .getByRole('option', { name: new RegExp(`^${name}`) }),
    due: () => app.page.getByRole('list', { name: 'Due' }),
    prompt: () => app.page.getByRole('region', { name: 'Table dice' }),
    logged: (text) => expect(app.page.getByRole('log')).toContainText(text),
    async submit(name) {
      await button(name, app.page.getByRole('dialog')).click();
    },
  };
}
