import { IDBFactory } from 'fake-indexeddb';
import { readCopy } from '../../src-main/storage/parts';
import { Backend, memoryFolder } from '../support/backend';
import { readWhole } from '../support/files';

/** A back end with the steps of keeping copies, and of losing things. */
export class Keeper extends Backend {
  /** A campaign with one dog, Rex, and its copies written. */
  static async saturday() {
    const keeper = new Keeper();
    await keeper.ask('campaign.create', { name: 'Saturday' });
    await keeper.addDog('Rex');
    return keeper;
  }

  async started() {
    return (await this.ask('app.start')).update;
  }

  async names() {
    return (await this.data()).dogs.map(({ name }) => name);
  }

  async addDog(name) {
    await this.run('dog.create', { name });
    await this.library.finishCopies();
  }

  /** Latest first. */
  async copies(reason, place?) {
    const { copies } = await this.ask('backups.list');
    return copies
      .filter((copy) => copy.reason === reason && (copy.place === 'second') === (place === 'second'))
      .sort((a, b) => b.revision - a.revision);
  }

  async contentsOf(copy) {
    return readWhole(await readCopy(this.folders[copy.place] ?? this.stick, copy));
  }

  async namesIn(copy) {
    return (await this.contentsOf(copy)).campaign.dogs.map(({ name }) => name);
  }

  async exported() {
    await this.ask('file.export', { format: 'houndmaster', secrets: true });
    return this.saved.pop().contents;
  }

  records() {
    return this.platform.store.read({ from: '', to: '\uffff' });
  }

  async overwrite(writes) {
    const [[, serial]] = (await this.records()).filter(([key]) => key === 'serial');
    await this.platform.store.commit({ serial: Number(serial) + 1, writes });
  }

  /** It is still good JSON afterwards, so only the checksum can tell. */
  damage({ place, file }) {
    const bytes = this.folders[place].files.get(file);
    bytes[Buffer.from(bytes).indexOf('Rex')] = 'T'.charCodeAt(0);
  }

  loseStore() {
    this.indexedDB = new IDBFactory();
    this.launch();
  }

  async useStick(stick = memoryFolder('stick')) {
    this.stick = stick;
    await this.ask('backups.setSecondFolder', 'pick');
    await this.library.finishCopies();
    return stick;
  }
}
