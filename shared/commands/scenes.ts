import * as z from 'zod';
import { refereeFor } from '../encounter/play-fight';
import { createScene, renumberScene, resetScene } from '../encounter/scenes';
import { id, name } from '../model/fields';
import { sceneSchema } from '../model/scene';
import { assignGiven, command } from '../play/play';
import { copyOf, rowOf } from '../play/state';
import { refuse } from '../refusal';

const editable = sceneSchema.pick({
  name: true,
  tags: true,
  notes: true,
  placeId: true,
  sneaking: true,
  stealth: true,
  autoParty: true,
});

export const sceneCommands = {
  'scene.create': command({
    input: z.object({ name: name.optional() }),
    run(play, { name = `Scene ${play.campaign.scenes.size + 1}` }) {
      return { label: `Prepare ${name}`, audience: 'gm', id: createScene(play, { name }).id };
    },
  }),

  'scene.edit': command({
    input: editable.partial().extend({ id }),
    run(play, { id, ...fields }) {
      const scene = play.edit('scenes', id);
      assignGiven(scene, fields);
      return { label: `Edit ${scene.name}`, audience: 'gm' };
    },
  }),

  'scene.duplicate': command({
    input: z.object({ id }),
    run(play, { id }) {
      const original = rowOf(play.campaign, 'scenes', id);
      const copy = createScene(play, { ...copyOf(original), name: `${original.name} (copy)` });
      resetScene(copy);
      renumberScene(play, copy);
      return { label: `Duplicate ${original.name}`, audience: 'gm', id: copy.id };
    },
  }),

  'scene.reset': command({
    input: z.object({ id, heal: z.boolean().default(false) }),
    run(play, { id, heal }) {
      const scene = play.edit('scenes', id);
      resetScene(scene);
      for (const member of scene.members) {
        if (member.of) member.of.wounds = 0;
        for (const table of heal ? (['dogs', 'people'] as const) : []) {
          if (play.campaign[table].has(member.id)) play.edit(table, member.id).wounds = 0;
        }
      }
      const text = `The scene is reset${heal ? ', and all are healed' : '; dogs and people keep their wounds'}.`;
      refereeFor(play, scene).log({ text, rule: 'scenes', audience: 'gm' });
      return { label: `Reset ${scene.name}`, audience: 'gm' };
    },
  }),

  'scene.end': command({
    input: z.object({ id }),
    run(play, { id }) {
      const scene = play.edit('scenes', id);
      if (scene.stage !== 'fighting') refuse('There is no fight under way in this scene.');
      refereeFor(play, scene).log({ text: 'The fight is over.', audience: 'players' });
      scene.stage = 'over';
      return { label: 'End the fight', audience: 'players' };
    },
  }),

  'scene.remove': command({
    input: z.object({ id }),
    run(play, { id }) {
      const { name } = rowOf(play.campaign, 'scenes', id);
      play.remove('scenes', id);
      return { label: `Remove ${name}`, audience: 'gm' };
    },
  }),
};
