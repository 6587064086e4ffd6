import { parseDice } from '../dice/notation';
import { rollDice } from '../dice/roller';
import type { Campaign } from '../model/campaign';
import type { Dog } from '../model/dog';
import type { Ruleset } from '../model/ruleset';
import { stageIds, YEAR_DAYS, type Stage, type Trait } from '../model/vocabulary';
import { quietDice, type Chance } from '../play/play';
import { capitalised, count } from '../words';

type Aged = Pick<Dog, 'type' | 'born'>;

export const daysInMonths = (months: number): number => Math.round((months * YEAR_DAYS) / 12);

/** The age in days at which a stage begins. */
export function ageAt(stage: Stage, { type }: Pick<Dog, 'type'>, { life }: Ruleset): number {
  if (stage === 'old') return YEAR_DAYS * (type === 'war' ? life.warOldYears : life.oldYears);
  return stage === 'pup' ? 0 : daysInMonths(stage === 'young' ? life.youngMonths : life.adultMonths);
}

export const stageOn = (dog: Aged, day: number, ruleset: Ruleset): Stage | undefined =>
  dog.born === undefined
    ? undefined
    : (stageIds.findLast((stage) => day - (dog.born ?? 0) >= ageAt(stage, dog, ruleset)) ?? 'pup');

/** The day on which its span ends, which is a secret. */
export const endOfSpan = (dog: Dog, ruleset: Ruleset): number | undefined =>
  dog.born === undefined || dog.span === undefined
    ? undefined
    : dog.born + ageAt('old', dog, ruleset) + dog.span * YEAR_DAYS;

/** The dead grow no older. */
const lastDayOf = ({ status, statusDay }: Dog, { info }: Campaign) =>
  status === 'dead' ? statusDay : info.day;

/** A dog's stage is stored, so that its statistics need no date. Call this after whatever may move it. */
export function restage(dog: Dog, campaign: Campaign): void {
  const stage = stageOn(dog, lastDayOf(dog, campaign), campaign.ruleset);
  if (stage) dog.stage = stage;
  else delete dog.stage;
}

/** A dog that is older than its roll has until the end of its present year. */
export function rollSpan(chance: Chance, dog: Dog): void {
  const { ruleset, info } = chance.campaign;
  const lived = Math.floor((info.day - (dog.born ?? 0) - ageAt('old', dog, ruleset)) / YEAR_DAYS);
  dog.span = Math.max(lived + 1, dog.span ?? rollDice(quietDice(chance), parseDice(ruleset.life.span), ''));
}

/** Null stops it from ageing. */
export function setAge(chance: Chance, dog: Dog, days: number | null): void {
  // A span that was stretched to fit a mistyped age must not outlast it.
  if (dog.span !== undefined) dog.span = undefined;
  if (days === null || dog.beast) delete dog.born;
  else {
    dog.born = lastDayOf(dog, chance.campaign) - days;
    rollSpan(chance, dog);
  }
  restage(dog, chance.campaign);
}

/** Somewhere in a stage. An adult is in the first half of its prime. */
export function pickAge(chance: Chance, dog: Pick<Dog, 'type'>, stage: Exclude<Stage, 'pup'>): number {
  const startOf = (stage: Stage) => ageAt(stage, dog, chance.campaign.ruleset);
  const first = startOf(stage);
  const days = { young: startOf('adult') - first, adult: (startOf('old') - first) / 2, old: 2 * YEAR_DAYS }[
    stage
  ];
  const { roll } = quietDice(chance);
  const share = (roll(40, '') - 1 + (roll(30, '') - 1) / 30) / 40;
  return first + Math.floor(days * share);
}

export const ageOf = (dog: Dog, campaign: Campaign): number | undefined =>
  dog.born === undefined ? undefined : Math.max(0, lastDayOf(dog, campaign) - dog.born);

/** "3 years 2 months", "5 months" or "12 days". */
export function ageText(days: number): string {
  const months = Math.floor(((days + 0.5) * 12) / YEAR_DAYS);
  const [years, over] = [Math.floor(months / 12), months % 12];
  return (
    [years && count(years, 'year'), over && count(over, 'month')].filter(Boolean).join(' ') ||
    count(days, 'day')
  );
}

/** "Female, aged 3". It changes at most once a year, so that a card stays true. */
export function lifeWords(dog: Dog, campaign: Campaign): string {
  const aged = `aged ${Math.floor((ageOf(dog, campaign) ?? 0) / YEAR_DAYS)}`;
  const age = dog.stage && { pup: 'a pup', young: 'young', adult: aged, old: `${aged} and old` }[dog.stage];
  return capitalised([dog.sex, age].filter(Boolean).join(', '));
}

/** What a trait counts for in a check. */
export const scoreInCheck = (
  { traits, stage }: Pick<Dog, 'traits' | 'stage'>,
  trait: Trait,
  { life }: Ruleset,
): number => traits[trait] - (trait === 'strength' && stage === 'old' ? life.oldStrength : 0);
