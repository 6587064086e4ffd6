import { handlerLimit, handles, teamsByDog } from '../kennel/handlers';
import { isAlive } from '../kennel/people';
import type { Campaign } from '../model/campaign';
import type { Job } from '../model/clock';
import type { Dog } from '../model/dog';
import type { Id } from '../model/fields';
import type { Person } from '../model/person';
import { roleNames, type HandledRole, type Role } from '../model/vocabulary';
import { personName } from '../play/state';
import { dogsWorth } from '../kennel/beasts';

/** What a month's work is for. */
export type Aim =
  { kind: 'owner'; personId: Id } | { kind: 'place'; placeId: Id } | { kind: 'role'; role: HandledRole };

export const jobsOf = (dog: Dog): Job[] => dog.clocks.filter((clock) => 'workerId' in clock);

const targetOf = (aim: Aim) =>
  aim.kind === 'owner' ? aim.personId : aim.kind === 'place' ? aim.placeId : aim.role;

const isSameAim = (a: Aim, b: Aim): boolean => targetOf(a) === targetOf(b);

export function isAchieved(dog: Dog, aim: Aim): boolean {
  if (aim.kind === 'role') return dog.role === aim.role;
  return aim.kind === 'owner' ? dog.ownerIds.includes(aim.personId) : dog.placeIds.includes(aim.placeId);
}

/** The name of the person, place or role: empty if it has been removed. */
export function aimName(campaign: Campaign, aim: Aim): string {
  if (aim.kind === 'role') return roleNames[aim.role];
  return aim.kind === 'owner'
    ? personName(campaign, aim.personId)
    : (campaign.places.get(aim.placeId)?.name ?? '');
}

export const roleWorked = (dog: Dog, aim: Aim): Role => (aim.kind === 'role' ? aim.role : dog.role);

export const canWork = (worker: Person, dog: Dog, aim: Aim): boolean =>
  worker.animalTraining || (!dog.beast && handles(worker, roleWorked(dog, aim)));

/** The dogs that one worker takes in a month. */
function monthlyLimit(worker: Person, role: Role, { ruleset }: Campaign): number {
  const limit = handles(worker, role)
    ? handlerLimit({ ...worker, role }, ruleset)
    : ruleset.roles[role].dogsPerHandler;
  return Math.max(1, limit);
}

export interface Batch {
  worker: Person;
  dogs: Dog[];
}

/**
 * Shares out the dogs that need the work: one team at a time, within the worker's limit.
 * With no `workerId`, each team's own handler does it, and `unstaffed` are the dogs that have none.
 */
export function batchesFor(campaign: Campaign, dogs: readonly Dog[], aim: Aim, workerId: Id | null) {
  const teams = teamsByDog(campaign.teams);
  const filling = new Map<string, Batch>();
  const batches: Batch[] = [];
  const unstaffed: Dog[] = [];
  for (const dog of dogs) {
    if (isAchieved(dog, aim) || jobsOf(dog).some((job) => isSameAim(job, aim))) continue;
    const team = teams.get(dog.id);
    const worker = campaign.people.get(workerId ?? team?.handlerId ?? 0);
    if (!worker || worker.dead) {
      unstaffed.push(dog);
      continue;
    }
    const role = roleWorked(dog, aim);
    const key = `${worker.id} ${dogsWorth(dog)} ${aim.kind === 'role' ? role : (team?.id ?? role)}`;
    let batch = filling.get(key);
    if (!batch || (batch.dogs.length + 1) * dogsWorth(dog) > monthlyLimit(worker, role, campaign)) {
      batch = { worker, dogs: [] };
      filling.set(key, batch);
      batches.push(batch);
    }
    batch.dogs.push(dog);
  }
  return { batches, unstaffed };
}

/** Workers go side by side, so the work lasts as long as the busiest one's share. */
export function monthsFor(batches: readonly Batch[]): number {
  const shares = new Map<Person, number>();
  for (const { worker, dogs } of batches)
    shares.set(worker, (shares.get(worker) ?? 0) + dogsWorth(dogs[0] ?? {}));
  return Math.max(0, ...shares.values());
}

export const isStaffed = (campaign: Pick<Campaign, 'people'>, job: Job): boolean =>
  isAlive(campaign, job.workerId) && (job.kind !== 'owner' || isAlive(campaign, job.personId));
