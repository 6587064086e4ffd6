import { groupedBy } from '../grouped';
import type { Job } from '../model/clock';
import type { Dog } from '../model/dog';
import { jobsOf } from './jobs';

export interface DogJob {
  dog: Dog;
  job: Job;
}

/** A worker's batches, oldest first, and the place of the one whose turn it is. */
interface Turn {
  batches: DogJob[][];
  place: number;
}

const batchOf = ({ batches, place }: Turn) => batches[place]?.[0]?.job.batch ?? Infinity;

/** The jobs that can be worked, in each worker's order. Finding those in hand costs nothing for the rest that wait. */
export class JobQueue {
  private readonly byWorker: Map<number, DogJob[][]>;

  constructor(dogs: readonly Dog[], canBeWorked: (item: DogJob) => boolean) {
    const all = dogs
      .flatMap((dog) => jobsOf(dog).map((job) => ({ dog, job })))
      .filter(canBeWorked)
      .sort((a, b) => a.job.batch - b.job.batch);
    this.byWorker = new Map(
      Array.from(
        groupedBy(all, ({ job }) => job.workerId),
        ([workerId, items]) => [workerId, [...groupedBy(items, ({ job }) => job.batch).values()]],
      ),
    );
  }

  get isEmpty(): boolean {
    return !this.byWorker.size;
  }

  /** A worker takes one batch at a time, and a dog one job. A batch whose dogs are all busy is passed over. */
  inHand(): DogJob[] {
    const turns = Array.from(this.byWorker.values(), (batches) => ({ batches, place: 0 }));
    turns.sort((a, b) => batchOf(a) - batchOf(b));
    const taken = new Map<Dog, DogJob>();
    for (const [index, { batches, place }] of turns.entries()) {
      const free = batches[place]?.filter(({ dog }) => !taken.has(dog)) ?? [];
      for (const item of free) taken.set(item.dog, item);
      if (free.length || !batches[place + 1]) continue;
      const next = { batches, place: place + 1 };
      const before = turns.findIndex((turn, at) => at > index && batchOf(turn) > batchOf(next));
      turns.splice(before < 0 ? turns.length : before, 0, next);
    }
    return [...taken.values()];
  }

  remove(item: DogJob): void {
    const batches = this.byWorker.get(item.job.workerId) ?? [];
    const place = batches.findIndex((batch) => batch.includes(item));
    const batch = batches[place] ?? [];
    batch.splice(batch.indexOf(item), 1);
    if (!batch.length) batches.splice(place, 1);
    if (!batches.length) this.byWorker.delete(item.job.workerId);
  }
}
