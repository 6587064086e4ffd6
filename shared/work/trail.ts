import type Fraction from 'fraction.js';
import { isStanding } from '../encounter/fight';
import { knows } from '../kennel/skills';
import type { Leg, Trail } from '../model/work';
import type { Ground } from '../model/work-vocabulary';
import { count } from '../words';
import { about, noDogs, type Field, type Playing, type Worker } from './field';
import { leadNose, nosesOf, sniff, type Nose } from './nose';
import { castCheck, inTimeOdds, trailOdds, type TrailAhead } from './trail-odds';

const A_CROWD = 4;

const across: Record<Ground, string> = {
  plain: 'over open ground',
  damp: 'through the brush',
  rock: 'over hard ground',
  town: 'through the town',
  water: 'across the water',
};

export const quarryName = ({ quarry }: { quarry: string }): string => quarry.trim() || 'the quarry';

/** Unless the GM has said, the scent is strong if the scene's foes are many or one of them is hurt. */
export function isStrong({ work, fight }: Field<Trail>): boolean {
  const foes = fight.sides.foes.filter(isStanding);
  return work.strong ?? (foes.length >= A_CROWD || foes.some(({ hp, maxHp }) => hp < maxHp));
}

/** What each of the trail's own conditions adds, on every leg and for every dog. */
export function conditionsOf(field: Field<Trail>) {
  const { work } = field;
  const { trail } = field.campaign.ruleset;
  return {
    hasScent: work.hasScent ? trail.scent : 0,
    strong: isStrong(field) ? trail.strong : 0,
    hidesScent: work.hidesScent ? trail.hidesScent : 0,
    ageHours: Math.floor(work.ageHours / trail.ageHours) * trail.age,
    rainHours: Math.min(work.rainHours, trail.mostRainHours) * trail.rain,
    other: work.other,
  };
}

export function trailNoses(field: Field<Trail>): Nose[] {
  const names = new Set([field.work.quarry, ...field.fight.sides.foes.map(({ group }) => group)]);
  return nosesOf(
    field,
    [...names],
    Object.values(conditionsOf(field)).reduce((sum, amount) => sum + amount),
  );
}

export const legModifier = ({ campaign }: Field<Trail>, { check }: Nose, { ground }: Leg): number =>
  check.modifier + campaign.ruleset.trail.ground[ground];

function aheadOf(field: Field<Trail>, nose: Nose): TrailAhead {
  const { legs, at, fails } = field.work;
  return {
    intelligence: nose.check.score,
    legs: legs.slice(at).map((leg) => legModifier(field, nose, leg)),
    fails,
  };
}

/** The chance that a dog follows the trail to its end, from where it now stands. */
export const oddsWith = (field: Field<Trail>, nose: Nose): Fraction =>
  trailOdds(aheadOf(field, nose), field.campaign.ruleset);

/** The same, before the quarry is safe. */
export function inTimeWith(field: Field<Trail>, nose: Nose): Fraction {
  const { legs, at, hours, safeAfter } = field.work;
  const walking = legs.slice(at).reduce((sum, leg) => sum + leg.hours, hours);
  return inTimeOdds(aheadOf(field, nose), (safeAfter ?? Infinity) - walking, field.campaign.ruleset);
}

/** The lead dog and the other trackers, if they would give the party away. */
export function noisyTrackers(field: Field<Trail>): Worker[] {
  const lead = leadNose(field, trailNoses(field))?.dog;
  return field.dogs.filter(
    (dog) => (dog === lead || knows(dog.row, 'tracking')) && !knows(dog.row, 'silence'),
  );
}

function arrive({ work, referee }: Playing<Trail>): void {
  const isLate = work.safeAfter !== null && work.hours > work.safeAfter;
  const [quarry, hours] = [quarryName(work), count(work.hours, 'hour')];
  work.outcome = isLate ? 'late' : 'found';
  referee.log({
    text: isLate
      ? `The trail ends after ${hours}, too late to catch ${quarry}.`
      : `The trail leads to ${quarry}, after ${hours}.`,
    rule: 'trail-end',
    audience: 'players',
    weight: 'hit',
  });
}

/** One check. */
export function followTrail(playing: Playing<Trail>): void {
  const {
    work,
    referee,
    campaign: { ruleset },
  } = playing;
  const nose = leadNose(playing, trailNoses(playing)) ?? noDogs();
  const { dog } = nose;
  const leg = work.legs[work.at] as Leg;
  work.ledById = dog.id;
  const check = castCheck(nose.check.score, legModifier(playing, nose, leg), work.fails, ruleset);
  const astray = sniff(playing, dog, check, 'trail');
  const tell = (deed: string, weight?: 'hit') =>
    referee.log({ text: `${dog.name} ${deed}.`, rule: 'trail', ...about(dog), ...(weight && { weight }) });
  if (astray === undefined) {
    tell(
      `${work.fails ? 'finds the scent again, and follows it' : 'follows the scent'} ${across[leg.ground]}`,
    );
    Object.assign(work, { at: work.at + 1, fails: 0, hours: work.hours + leg.hours });
    if (work.at === work.legs.length) arrive(playing);
    return;
  }
  work.hours += ruleset.trail.castHours + astray;
  if (++work.fails < ruleset.trail.tries) return tell('is at fault, and casts about');
  work.outcome = 'lost';
  tell(`loses the trail for good, after ${count(work.hours, 'hour')}`, 'hit');
}
