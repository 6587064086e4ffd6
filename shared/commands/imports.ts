import { z } from 'zod';
import { checkConsistency } from '../exchange/check-consistency';
import { contentsSchema } from '../exchange/contents';
import { Merge } from '../exchange/merge';
import { resolutions } from '../exchange/merge-plan';
import { mastersOf } from '../exchange/roster-masters';
import { rollMissingHitDice } from '../kennel/hit-dice';
import { createDog } from '../kennel/new-dog';
import { createPerson, makeHandlers } from '../kennel/people';
import { checkDogLimit } from '../limits';
import { dogSchema, knownSkillSchema } from '../model/dog';
import { hitPoints, id, perTrait, score, text } from '../model/fields';
import { ifKnown, onRecord } from '../model/known';
import { schoolingIds } from '../model/vocabulary';
import { command } from '../play/play';
import { folded, nameOrCount } from '../words';
import { restage } from '../kennel/age';
import { sexAndAge } from './life';

const rosterDog = dogSchema
  .pick({ name: true, type: true, breed: true, role: true, description: true, notes: true })
  .extend(
    dogSchema
      .pick({
        status: true,
        duty: true,
        hands: true,
        shipping: true,
        quarry: true,
        temperament: true,
        overrides: true,
        build: true,
        gear: true,
        beast: true,
      })
      .partial().shape,
  )
  .extend({
    lacks: z.array(text).optional(),
    schooling: z.enum(schoolingIds).optional(),
    ...sexAndAge.shape,
    master: text,
    traits: perTrait(score).partial(),
    hp: hitPoints.optional(),
    skills: z.array(knownSkillSchema.pick({ skillId: true, detail: true })),
  });

export const importRoster = command({
  input: z.object({
    dogs: z.array(rosterDog).min(1, 'there are none to import'),
    makeHandlers: z.boolean().default(false),
  }),
  run(play, { dogs, makeHandlers: asHandlers }) {
    checkDogLimit(play.campaign.dogs.size + dogs.length);
    const masterIds = new Map<string, number>();
    const pupils = [];
    for (const [key, { name, person, unhandled }] of mastersOf(dogs, play.campaign)) {
      const { id } = person ?? createPerson(play, { name });
      masterIds.set(key, id);
      pupils.push(...unhandled.map((role) => ({ id, role })));
    }
    if (asHandlers) makeHandlers(play, pupils);
    const added = dogs.map((dog) =>
      createDog(play, {
        ...dog,
        sex: dog.sex ?? null,
        age: dog.age ?? null,
        masterId: masterIds.get(folded(dog.master)),
      }),
    );
    const ids = added.map(({ id }) => id);
    return { label: `Import ${nameOrCount(dogs, 'dog')}`, audience: ifKnown(play.campaign, added), ids };
  },
});

/** The GM's word on clashes, by each row's id in the file. */
export const choicesSchema = z.array(z.tuple([id, z.enum(resolutions)]));

/** Brings in a file's dogs, people, teams and places. Nothing of ours is replaced unless a choice says so. */
export const mergeFile = command({
  input: z.object({
    file: contentsSchema,
    choices: choicesSchema.default([]),
    /** As `newLinesIn` finds them. */
    newLines: z.array(z.int()).default([]),
  }),
  run(play, { file, choices, newLines }) {
    checkConsistency(file);
    const merge = new Merge(play, file, new Map(choices), new Set(newLines));
    merge.bringPeopleAndPlaces();
    const dogs = merge.bringDogs();
    const source = file.campaign.info.name;
    for (const dog of dogs) {
      restage(dog, play.campaign);
      rollMissingHitDice(play, dog);
      play.log({
        text: `${dog.name} is brought in from a file of ${source}.`,
        ...onRecord(play.campaign, dog),
      });
    }
    return {
      label: `Merge ${dogs.length ? nameOrCount(dogs, 'dog') : 'people and places'} from ${source}`,
      audience: dogs.length ? ifKnown(play.campaign, dogs) : 'gm',
      ids: dogs.map(({ id }) => id),
    };
  },
});

export const importCommands = { 'roster.import': importRoster, 'campaign.merge': mergeFile };
