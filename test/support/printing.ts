import { expect } from '@playwright/test';

let saved = 0;

/** What is left out goes back to its default. */
export const setPrinting = (app, print) => app.ask('app.changeSettings', { print });

/** Presses the Cards screen's main button, in the desktop app. */
export async function savePdf(app) {
  const name = `printout-${++saved}.pdf`;
  return app.saveFile(name, async () => {
    await app.page.getByRole('button', { name: 'Save as PDF' }).click();
    await expect(app.page.getByText(`Saved ${name}.`)).toBeVisible();
  });
}

/** Distinct words of uneven length: "w0z", "w1mz" and so on. */
export const someWords = (stem, count) =>
  Array.from({ length: count }, (_, index) => `${stem}${index}${'m'.repeat(index % 5)}z`);

/** A dog with more than a card can hold of everything. Returns every word that must be printed. */
export async function addCrowdedDog(app) {
  const name = 'Wolfram Maximilian Montgomery-Wormwood of Westmarch, Mangler';
  const description = someWords('look', 60).join(' ').slice(0, 600);
  const [skills, pack, memories] = [
    someWords('Skill', 15),
    someWords('Packmate', 25),
    someWords('memory', 15),
  ];
  const master = 'Dame Theodelinda Ermengarde de Montmorency-Beaufort';
  const { id } = await app.run('dog.create', {
    name,
    description,
    breed: 'Old English Sheepdog',
    masterId: (await app.run('person.add', { name: master })).id,
    skills: skills.map((detail) => ({ skillId: 'trick', detail })),
  });
  for (const name of pack)
    await app.run('dog.setStanding', {
      ids: [id],
      personId: (await app.run('person.add', { name })).id,
      standing: 'pack',
    });
  for (const word of memories)
    await app.run('memory.add', {
      ids: [id],
      text: `It has never forgotten the ${word}, nor the long cold night in the hills that came after.`,
      public: true,
    });
  return [name, master, description, 'Old English Sheepdog', ...skills, ...pack, ...memories].flatMap(
    (text) => text.split(' '),
  );
}
