import { closeRanks } from './sight';
import type { Audience } from '../audience';
import type { Id } from '../model/fields';
import type { Member, Scene } from '../model/scene';
import { markIds } from '../model/scene-vocabulary';
import type { Done, Play } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import type { Fight, Fighter, Referee } from './fight';
import { muster } from './muster';

export const fighterOf = (fight: Fight, id: Id): Fighter =>
  fight.byId.get(id) ?? refuse('That creature is no longer in the scene.');

/** Whatever is said of a scene that is only prepared is secret. */
const audienceIn = ({ stage }: Scene, { audience }: { audience: Audience }) =>
  stage === 'fighting' ? audience : 'gm';

/** Writes the scene's journal lines. */
export const refereeFor = (play: Play, scene: Scene): Required<Referee> => ({
  roll: play.roll,
  pick: play.pick,
  byApp: play.byApp,
  log(report) {
    const line = { ...report, sceneId: scene.id, audience: audienceIn(scene, report) };
    play.log(scene.take ? { ...line, take: scene.take } : line);
  },
});

function stored({ id, side, of, owner, commands }: Member, fighter: Fighter): Member {
  const marks = markIds.filter((mark) => fighter[mark]);
  const member: Member = { id, side };
  if (of) member.of = { ...of, number: fighter.number, wounds: of.hp - fighter.hp };
  if (marks.length) member.marks = marks;
  if (fighter.target) member.target = fighter.target.id;
  if (fighter.heldBy) member.heldBy = fighter.heldBy.id;
  if (fighter.nerve) member.nerve = fighter.nerve;
  if (owner) member.owner = owner;
  if (commands) member.commands = commands;
  return member;
}

type Work = (fight: Fight, referee: Required<Referee>) => Done;

/** Runs rules on a scene and stores what they changed: wounds on the dogs' and people's rows, the rest on the scene. */
export function changeFight(play: Play, sceneId: Id, work: Work): Done {
  const scene = play.edit('scenes', sceneId);
  const fight = muster(play.campaign, scene);
  const hpBefore = fight.fighters.map(({ hp }) => hp);
  const done = work(fight, refereeFor(play, scene));
  fight.fighters.forEach(({ id, table, hp, maxHp }, index) => {
    if (table !== 'scenes' && hp !== hpBefore[index]) play.edit(table, id).wounds = maxHp - hp;
  });
  const { round, surprised, initiative, turns } = fight;
  Object.assign(scene, { round, surprised, initiative, turns });
  scene.members = scene.members.flatMap((member) => {
    const fighter = fight.byId.get(member.id);
    return fighter ? stored(member, fighter) : [];
  });
  return { ...done, audience: audienceIn(scene, done) };
}

/** Like `changeFight`, for an act that begins the fight, or takes it up again. */
export function playFight(play: Play, sceneId: Id, work: Work): Done {
  if (!rowOf(play.campaign, 'scenes', sceneId).members.length) refuse('Nobody is in the scene yet.');
  const scene = play.edit('scenes', sceneId);
  const begins = scene.stage === 'prepared';
  if (begins) scene.opening = scene.members.filter(({ marks, target }) => marks ?? target);
  scene.stage = 'fighting';
  scene.round ||= 1;
  play.editPart('info').sceneId = sceneId;
  return changeFight(play, sceneId, (fight, referee) => {
    if (begins) closeRanks(fight, fight.fighters);
    return work(fight, referee);
  });
}
