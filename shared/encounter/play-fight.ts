import type { Id } from '../model/fields';
import type { Member, Scene } from '../model/scene';
import { markIds } from '../model/scene-vocabulary';
import type { Play } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import type { Fight, Fighter, Referee } from './fight';
import { muster } from './muster';

export const fighterOf = (fight: Fight, id: Id): Fighter =>
  fight.byId.get(id) ?? refuse('That creature is no longer in the scene.');

/** Writes the scene's journal lines. While it is only prepared, they are secret. */
export const refereeFor = (play: Play, scene: Scene): Required<Referee> => ({
  roll: play.roll,
  pick: play.pick,
  byApp: play.byApp,
  log: (report) =>
    play.log({ ...report, sceneId: scene.id, ...(scene.stage === 'prepared' && { secret: true }) }),
});

function stored({ id, side, of, owner, commands }: Member, fighter: Fighter): Member {
  const marks = markIds.filter((mark) => fighter[mark]);
  const member: Member = { id, side };
  if (of) member.of = { ...of, wounds: of.hp - fighter.hp };
  if (marks.length) member.marks = marks;
  if (fighter.target) member.target = fighter.target.id;
  if (fighter.heldBy) member.heldBy = fighter.heldBy.id;
  if (fighter.nerve) member.nerve = fighter.nerve;
  if (owner) member.owner = owner;
  if (commands) member.commands = commands;
  return member;
}

type Work<Result> = (fight: Fight, referee: Required<Referee>) => Result;

/** Runs rules on a scene and stores what they changed: wounds on the dogs' and people's rows, the rest on the scene. */
export function changeFight<Result>(play: Play, sceneId: Id, work: Work<Result>): Result {
  const scene = play.edit('scenes', sceneId);
  const fight = muster(play.campaign, scene);
  const hpBefore = fight.fighters.map(({ hp }) => hp);
  const result = work(fight, refereeFor(play, scene));
  fight.fighters.forEach(({ id, table, hp, maxHp }, index) => {
    if (table !== 'scenes' && hp !== hpBefore[index]) play.edit(table, id).wounds = maxHp - hp;
  });
  const { round, surprised, initiative, turns } = fight;
  Object.assign(scene, { round, surprised, initiative, turns });
  scene.members = scene.members.flatMap((member) => {
    const fighter = fight.byId.get(member.id);
    return fighter ? stored(member, fighter) : [];
  });
  return result;
}

/** Like `changeFight`, for an act that begins the fight, or takes it up again. */
export function playFight<Result>(play: Play, sceneId: Id, work: Work<Result>): Result {
  if (!rowOf(play.campaign, 'scenes', sceneId).members.length) refuse('Nobody is in the scene yet.');
  const scene = play.edit('scenes', sceneId);
  if (scene.stage === 'prepared')
    scene.opening = scene.members.filter(({ marks, target }) => marks ?? target);
  scene.stage = 'fighting';
  scene.round ||= 1;
  scene.playedAt = play.campaign.counters.journalPages;
  return changeFight(play, sceneId, work);
}
