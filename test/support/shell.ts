import { expect } from '@playwright/test';
import path from 'node:path';

export const ROOT = path.join(import.meta.dirname, '../..');

/** What a test can do in either shell. */
export class Shell {
  page;
  faults = [];

  /** `folder` is scratch space, and holds the profile. */
  constructor(readonly folder) {}

  get profile() {
    return path.join(this.folder, 'profile');
  }

  protected watch(context, origin) {
    context.setDefaultTimeout(15_000);
    context.on('weberror', (error) => this.faults.push(`Page error: ${error.error().stack}`));
    context.on(
      'console',
      (message) => message.type() === 'error' && this.faults.push(`Console error: ${message.text()}`),
    );
    context.on('request', (request) => {
      if (![origin, 'blob:', 'data:'].some((start) => request.url().startsWith(start)))
        this.faults.push(`Network request: ${request.url()}`);
    });
  }

  async openSample() {
    await this.page.getByRole('button', { name: 'Open the sample campaign' }).click();
    await expect(this.page.getByRole('heading', { name: 'Kennel', exact: true })).toBeVisible();
  }

  async startEmpty() {
    await this.page.getByRole('button', { name: 'Start an empty campaign' }).click();
    await expect(this.page.getByText('The kennel is empty')).toBeVisible();
  }

  async go(screen) {
    await this.page.getByRole('navigation').getByRole('button', { name: screen }).click();
    await expect(this.page.getByRole('heading', { level: 1, name: screen })).toBeVisible();
  }

  /** Straight to the back end, to set a scene or to see what is stored. */
  async ask(name, input?) {
    const reply = await this.page.evaluate(
      ([name, input]) => window.houndmaster.request(name, input),
      [name, input],
    );
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  async run(name, input) {
    return (await this.ask('play.run', { name, input, force: true })).result;
  }

  async data() {
    return JSON.parse((await this.ask('app.start')).update.opened);
  }
}
