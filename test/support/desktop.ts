import { _electron, expect } from '@playwright/test';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { ROOT, Shell } from './shell';

export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export class Desktop extends Shell {
  kind = 'desktop';
  electron;

  get args() {
    return [...sandboxFlags, `--user-data-dir=${this.profile}`, ROOT];
  }

  async launch(...more) {
    this.electron = await _electron.launch({ args: [...this.args, ...more], colorScheme: null });
    this.watch(this.electron.context(), 'houndmaster://app/');
    this.page = await this.window('index.html');
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  /** The first window may be the storage page, so windows are picked by their page. */
  async window(page) {
    const find = () => this.electron.windows().find((window) => window.url().endsWith(page));
    await expect.poll(find, { intervals: [20] }).toBeTruthy();
    return find();
  }

  async resize(width, height) {
    const window = await this.electron.browserWindow(this.page);
    await window.evaluate((window, [width, height]) => window.setContentSize(width, height), [width, height]);
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width);
  }

  /** Answers the open dialog that `act` brings up. */
  async pickFile(file, act) {
    await this.electron.evaluate(
      ({ dialog }, file) => (dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })),
      file,
    );
    await act();
  }

  /** Answers the save dialog that `act` brings up, and returns the file once it is written. */
  async saveFile(name, act) {
    const file = path.join(this.folder, name);
    await this.electron.evaluate(
      ({ dialog }, file) => (dialog.showSaveDialog = async () => ({ canceled: false, filePath: file })),
      file,
    );
    await act();
    await expect.poll(() => existsSync(file), { timeout: 60_000 }).toBe(true);
    return file;
  }

  processIds() {
    return this.electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  }

  /** SIGKILL for every process at once, as when the battery dies. */
  async kill(pids?) {
    const child = this.electron.process();
    const exited = once(child, 'exit');
    this.electron.context().removeAllListeners();
    for (const pid of process.platform === 'win32' ? (pids ?? (await this.processIds())) : [-child.pid])
      process.kill(pid, 'SIGKILL');
    await exited;
    this.electron = undefined;
  }

  async quit() {
    await this.electron?.close();
    this.electron = undefined;
  }

  dispose() {
    return this.quit();
  }
}
