// Playing a scene that is not a fight, from its first step to its end or its fight.
import { addBand } from '../encounter/add-band';
import { beatenFoes } from '../encounter/aftermath';
import { aim, isStanding, type Fight } from '../encounter/fight';
import { playFight, refereeFor } from '../encounter/play-fight';
import { workIn } from '../encounter/scene-kind';
import { closeRanks } from '../encounter/sight';
import { rollWatch } from '../encounter/watch';
import { stockFoes } from '../foes/stock';
import type { Scene } from '../model/scene';
import type { Army } from '../model/scene-vocabulary';
import type { Work } from '../model/work';
import { sceneKindNames } from '../model/work-vocabulary';
import type { Play } from '../play/play';
import { copyOf } from '../play/state';
import { refuse } from '../refusal';
import { count } from '../words';
import { runChase } from './chase';
import { fieldOf, type Playing } from './field';
import { huntOn } from './hunt';
import { deedsOf, endingRules, totalsText } from './records';
import { driveDay, restDay } from './sled';
import { followTrail, noisyTrackers } from './trail';

export const workOf = (scene: Scene): Work => workIn(scene) ?? refuse('This scene is a fight.');

const playingOf = <Kind extends Work>(play: Play, scene: Scene, work: Kind): Playing<Kind> => ({
  ...fieldOf(play.campaign, scene, work),
  play,
  referee: refereeFor(play, scene),
});

export const canOpenFight = ({ outcome }: Work): boolean => outcome === 'found' || outcome === 'caught';

/** `other` is the second of two ways to go on: a shot that misses, or a day of rest. */
export function playStep(play: Play, scene: Scene, other = false): void {
  const work = workOf(scene);
  if (work.outcome) refuse('Open the fight, or end the scene here.');
  if (work.kind === 'trail') followTrail(playingOf(play, scene, work));
  else if (work.kind === 'chase') runChase(playingOf(play, scene, work));
  else if (work.kind === 'hunt') huntOn(playingOf(play, scene, work), other);
  else (other ? restDay : driveDay)(playingOf(play, scene, work));
  if (!work.outcome) return;
  recordDeeds(play, scene, work);
  if (!canOpenFight(work)) endWork(play, scene);
}

function recordDeeds(play: Play, scene: Scene, work: Work): void {
  const playing = playingOf(play, scene, work);
  for (const { line } of deedsOf(playing)) playing.referee.log(line);
}

export function endWork(play: Play, scene: Scene): void {
  const work = workOf(scene);
  if (!work.outcome) {
    work.outcome = 'ended';
    recordDeeds(play, scene, work);
  }
  // How many legs lay beyond a lost trail is still a secret.
  const totals = work.kind === 'trail' ? count(work.hours, 'hour') : totalsText(work);
  refereeFor(play, scene).log({
    text: `The ${sceneKindNames[work.kind]} is over: ${totals}.`,
    rule: endingRules[work.kind],
    audience: 'players',
    weight: 'hit',
  });
  Object.assign(scene, { stage: 'over', result: { day: play.campaign.info.day, xp: 0 } });
}

/** After a trail the party may surprise its quarry, if its trackers keep quiet. After a chase nobody is surprised. */
export function openFight(play: Play, scene: Scene): void {
  const work = workOf(scene);
  if (!canOpenFight(work)) refuse('There is nobody here to fight yet.');
  const isQuiet = work.kind === 'trail' && !noisyTrackers(fieldOf(play.campaign, scene, work)).length;
  const alert: Army[] = work.kind !== 'trail' ? ['party', 'foes'] : isQuiet ? [] : ['foes'];
  const game = work.kind === 'hunt' && stockFoes.find(({ name }) => name === work.game.atBay);
  const [beast] = game ? addBand(play, scene, { side: 'foes' }, { ...copyOf(game), count: 1, hp: [] }) : [];
  if (!scene.members.some(({ side }) => side === 'foes')) refuse('Add the foes to the scene first.');
  work.fight = { alert, quarryId: beast?.id ?? null };
  scene.sneaking = isQuiet ? 'party' : null;
  playFight(play, scene.id, (fight, referee) => {
    closeRanks(fight, fight.fighters);
    for (const one of fight.sides.party) {
      // Those who took no part come up afterwards.
      const ran = work.kind === 'hunt' ? work.runnerIds.includes(one.id) : !work.outIds.includes(one.id);
      one.distant ||= !ran;
      if (ran && beast && isStanding(one)) aim(one, fight.byId.get(beast.id) ?? null);
    }
    referee.log({
      text: `The ${sceneKindNames[work.kind]} ends in a fight.`,
      rule: 'trail-end',
      audience: 'players',
      weight: 'hit',
    });
    if (work.kind === 'trail') rollWatch(referee, fight);
    return { label: '', audience: 'players' };
  });
}

/** Game that was killed at bay goes in the bag. */
export function takeGame({ work }: Scene, fight: Fight): string | undefined {
  const beast = fight.byId.get(work?.fight?.quarryId ?? 0);
  if (work?.kind !== 'hunt' || !beast || beast.fled || !beatenFoes(fight).includes(beast)) return undefined;
  work.food += work.game.food;
  work.bag.push(work.game.name);
  return `The hunt is over: ${totalsText(work)}.`;
}
