import { faces } from '@houndmaster/rules/dice/notation';
import { seedState } from '@houndmaster/rules/dice/stream';
import { copyOf, fromData } from '@houndmaster/rules/play/state';
import fc from 'fast-check';

const words = fc
  .string({ minLength: 1, maxLength: 12, unit: 'grapheme-ascii' })
  .map((text) => `secret ${text}.`);
const upTo = (max) => fc.integer({ min: 1, max });

/** Gives `rows` some more, each at a place of its own. */
function scatter(draw, rows, make) {
  for (let more = draw(upTo(4)) - 1; more > 0; more--) rows.splice(draw(fc.nat(rows.length)), 0, make());
}

function changeDog(draw, dog) {
  Object.assign(dog, {
    notes: draw(words),
    mistreatment: draw(fc.array(fc.record({ day: upTo(9), text: words }), { maxLength: 2 })),
    deserting: draw(fc.boolean()),
    ownAlpha: draw(fc.boolean()),
    falsePedigree: draw(fc.oneof(fc.constant(''), words)),
    memories: dog.memories.filter((memory) => memory.public),
  });
  scatter(draw, dog.memories, () => ({ day: 0, text: draw(words), tags: ['night'], public: false }));
  for (const lesson of dog.lessons)
    lesson.secret = { baseDays: draw(upTo(90)), done: `1/${draw(upTo(40)) + 1}`, check: draw(upTo(20)) };
  for (const clock of dog.clocks.filter(({ kind }) => kind === 'bond')) {
    clock.secret = draw(fc.record({ friend: upTo(3), pack: upTo(3), alpha: upTo(3) }));
  }
}

/** A foe keeps only whether it is standing, which the players can see. */
function changeScene(draw, scene) {
  scene.notes = draw(words);
  for (const { of } of scene.members.filter(({ of, side }) => of && side !== 'party')) {
    const standing = of.wounds < of.hp;
    of.hp = draw(upTo(50));
    of.wounds = standing ? draw(fc.nat(of.hp - 1)) : of.hp;
  }
}

/** The same campaign and journal, but for every secret: `{ campaign, data, journal }`. */
export const withOtherSecrets = (originalData, originalJournal) =>
  fc.gen().map((generate) => {
    const draw = (arbitrary) => generate(() => arbitrary);
    const data = copyOf(originalData);
    const newId = () => (data.counters.nextId += draw(upTo(3))) - 1;
    data.counters.dice = seedState(draw(fc.nat()));
    for (const dog of data.dogs) changeDog(draw, dog);
    for (const person of data.people) person.notes = draw(words);

    const [model] = data.scenes;
    data.scenes = data.scenes.filter(({ stage }) => stage !== 'prepared');
    for (const scene of data.scenes) changeScene(draw, scene);
    scatter(draw, data.scenes, () => {
      const members = data.dogs.map(({ id }) => ({ id, side: draw(fc.constantFrom('party', 'foes')) }));
      return { ...copyOf(model), id: newId(), name: draw(words), stage: 'prepared', round: 0, members };
    });
    data.notes = data.notes.filter((note) => note.public);
    scatter(draw, data.notes, () => ({ id: newId(), day: draw(upTo(30)), text: draw(words), public: false }));

    const secretLine = () => ({
      day: 0,
      text: draw(words),
      secret: true,
      rolls: [{ sides: 6, face: draw(upTo(6)), why: 'A secret' }],
    });
    const journal = originalJournal
      .map((page) => page.filter(({ secret }) => !secret))
      .filter((page) => page.length);
    for (const page of journal) scatter(draw, page, secretLine);
    scatter(draw, journal, () => faces(1, draw(upTo(30))).map(secretLine));
    data.counters.journalPages = journal.length;
    return { campaign: fromData(data), data, journal };
  });
