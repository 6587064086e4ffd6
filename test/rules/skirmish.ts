import { readFoes } from '@houndmaster/rules/foes/read-foes';
import { stockFoes } from '@houndmaster/rules/foes/stock';
import { dueIn } from '@houndmaster/rules/encounter/due';
import { pluralName } from '@houndmaster/rules/encounter/band-names';
import { findPreset } from '@houndmaster/rules/ruleset/effect-list';
import { muster } from '@houndmaster/rules/encounter/muster';
import { allOrderGroups } from '@houndmaster/rules/encounter/order-groups';
import { Table } from '../support/table';

/** A table with one scene on it. Commands take the scene's id without being told. */
export class Skirmish extends Table {
  sceneId = this.run('scene.create', {}).id;

  get scene() {
    return this.campaign.scenes.get(this.sceneId);
  }

  get fight() {
    return muster(this.campaign, this.scene);
  }

  get said() {
    return this.entries.map(({ text }) => text);
  }

  /** With `faces`, the command must ask for exactly those dice. */
  play(name, input = {}, faces?, options?) {
    const whole = { sceneId: this.sceneId, ...input };
    return faces ? this.roll(name, whole, faces, options) : this.run(name, whole, options);
  }

  joinPerson(fields, side = 'party') {
    return this.join(this.addPerson(fields), side);
  }

  joinDog(spec, side = 'party') {
    return this.join(this.addDog(spec), side);
  }

  paste(text, side = 'foes') {
    return this.play('scene.addBands', { bands: readFoes(text), side }).ids;
  }

  addBand({ side = 'foes', ...band }) {
    return this.play('scene.addBands', { side, bands: [band] });
  }

  /** Stock foes, by the name of one. */
  stock(name, count = 1, fields = {}) {
    return this.addBand({
      ...stockFoes.find((foe) => foe.name === name),
      name: count > 1 ? pluralName(name) : name,
      count,
      ...fields,
    }).ids;
  }

  cast(name, ids, faces?, level = 1) {
    return this.play('effect.add', { ids, level, preset: findPreset(this.campaign.ruleset, name) }, faces);
  }

  effectsOf(id) {
    return this.fighter(id).effects.map(({ name }) => name);
  }

  get due() {
    const { fight } = this;
    return dueIn(fight, allOrderGroups(fight));
  }

  mark(id, state, on = true) {
    this.play('creature.setState', { ids: [id], state, on });
  }

  fighter(id) {
    return this.fight.byId.get(id);
  }

  groupOf(dogId) {
    return allOrderGroups(this.fight).find(({ dogs }) => dogs.some(({ id }) => id === dogId));
  }

  /** Sets something up outside any command. */
  alter(table, id, fields) {
    Object.assign(this.campaign[table].get(id), fields);
  }

  private join(id, side) {
    this.play('scene.enlist', { ids: [id], side });
    return id;
  }
}
