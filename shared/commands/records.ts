import * as z from 'zod';
import { dogSchema, memorySchema } from '../model/dog';
import { id, ids, name } from '../model/fields';
import { assignGiven, command, editAll } from '../play/play';
import { refuse } from '../refusal';
import { nameOrCount } from '../words';

const index = z.int().nonnegative();

/** Memories and the GM's secrets. */
export const recordCommands = {
  'memory.add': command({
    input: memorySchema.partial({ day: true, tags: true, public: true }).extend({ ids }),
    secret: true,
    run(play, { ids, text, day = play.campaign.info.day, tags = [], public: isPublic = false }) {
      const dogs = editAll(play, 'dogs', ids);
      for (const dog of dogs) dog.memories.push({ day, text, tags: [...tags], public: isPublic });
      return { label: `Add a memory to ${nameOrCount(dogs, 'dog')}` };
    },
  }),

  'memory.edit': command({
    input: memorySchema.partial().extend({ id, index }),
    secret: true,
    run(play, { id, index, ...fields }) {
      const dog = play.edit('dogs', id);
      assignGiven(dog.memories[index] ?? refuse(`${dog.name} no longer has that memory.`), fields);
      return { label: `Edit a memory of ${dog.name}` };
    },
  }),

  'memory.remove': command({
    input: z.object({ id, index }),
    secret: true,
    run(play, { id, index }) {
      const dog = play.edit('dogs', id);
      dog.memories.splice(index, 1);
      return { label: `Remove a memory of ${dog.name}` };
    },
  }),

  'dog.editSecrets': command({
    input: dogSchema
      .pick({ notes: true, deserting: true, ownAlpha: true, falsePedigree: true })
      .partial()
      .extend({ id }),
    secret: true,
    run(play, { id, ...fields }) {
      const dog = play.edit('dogs', id);
      assignGiven(dog, fields);
      return { label: `Edit the secrets of ${dog.name}` };
    },
  }),

  'mistreatment.add': command({
    input: z.object({ id, text: name }),
    secret: true,
    run(play, { id, text }) {
      const dog = play.edit('dogs', id);
      dog.mistreatment.push({ day: play.campaign.info.day, text });
      return { label: `Note mistreatment of ${dog.name}` };
    },
  }),

  'mistreatment.remove': command({
    input: z.object({ id, index }),
    secret: true,
    run(play, { id, index }) {
      const dog = play.edit('dogs', id);
      dog.mistreatment.splice(index, 1);
      return { label: `Strike out mistreatment of ${dog.name}` };
    },
  }),
};
