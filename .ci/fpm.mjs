#!/usr/bin/env node
// Stands in for fpm, for tests only: packs the deb that electron-builder describes, with dpkg-deb.
import { execFileSync } from 'node:child_process';
import { cpSync, chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

const text = { type: 'string' };
const named =
  'name version architecture maintainer vendor url license category description package after-install after-remove deb-compression deb-priority';

// An option that is not listed here fails the build, so none is dropped unseen.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(named.split(' ').map((name) => [name, text])),
    'input-type': { ...text, short: 's' },
    'output-type': { ...text, short: 't' },
    depends: { ...text, short: 'd', multiple: true },
    'deb-recommends': { ...text, multiple: true },
    force: { type: 'boolean' },
  },
});

const control = {
  Package: values.name,
  Version: values.version,
  Architecture: values.architecture,
  Maintainer: values.maintainer,
  Depends: values.depends.join(', '),
  Recommends: values['deb-recommends']?.join(', '),
  Section: values.category,
  Priority: values['deb-priority'],
  Homepage: values.url,
  Description: values.description,
};

const root = mkdtempSync(path.join(tmpdir(), 'houndmaster-deb-'));
try {
  chmodSync(root, 0o755);
  for (const [from, to] of positionals.map((pair) => pair.split('=')))
    cpSync(from, path.join(root, to), { recursive: true });
  mkdirSync(path.join(root, 'DEBIAN'));
  writeFileSync(
    path.join(root, 'DEBIAN/control'),
    Object.entries(control)
      .map(([field, value]) => (value ? `${field}: ${value}\n` : ''))
      .join(''),
  );
  for (const [script, option] of Object.entries({ postinst: 'after-install', postrm: 'after-remove' })) {
    cpSync(values[option], path.join(root, 'DEBIAN', script));
    chmodSync(path.join(root, 'DEBIAN', script), 0o755);
  }
  execFileSync('dpkg-deb', ['--root-owner-group', '-Zgzip', '-z1', '--build', root, values.package]);
} finally {
  rmSync(root, { recursive: true });
}
