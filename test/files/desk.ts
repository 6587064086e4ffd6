import { Backend } from '../support/backend';
import { fileOf } from './rosters';

/** A back end with the steps of importing and exporting. */
export class Desk extends Backend {
  static async with(request, input?) {
    const desk = new Desk();
    await desk.ask(request, input);
    return desk;
  }

  static empty = (name = 'Hommlet') => Desk.with('campaign.create', { name });
  static sample = () => Desk.with('campaign.createSample');

  preview(contents, name?) {
    return this.ask('file.read', fileOf(contents, name));
  }

  async importRoster(contents, options = {}) {
    return this.ask('file.importRoster', { ticket: (await this.preview(contents)).ticket, ...options });
  }

  async importCampaign(contents) {
    return this.ask('file.importCampaign', (await this.preview(contents, 'a.houndmaster')).ticket);
  }

  /** Settles every clash one way, or each in its usual way. */
  async merge(contents, choice?) {
    const { ticket, merge } = await this.preview(contents, 'a.houndmaster');
    return this.ask('file.merge', {
      ticket,
      choices: choice ? merge.clashes.map(({ id }) => [id, choice]) : [],
    });
  }

  async export({ format = 'houndmaster', secrets = true, ids = undefined } = {}) {
    await this.ask('file.export', { format, secrets, ids });
    return this.saved.at(-1).contents;
  }

  async dog(name) {
    return (await this.data()).dogs.find((dog) => dog.name === name);
  }

  async journal() {
    return jsonOf(await this.export()).journal;
  }
}

export const textOf = (bytes) => new TextDecoder().decode(bytes);
export const jsonOf = (bytes) => JSON.parse(textOf(bytes));
