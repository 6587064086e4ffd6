import type { Audience } from '../audience';
import { recordDeath } from '../bonds/death';
import { setStatus } from '../kennel/status';
import type { Effect } from '../model/effect';
import type { Id } from '../model/fields';
import type { Member, Scene } from '../model/scene';
import type { Done, Play } from '../play/play';
import { rowOf } from '../play/state';
import { refuse } from '../refusal';
import { stateOf, type Fight, type Fighter, type FighterState, type Referee } from './fight';
import { marksIn } from './marks';
import { muster } from './muster';
import { refuseUnlessFight } from './scene-kind';
import { beginScene, nameFromFoes } from './scenes';
import { closeRanks } from './sight';

export const fighterOf = (fight: Fight, id: Id): Fighter =>
  fight.byId.get(id) ?? refuse('That creature is no longer in the scene.');

/** Whatever is said of a scene that is only prepared is secret. */
const audienceIn = ({ stage }: Scene, { audience }: { audience: Audience }) =>
  stage === 'playing' ? audience : 'gm';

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

type Work<Result = Done> = (fight: Fight, referee: Required<Referee>) => Result;

const isLasting = ({ unit }: Effect) => unit !== 'rounds';

function stored({ id, side, of, owner, commands, handler }: Member, fighter: Fighter): Member {
  const { marks, target, heldBy, nerve, range, threats, deeds } = fighter;
  const effects = fighter.effects.filter((effect) => of || !isLasting(effect));
  const member: Member = { id, side };
  if (of)
    member.of = { ...of, number: fighter.number, hp: fighter.maxHp, wounds: fighter.maxHp - fighter.hp };
  if (marks) member.marks = marksIn(marks);
  if (target) member.target = target.id;
  if (heldBy) member.heldBy = heldBy.id;
  if (nerve) member.nerve = nerve;
  if (owner) member.owner = owner;
  if (commands) member.commands = commands;
  if (handler) member.handler = handler;
  if (range !== 'short') member.range = range;
  if (effects.length) member.effects = effects;
  if (threats.length) member.threats = [...threats];
  if (deeds?.bites || deeds?.wounds) member.deeds = deeds;
  return member;
}

/** Wounds, lasting effects and death belong to a dog's or a person's own row. */
function storeOnRow(play: Play, fighter: Fighter, before: FighterState): void {
  const { id, table, hp, below, maxHp, effects, dead } = fighter;
  if (table === 'scenes') return;
  if (hp !== before.hp || below !== before.below) play.edit(table, id).wounds = maxHp - hp + below;
  if (effects !== before.effects && [...effects, ...before.effects].some(isLasting))
    play.edit(table, id).effects = effects.filter(isLasting);
  if (!dead || before.dead) return;
  if (table === 'people') recordDeath(play, id);
  else setStatus(play, play.edit('dogs', id), 'dead');
}

/** Runs rules on a scene and stores what they changed. */
export function changeFight<Result extends Done>(play: Play, sceneId: Id, work: Work<Result>): Result {
  const scene = play.edit('scenes', sceneId);
  refuseUnlessFight(scene);
  const fight = muster(play.campaign, scene);
  const before = fight.fighters.map(stateOf);
  const done = work(fight, refereeFor(play, scene));
  fight.fighters.forEach((fighter, index) => storeOnRow(play, fighter, before[index] as FighterState));
  const { round, surprised, initiative, turns } = fight;
  Object.assign(scene, { round, surprised, initiative, turns });
  scene.members = scene.members.flatMap((member) => {
    const fighter = fight.byId.get(member.id);
    return fighter ? stored(member, fighter) : [];
  });
  nameFromFoes(play.campaign, scene);
  return { ...done, audience: audienceIn(scene, done) };
}

/** Like `changeFight`, for an act that is part of the fight, and begins it if need be. */
export function playFight(play: Play, sceneId: Id, work: Work): Done {
  if (!rowOf(play.campaign, 'scenes', sceneId).members.length) refuse('Nobody is in the scene yet.');
  const scene = play.edit('scenes', sceneId);
  const begins = scene.stage === 'prepared';
  beginScene(play, scene);
  scene.round ||= 1;
  return changeFight(play, sceneId, (fight, referee) => {
    if (begins) closeRanks(fight, fight.fighters);
    return work(fight, referee);
  });
}
