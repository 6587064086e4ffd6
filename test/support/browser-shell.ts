import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { ROOT, Shell } from './shell';

export class BrowserShell extends Shell {
  kind = 'browser';
  context;
  server;
  url;

  async launch() {
    if (!this.server) {
      this.server = spawn(process.execPath, [
        path.join(ROOT, 'dist/main/cli.cjs'),
        '--browser',
        '--port',
        '0',
      ]);
      [this.url] = /http:\S+/.exec(String(await once(this.server.stdout, 'data')));
    }
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: process.env.CHROMIUM_PATH,
      viewport: { width: 1366, height: 768 },
    });
    // A fresh profile always refuses, which would put an alert over every test.
    await this.context.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = async () => true;
    });
    this.watch(this.context, this.url);
    [this.page] = this.context.pages();
    await this.page.goto(this.url);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  resize(width, height) {
    return this.page.setViewportSize({ width, height });
  }

  async pickFile(file, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), act()]);
    await chooser.setFiles(file);
  }

  async saveFile(name, act) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    const file = path.join(this.folder, name);
    await download.saveAs(file);
    return file;
  }

  /** The nearest that a browser comes to it: the back end is given no warning. */
  kill() {
    return this.quit();
  }

  quit() {
    return this.context.close();
  }

  async dispose() {
    await this.quit();
    this.server.kill();
  }
}
