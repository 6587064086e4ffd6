import { stayKnown } from '../kennel/reveal';
import { type Reporter } from '../model/journal';
import { isAlive } from '../kennel/people';
import { setStanding, standingOf } from '../kennel/relations';
import type { Bond, BondGoal, Clock } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Standing } from '../model/vocabulary';
import type { Play } from '../play/play';
import type { World } from '../training/queue';

const ladder = ['stranger', 'friend', 'pack', 'alpha'] as const;

export const bondsOf = (dog: Dog): Bond[] => dog.clocks.filter((clock) => clock.kind === 'bond');

export function removeClock(dog: Dog, clock: Clock): void {
  dog.clocks = dog.clocks.filter((other) => other !== clock);
}

/** The standings above one, up to a goal. */
export const stepsBetween = (standing: Standing, goal: BondGoal): BondGoal[] =>
  ladder.slice(ladder.indexOf(standing) + 1, ladder.indexOf(goal) + 1) as BondGoal[];

export const stepsLeft = (dog: Dog, bond: Bond): BondGoal[] =>
  stepsBetween(standingOf(dog, bond.personId), bond.goal);

/** Days together on the present step: none, if the GM has since changed the standing on the sheet. */
export const daysTogether = (dog: Dog, bond: Bond): number =>
  bond.from === standingOf(dog, bond.personId) ? bond.daysSoFar : 0;

/** 1-3 weeks, 4-6 weeks or 4-6 months, by a d3. */
export const stepDays = (step: BondGoal, die: number, { weekDays, monthDays }: Bond): number =>
  (step === 'friend' ? die : die + 3) * (step === 'alpha' ? monthDays : weekDays);

/** Days still to go on the present step; 0 or less once it is served. Undefined until the dice are rolled. */
export function daysToGo(dog: Dog, bond: Bond): number | undefined {
  const [step] = stepsLeft(dog, bond);
  return step && bond.secret ? stepDays(step, bond.secret[step], bond) - daysTogether(dog, bond) : undefined;
}

/** The time to become pack has been served, and it is for the GM to say so. */
export const isProposed = (dog: Dog, bond: Bond): boolean =>
  stepsLeft(dog, bond)[0] === 'pack' && (daysToGo(dog, bond) ?? 1) <= 0;

/** Sets a person's clock running towards a goal. One that is running keeps its days. */
export function startBond(play: Play, dog: Dog, personId: Id, goal: BondGoal): void {
  const from = standingOf(dog, personId);
  const running = bondsOf(dog).find((bond) => bond.personId === personId);
  if (running && stepsBetween(running.goal, goal).length) running.goal = goal;
  if (running || from === 'alpha' || !stepsBetween(from, goal).length) return;
  const { weekDays, monthDays } = play.campaign.ruleset.house;
  dog.clocks.push({
    kind: 'bond',
    id: play.newId(),
    personId,
    goal,
    from,
    daysSoFar: 0,
    weekDays,
    monthDays,
    secret: null,
  });
}

export function rollBond(roller: Reporter, { people }: World, dog: Dog, bond: Bond): void {
  const roll = (step: BondGoal) => roller.roll(3, `Time to ${step}`);
  bond.secret = { friend: roll('friend'), pack: roll('pack'), alpha: roll('alpha') };
  roller.log?.({
    text: `The dice set how long ${dog.name} will take to warm to ${people.get(bond.personId)?.name}.`,
    rule: 'bond-clocks',
    dogId: dog.id,
    audience: 'gm',
  });
}

/** Takes a person one step up, with `carried` days towards the next. A new alpha is the dog's master. */
export function climb(world: World, dog: Dog, bond: Bond, step: BondGoal, carried = 0): void {
  if (step === 'alpha') {
    const late = world.people.get(dog.masterId ?? 0);
    if (late?.dead) dog.clocks.push({ kind: 'late-master', id: bond.id, personId: late.id });
    stayKnown(world, dog, bond.personId);
    Object.assign(dog, { masterId: bond.personId, bought: false });
  } else Object.assign(bond, { from: step, daysSoFar: carried });
  setStanding(dog, bond.personId, step);
  if (step === bond.goal) removeClock(dog, bond);
}

/** Whether a bond that has made a new alpha took the dog from a dead master, and not by a sale or a gift. */
export const wasAdoption = (dog: Dog, bond: Bond): boolean =>
  dog.clocks.some(({ kind, id }) => kind === 'late-master' && id === bond.id);

/** Counts days together. Days past a proposal go on being counted, so that a late answer loses none. */
export function keepCompany(
  world: World,
  dog: Dog,
  bond: Bond,
  days: number,
  tell: (step: BondGoal, day: number) => void,
): void {
  let spent = 0;
  for (const step of stepsLeft(dog, bond)) {
    const toGo = daysToGo(dog, bond) ?? Infinity;
    const end = spent + Math.max(1, toGo);
    if (end <= days && (step !== 'pack' || toGo > 0)) tell(step, end - 1);
    if (end > days || step === 'pack') {
      bond.daysSoFar += days - spent;
      return;
    }
    climb(world, dog, bond, step);
    spent = end;
  }
}

/** Brings a bond into line with the sheet. Returns whether it has anything left to do. */
export function reviseBond(world: World, dog: Dog, bond: Bond): boolean {
  const isAnothers = dog.masterId !== bond.personId && isAlive(world, dog.masterId);
  if (bond.goal === 'alpha' && isAnothers) bond.goal = 'pack';
  if (!world.people.has(bond.personId) || !stepsLeft(dog, bond).length) return false;
  Object.assign(bond, { daysSoFar: daysTogether(dog, bond), from: standingOf(dog, bond.personId) });
  return true;
}
