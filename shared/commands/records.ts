import * as z from 'zod';
import { dogSchema, memorySchema, type Dog, type Memory } from '../model/dog';
import { id, ids, name, type Id } from '../model/fields';
import { ifKnown } from '../model/known';
import { assignGiven, command, editAll } from '../play/play';
import { refuse } from '../refusal';
import { nameOrCount } from '../words';

const index = z.int().nonnegative();

const memoryOf = (dog: Dog, memoryId: Id): Memory =>
  dog.memories.find(({ id }) => id === memoryId) ?? refuse(`${dog.name} no longer has that memory.`);

/** Memories and the GM's secrets. */
export const recordCommands = {
  'memory.add': command({
    input: memorySchema.omit({ id: true }).partial({ day: true, tags: true, public: true }).extend({ ids }),
    run(play, { ids, text, day = play.campaign.info.day, tags = [], public: isPublic = play.secretsHidden }) {
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs)
        dog.memories.push({ id: play.newId(), day, text, tags: [...tags], public: isPublic });
      return {
        label: `Add a memory to ${nameOrCount(dogs, 'dog')}`,
        audience: isPublic ? ifKnown(play.campaign, dogs) : 'gm',
      };
    },
  }),

  'memory.edit': command({
    input: memorySchema.partial().extend({ id, memoryId: id }),
    run(play, { id, memoryId, ...fields }) {
      const dog = play.edit('dogs', id);
      assignGiven(memoryOf(dog, memoryId), fields);
      return { label: `Edit a memory of ${dog.name}`, audience: 'gm' };
    },
  }),

  'memory.remove': command({
    input: z.object({ id, memoryId: id }),
    run(play, { id, memoryId }) {
      const dog = play.edit('dogs', id);
      dog.memories.splice(dog.memories.indexOf(memoryOf(dog, memoryId)), 1);
      return { label: `Remove a memory of ${dog.name}`, audience: 'gm' };
    },
  }),

  'dog.editSecrets': command({
    input: dogSchema
      .pick({ notes: true, deserting: true, ownAlpha: true, falsePedigree: true })
      .partial()
      .extend({ id }),
    run(play, { id, ...fields }) {
      const dog = play.edit('dogs', id);
      assignGiven(dog, fields);
      return { label: `Edit the secrets of ${dog.name}`, audience: 'gm' };
    },
  }),

  'mistreatment.add': command({
    input: z.object({ id, text: name }),
    run(play, { id, text }) {
      const dog = play.edit('dogs', id);
      dog.mistreatment.push({ day: play.campaign.info.day, text });
      return { label: `Note mistreatment of ${dog.name}`, audience: 'gm' };
    },
  }),

  'mistreatment.remove': command({
    input: z.object({ id, index }),
    run(play, { id, index }) {
      const dog = play.edit('dogs', id);
      if (!dog.mistreatment.splice(index, 1).length) refuse(`${dog.name} no longer has that note.`);
      return { label: `Strike out mistreatment of ${dog.name}`, audience: 'gm' };
    },
  }),
};
