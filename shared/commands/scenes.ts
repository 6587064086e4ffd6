import * as z from 'zod';
import {
  beatenFoes,
  experienceFor,
  experienceText,
  recordLine,
  sharers,
  veterans,
} from '../encounter/aftermath';
import { isBleeding } from '../encounter/deaths-door';
import { canAct, isStanding, namesOf, theyDo } from '../encounter/fight';
import { bitsOf } from '../encounter/marks';
import { muster } from '../encounter/muster';
import { changeFight, refereeFor } from '../encounter/play-fight';
import { createScene, lastParty, renumberScene, resetScene, UNNAMED_SCENE } from '../encounter/scenes';
import { tell } from '../encounter/sight';
import { id, name } from '../model/fields';
import { sceneSchema } from '../model/scene';
import { assignGiven, command } from '../play/play';
import { copyOf, rowOf } from '../play/state';
import { refuse } from '../refusal';
import { workIn } from '../encounter/scene-kind';
import { sceneKindNames, sceneKinds } from '../model/work-vocabulary';
import { fieldOf } from '../work/field';
import { deedsOf } from '../work/records';
import { resetWork } from '../work/setup';
import { endWork, takeGame } from '../work/steps';
import { setKind } from './work';

const editable = sceneSchema.pick({
  name: true,
  tags: true,
  notes: true,
  placeId: true,
  sneaking: true,
  stealth: true,
  autoParty: true,
});

const KEPT_AFTERWARDS = bitsOf([
  'asleep',
  'distant',
  'fled',
  'surrendered',
  'hidden',
  'leader',
  'pins',
  'fell',
]);

export const sceneCommands = {
  'scene.create': command({
    input: z.object({ name: name.optional(), kind: z.enum(sceneKinds).default('fight') }),
    run(play, { name, kind }) {
      const members = lastParty(play.campaign).map((id) => ({ id, side: 'party' as const }));
      const scene = createScene(play, { name: name ?? UNNAMED_SCENE, autoName: !name, members });
      setKind(play, scene, kind);
      return { label: `Prepare ${name ?? `a new ${sceneKindNames[kind]}`}`, audience: 'gm', id: scene.id };
    },
  }),

  'scene.edit': command({
    input: editable.partial().extend({ id }),
    run(play, { id, ...fields }) {
      const scene = play.edit('scenes', id);
      assignGiven(scene, fields);
      if (fields.name) scene.autoName = false;
      return { label: `Edit ${scene.name}`, audience: 'gm' };
    },
  }),

  'scene.duplicate': command({
    input: z.object({ id }),
    run(play, { id }) {
      const original = rowOf(play.campaign, 'scenes', id);
      const copy = createScene(play, {
        ...copyOf(original),
        name: `${original.name} (copy)`,
        autoName: false,
      });
      resetWork(copy);
      resetScene(copy);
      renumberScene(play, copy);
      return { label: `Duplicate ${original.name}`, audience: 'gm', id: copy.id };
    },
  }),

  'scene.reset': command({
    input: z.object({ id, heal: z.boolean().default(false) }),
    run(play, { id, heal }) {
      const scene = play.edit('scenes', id);
      const days = scene.work?.kind === 'sled' && scene.work.days ? ', but not the calendar' : '';
      resetWork(scene);
      resetScene(scene);
      for (const member of scene.members) {
        if (member.of) member.of.wounds = 0;
        for (const table of heal ? (['dogs', 'people'] as const) : []) {
          if (play.campaign[table].has(member.id))
            Object.assign(play.edit(table, member.id), { wounds: 0, effects: [] });
        }
      }
      const text = `The scene is reset${heal ? ', and all are healed' : '; dogs and people keep their wounds'}.`;
      refereeFor(play, scene).log({ text, rule: 'scenes', audience: 'gm' });
      return { label: `Reset ${scene.name}${days}`, audience: 'gm' };
    },
  }),

  /** The party sleeps, but for those on watch and the dogs whose work that is, and the foes creep up. */
  'scene.camp': command({
    input: z.object({ sceneId: id, watchIds: z.array(id) }),
    run: (play, { sceneId, watchIds }) =>
      changeFight(play, sceneId, (fight, referee) => {
        const scene = play.edit('scenes', sceneId);
        if (scene.stage !== 'prepared') refuse('Camp is made before the fight begins.');
        const party = fight.sides.party.filter(isStanding);
        if (!party.length) refuse('There is no party in the scene.');
        for (const camper of party) camper.asleep = !camper.dog?.watch && !watchIds.includes(camper.id);
        scene.sneaking = 'foes';
        const awake = party.filter(canAct);
        const text = `The party makes camp, with ${awake.length ? namesOf(awake) : 'nobody'} on watch.`;
        referee.log({ text, rule: 'watch-duties', audience: 'gm' });
        return { label: 'Make camp', audience: 'gm' };
      }),
  }),

  'scene.end': command({
    input: z.object({ id }),
    run(play, { id }) {
      const scene = play.edit('scenes', id);
      if (scene.stage !== 'playing') refuse('Nothing is under way in this scene.');
      const work = workIn(scene);
      if (work) {
        endWork(play, scene);
        return { label: `End the ${sceneKindNames[work.kind]}`, audience: 'players' };
      }
      const done = changeFight(play, id, (fight, referee) => {
        const unsettled = fight.fighters.filter(({ threats, hidden }) => threats.length && !hidden);
        if (unsettled.length)
          play.breakRule('who-saves', `A save is still to be settled for ${namesOf(unsettled)}.`);
        const xp = experienceFor(beatenFoes(fight));
        for (const hound of veterans(fight)) referee.log(recordLine(scene, hound));
        tell(referee, fight.fighters.filter(isBleeding), (some) => `${theyDo(some, 'is', 'are')} bound`, {
          rule: 'deaths-door',
        });
        const text = `The fight is over, for ${experienceText(xp, sharers(fight).length)}.`;
        referee.log({ text, rule: 'experience', audience: 'players', weight: 'hit' });
        const bagged = takeGame(scene, fight);
        if (bagged) referee.log({ text: bagged, rule: 'hunt', audience: 'players', weight: 'hit' });
        for (const fighter of fight.fighters) {
          // The summary tells which foes were left helpless.
          const lasting = fighter.effects.filter(
            ({ unit, helpless }) => unit !== 'rounds' || (helpless && fighter.ownSide === 'foes'),
          );
          Object.assign(fighter, { effects: lasting, target: null, heldBy: null, nerve: null, threats: [] });
          fighter.marks &= KEPT_AFTERWARDS;
        }
        scene.result = { day: fight.day, xp };
        return { label: 'End the fight', audience: 'players' };
      });
      for (const member of scene.members) delete member.handler;
      scene.stage = 'over';
      return done;
    },
  }),

  'scene.remove': command({
    input: z.object({ id }),
    run(play, { id }) {
      const scene = rowOf(play.campaign, 'scenes', id);
      const { name, result, work } = scene;
      // A scene's lines go with it, so each dog's record is given its part anew.
      for (const { line } of work?.outcome ? deedsOf(fieldOf(play.campaign, scene, work)) : [])
        play.log({ ...line, day: result?.day ?? play.campaign.info.day });
      for (const hound of result && !workIn(scene) ? veterans(muster(play.campaign, scene)) : [])
        play.log({ ...recordLine(scene, hound, false), day: result?.day });
      play.remove('scenes', id);
      return { label: `Remove ${name}`, audience: 'gm' };
    },
  }),
};
