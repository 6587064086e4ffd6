import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sandboxFlags } from '../support/desktop';
import { playMainJob } from '../support/main-job';
import { ROOT, Shell } from '../support/shell';
import { spawnApp } from '../support/spawned';

const [OFF, ON] = ['0', '1'].map((state) => state.charCodeAt(0));

/** A packaged build lets no test into its main process, so its dialogs are out of reach. */
class Packaged extends Shell {
  program;
  running;

  async launch() {
    this.running = spawnApp(this.program, [], { XDG_CONFIG_HOME: this.profile });
    this.page = await this.running.connect('index.html');
    this.watch(this.page.context(), 'houndmaster://app/');
  }

  start(...args) {
    execFileSync(this.program, [...sandboxFlags, ...args], {
      stdio: 'ignore',
      env: { ...process.env, XDG_CONFIG_HOME: this.profile },
    });
  }

  /** As when the file is opened from the desktop. */
  async pickFile(file) {
    this.start(file);
  }

  async saveCards() {
    await this.ask('backups.make');
    const backups = path.join(this.profile, 'Houndmaster/backups');
    const cards = path.join(this.folder, 'cards.pdf');
    this.start(
      '--cards',
      path.join(
        backups,
        readdirSync(backups).find((file) => file.includes('.manual.')),
      ),
      '--out',
      cards,
    );
    return cards;
  }

  kill() {
    return this.running.stop();
  }
}

const built = (ending) =>
  path.join(
    ROOT,
    'release',
    readdirSync(path.join(ROOT, 'release')).find((file) => file.endsWith(ending)),
  );

/** Each unpacks into a folder, and returns where the program is. */
const packages = {
  'tar.gz'(folder) {
    execFileSync('tar', ['-xzf', built('.tar.gz'), '--strip-components=1', '-C', folder]);
    return path.join(folder, 'houndmaster');
  },
  deb(folder) {
    execFileSync('dpkg-deb', ['--extract', built('.deb'), folder]);
    return path.join(folder, 'opt/Houndmaster/houndmaster');
  },
};

for (const [name, unpack] of Object.entries(packages)) {
  test(`the ${name}, unpacked outside the checkout, has its fuses set and runs the main job`, async () => {
    const app = new Packaged(mkdtempSync(path.join(tmpdir(), 'houndmaster-package-')));
    app.program = unpack(app.folder);
    expect(await getCurrentFuseWire(app.program)).toMatchObject({
      [FuseV1Options.RunAsNode]: OFF,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
      [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
      [FuseV1Options.OnlyLoadAppFromAsar]: ON,
    });
    await app.launch();
    try {
      await playMainJob(app, () => app.saveCards());
    } finally {
      await app.kill();
      rmSync(app.folder, { recursive: true, maxRetries: 5 });
    }
    expect(app.faults).toEqual([]);
  });
}

test('the deb names no address, and its launcher keeps the sandbox and asks for X11', () => {
  const folder = test.info().outputPath('deb');
  execFileSync('dpkg-deb', ['--raw-extract', built('.deb'), folder]);
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  expect(read('DEBIAN/control')).not.toMatch(/https?:|@/);
  expect(read('usr/share/applications/houndmaster.desktop')).toMatch(
    /^Exec=\S+houndmaster"? "?--ozone-platform=x11"? %U$/m,
  );
  // Ubuntu 24.04 allows the sandbox its user namespaces only under a profile.
  expect(read('opt/Houndmaster/resources/apparmor-profile')).toContain('userns');
  expect(read('DEBIAN/postinst')).toContain('apparmor-profile');
  rmSync(folder, { recursive: true });
});
