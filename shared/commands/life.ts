import * as z from 'zod';
import { formatDate } from '../dates/dates';
import { rollSpan, setAge } from '../kennel/age';
import { editActiveDogs } from '../kennel/active-dogs';
import { speciesOf, withArticle } from '../kennel/beasts';
import { matingWarnings } from '../kennel/litters';
import { pedigreeFrom } from '../kennel/pedigree';
import type { Dog } from '../model/dog';
import { between, id, ids } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { OLDEST_DAYS, sexIds, type Sex } from '../model/vocabulary';
import { command, editAll } from '../play/play';
import { refuse } from '../refusal';
import { nameOrCount } from '../words';

export const sexAndAge = z.object({
  sex: z.enum(sexIds).nullish(),
  /** In days. */
  age: between(0, OLDEST_DAYS).nullish(),
});

/** A dog whose sex was never said has it from now on. */
function takeAsParent(dog: Dog, sex: Sex): void {
  if (dog.beast) refuse(`${dog.name} is ${withArticle(speciesOf(dog))}, and a beast has no litters.`);
  if ((dog.sex ??= sex) !== sex) refuse(`${dog.name} is ${dog.sex}.`);
}

/** Sex, age and litters. */
export const lifeCommands = {
  /** Null takes a sex or a birthday away. */
  'dog.setLife': command({
    input: sexAndAge.extend({ ids }),
    run(play, { ids, sex, age }) {
      const dogs = editAll(play, 'dogs', ids);
      if (age && dogs.every(({ beast }) => beast)) refuse('A beast does not age.');
      for (const dog of dogs) {
        if (dog.litter && sex !== undefined && sex !== 'female') refuse(`${dog.name} is expecting a litter.`);
        if (sex) dog.sex = sex;
        if (sex === null) delete dog.sex;
        if (age !== undefined) setAge(play, dog, age);
      }
      return {
        label: `Set the ${age === undefined ? 'sex' : 'age'} of ${nameOrCount(dogs, 'dog')}`,
        audience: ifKnown(play.campaign, dogs),
      };
    },
  }),

  /** Its span ends again at its next birthday. */
  'dog.liveOn': command({
    input: z.object({ id }),
    run(play, { id }) {
      const dog = play.edit('dogs', id);
      if (dog.born === undefined) refuse(`${dog.name} does not age.`);
      rollSpan(play, dog);
      return { label: `Let ${dog.name} live on`, audience: 'gm' };
    },
  }),

  'dog.mate': command({
    input: z.object({ damId: id, sireId: id }),
    run(play, { damId, sireId }) {
      const { campaign } = play;
      if (damId === sireId) refuse('It takes two dogs.');
      const [dam, sire] = [damId, sireId].flatMap((id) => editActiveDogs(play, [id])) as [Dog, Dog];
      takeAsParent(dam, 'female');
      takeAsParent(sire, 'male');
      if (dam.litter) refuse(`${dam.name} is already expecting a litter.`);
      for (const warning of matingWarnings(campaign, dam, sire)) play.breakRule('litters', warning);
      const due = campaign.info.day + campaign.ruleset.life.gestationDays;
      const { type, breed, rolls } = sire;
      dam.litter = {
        due,
        sire: { type, breed, rolls: { ...rolls } },
        pedigree: pedigreeFrom(campaign, dam, sire),
      };
      const audience = ifKnown(campaign, dam, sire);
      play.log({
        text: `${dam.name} is put to ${sire.name}. The litter is due on ${formatDate(campaign.calendar, due)}.`,
        rule: 'litters',
        ...onRecord(campaign, dam),
        audience,
      });
      return { label: `Mate ${dam.name} with ${sire.name}`, audience };
    },
  }),

  'dog.loseLitter': command({
    input: z.object({ id }),
    run(play, { id }) {
      const dog = play.edit('dogs', id);
      if (!dog.litter) refuse(`${dog.name} is not expecting a litter.`);
      delete dog.litter;
      return { label: `Call off ${dog.name}’s litter`, audience: ifKnown(play.campaign, dog) };
    },
  }),

  /** A forebear that was a secret at the mating stays one until this. */
  'dog.revealPedigree': command({
    input: z.object({ id }),
    run(play, { id }) {
      const dog = play.edit('dogs', id);
      for (const forebear of [...(dog.pedigree ?? []), ...(dog.litter?.pedigree ?? [])])
        forebear.known = true;
      return { label: `Reveal ${dog.name}’s pedigree`, audience: ifKnown(play.campaign, dog) };
    },
  }),
};
