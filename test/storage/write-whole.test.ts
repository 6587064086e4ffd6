import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';

// A limit on a process's file size cuts a write short, just as a full disk does. Windows has no such limit.
test.skipIf(process.platform === 'win32')(
  'a write that is cut short fails, and leaves the good file alone',
  () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'houndmaster-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = path.join(folder, 'export.houndmaster');
    writeFileSync(file, 'good');
    const source = readFileSync(new URL('../../src-main/node/write-whole.ts', import.meta.url), 'utf8');
    const script = `${ts.transpile(source, { module: ts.ModuleKind.ESNext })}
    process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
    await writeWhole(${JSON.stringify(file)}, new Uint8Array(100_000)).catch(({ code }) => console.log(code));`;
    const { stdout } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 8; exec "$0" --input-type=module', process.execPath],
      {
        input: script,
        cwd: import.meta.dirname,
        encoding: 'utf8',
      },
    );
    expect(stdout.trim()).toBe('EFBIG');
    expect(readFileSync(file, 'utf8')).toBe('good');
    expect(readdirSync(folder)).toEqual(['export.houndmaster']);
  },
);
