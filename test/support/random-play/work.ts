import { workIn } from '@houndmaster/rules/encounter/scene-kind';
import { armyIds } from '@houndmaster/rules/model/scene-vocabulary';
import { groundIds, plentyIds, sceneKinds, snowIds } from '@houndmaster/rules/model/work-vocabulary';
import { canOpenFight } from '@houndmaster/rules/work/steps';
import { idsOf, rowsIn } from './choices';

const workWhere = (campaign, random, suits = ({ outcome }) => !outcome) =>
  random.oneOf(
    rowsIn(campaign, 'scenes').filter(
      (scene) => workIn(scene) && scene.stage !== 'over' && suits(scene.work),
    ),
  );

const settings = {
  trail: (random) => ({
    quarry: random.text('Quarry'),
    legs: random.listOf(3, () => ({ ground: random.oneOf(groundIds), hours: random.between(1, 3) })),
    ageHours: random.between(0, 30),
    rainHours: random.between(0, 8),
    hasScent: random.flag(),
    strong: random.oneOf([null, true, false]),
    hidesScent: random.flag(),
    other: random.between(-9, 2),
    safeAfter: random.oneOf([null, 4, 12]),
  }),
  chase: (random) => ({
    quarry: random.text('Quarry'),
    fleeing: random.oneOf(armyIds),
    startGap: random.between(10, 100),
    foesMove: random.between(3, 15),
    sprints: random.flag(),
  }),
  hunt: (random, { hunt }) => ({ game: random.oneOf(hunt.quarries), plenty: random.oneOf(plentyIds) }),
  sled: (random) => ({
    miles: random.between(10, 100),
    riders: random.between(0, 1),
    cargo: random.between(0, 100),
    snow: random.oneOf(snowIds),
    forced: random.flag(),
  }),
};

export const workInputs = {
  'scene.setKind': (campaign, random) => ({
    id: random.oneOf(rowsIn(campaign, 'scenes').filter(({ stage }) => stage === 'prepared')).id,
    kind: random.flag() ? 'fight' : random.oneOf(sceneKinds),
  }),

  'work.edit': (campaign, random) => {
    const { id, work, members } = workWhere(campaign, random);
    const ids = idsOf(members);
    return {
      sceneId: id,
      ...random.someFields({
        leadId: random.oneOf([null, ...ids]),
        outIds: random.noneOrSomeOf(ids),
        ...settings[work.kind](random, campaign.ruleset),
      }),
    };
  },

  'work.setTactics': (campaign, random) => ({
    sceneId: workWhere(campaign, random, ({ run }) => run).id,
    side: random.oneOf(armyIds),
    ...random.someFields({ push: random.flag(), hazard: random.flag() }),
  }),

  'work.next': (campaign, random) => ({ sceneId: workWhere(campaign, random).id, other: random.oneIn(4) }),
  'work.finish': (campaign, random) => ({ sceneId: workWhere(campaign, random).id }),
  'work.fight': (campaign, random) => ({ sceneId: workWhere(campaign, random, canOpenFight).id }),
};
