import * as z from 'zod';
import { id, name } from '../model/fields';
import type { Id } from '../model/fields';
import { sceneSchema, type Member, type Scene } from '../model/scene';
import { assignGiven, command, type Play } from '../play/play';
import { copyOf, rowOf } from '../play/state';
import { refuse } from '../refusal';
import { refereeFor } from './play-fight';

const unplayed = () =>
  ({
    stage: 'prepared',
    playedAt: 0,
    round: 0,
    surprised: null,
    initiative: null,
    turns: 0,
    opening: [],
  }) satisfies Partial<Scene>;

export const createScene = (play: Play, fields: Partial<Scene> & { name: string }): Scene =>
  play.add('scenes', (id) => ({
    tags: [],
    notes: '',
    placeId: null,
    sneaking: null,
    stealth: 0,
    autoParty: false,
    bands: [],
    members: [],
    ...unplayed(),
    ...fields,
    id,
  }));

/** Puts a scene back as it was when the fight began. Whoever joined later stays, unhurt. */
function reset(scene: Scene): void {
  if (scene.stage === 'prepared') return;
  const opening = new Map(scene.opening.map((member) => [member.id, member]));
  scene.members = scene.members.map(({ id, side, of, owner, commands }): Member => {
    const { marks, target } = opening.get(id) ?? {};
    return copyOf({ id, side, of: of && { ...of, wounds: 0 }, marks, target, owner, commands });
  });
  Object.assign(scene, unplayed());
}

/** The copy's own creatures need ids of their own. */
function renumber(play: Play, scene: Scene): void {
  const own = [...scene.bands, ...scene.members.filter(({ of }) => of)];
  const ids = new Map(own.map(({ id }) => [id, play.newId()]));
  const renumbered = (id: Id) => ids.get(id) ?? id;
  for (const band of scene.bands) {
    band.id = renumbered(band.id);
    band.keeperId &&= renumbered(band.keeperId);
  }
  for (const member of scene.members) {
    member.id = renumbered(member.id);
    if (member.of) member.of.band = renumbered(member.of.band);
    if (member.target) member.target = renumbered(member.target);
  }
}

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
    secret: true,
    run(play, { name = `Scene ${play.campaign.scenes.size + 1}` }) {
      return { label: `Prepare ${name}`, id: createScene(play, { name }).id };
    },
  }),

  'scene.edit': command({
    input: editable.partial().extend({ id }),
    secret: true,
    run(play, { id, ...fields }) {
      const scene = play.edit('scenes', id);
      assignGiven(scene, fields);
      return { label: `Edit ${scene.name}` };
    },
  }),

  'scene.duplicate': command({
    input: z.object({ id }),
    secret: true,
    run(play, { id }) {
      const original = rowOf(play.campaign, 'scenes', id);
      const copy = createScene(play, { ...copyOf(original), name: `${original.name} (copy)` });
      reset(copy);
      renumber(play, copy);
      return { label: `Duplicate ${original.name}`, id: copy.id };
    },
  }),

  'scene.reset': command({
    input: z.object({ id, heal: z.boolean().default(false) }),
    secret: true,
    run(play, { id, heal }) {
      const scene = play.edit('scenes', id);
      reset(scene);
      for (const member of scene.members) {
        if (member.of) member.of.wounds = 0;
        for (const table of heal ? (['dogs', 'people'] as const) : []) {
          if (play.campaign[table].has(member.id)) play.edit(table, member.id).wounds = 0;
        }
      }
      const text = `The scene is reset${heal ? ', and all are healed' : '; dogs and people keep their wounds'}.`;
      refereeFor(play, scene).log({ text, rule: 'scenes' });
      return { label: `Reset ${scene.name}` };
    },
  }),

  'scene.end': command({
    input: z.object({ id }),
    run(play, { id }) {
      const scene = play.edit('scenes', id);
      if (scene.stage !== 'fighting') refuse('There is no fight under way in this scene.');
      scene.stage = 'over';
      refereeFor(play, scene).log({ text: 'The fight is over.' });
      return { label: 'End the fight' };
    },
  }),

  'scene.remove': command({
    input: z.object({ id }),
    secret: true,
    run(play, { id }) {
      const { name } = rowOf(play.campaign, 'scenes', id);
      play.remove('scenes', id);
      return { label: `Remove ${name}` };
    },
  }),
};
