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
    return this.play('scene.paste', { text, side }).ids;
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
