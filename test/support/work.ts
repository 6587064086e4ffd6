import { fieldOf } from '@houndmaster/rules/work/field';
import { Table } from './table';

/** Hild, her dogs, and a scene of a kind. Each of `dogs` is what `addDog` takes. */
export class WorkTable extends Table {
  sceneId;
  hild;

  constructor(kind, dogs, settings = {}, seed = 1) {
    super({ seed });
    this.hild = this.addPerson({ handles: ['bloodhound', 'hunting', 'sled'] });
    for (const dog of dogs) this.addDog({ masterId: this.hild, ...dog });
    this.sceneId = this.run('scene.create', { kind }).id;
    this.set(settings);
  }

  get scene() {
    return this.campaign.scenes.get(this.sceneId);
  }

  get work() {
    return this.scene.work;
  }

  get field() {
    return fieldOf(this.campaign, this.scene, this.work);
  }

  get texts() {
    return this.entries.map(({ text }) => text);
  }

  set(settings) {
    this.run('work.edit', { sceneId: this.sceneId, ...settings });
  }

  /** Plays a step with exactly these dice. */
  next(...faces) {
    this.roll('work.next', { sceneId: this.sceneId }, faces);
  }

  act(name, input = {}) {
    return this.run(name, { sceneId: this.sceneId, ...input });
  }

  addFoes(band = { name: 'bandits', count: 2 }) {
    this.act('scene.addBands', { side: 'foes', bands: [{ eachHp: 4, ...band }] });
  }
}

export const bloodhound = (intelligence = 8, more = {}) => ({
  name: 'Vesper',
  role: 'bloodhound',
  skills: [{ skillId: 'tracking' }],
  traits: { intelligence },
  ...more,
});

export const legs = (...grounds) => grounds.map((ground) => ({ ground, hours: 1 }));
