import { chromium, expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { sandboxFlags } from './desktop';

/** Starts an Electron app with nothing attached to it, as a packaged build must be and a timed one should be. */
export function spawnApp(program, args, env = {}) {
  const child = spawn(program, [...sandboxFlags, '--remote-debugging-port=0', ...args], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'exit');
  let said = '';
  child.stderr.on('data', (text) => (said += text));

  return {
    pid: child.pid,

    /** Its exit code or the signal that ended it, and null while it runs. */
    ending: () => child.exitCode ?? child.signalCode,

    async connect(pageName) {
      await expect.poll(() => said).toMatch(/ws:\S+\s/);
      const [context] = (
        await chromium.connectOverCDP(/ws:\S+/.exec(said)[0], { noDefaults: true })
      ).contexts();
      const find = () => context.pages().find((page) => page.url().endsWith(pageName));
      await expect.poll(find).toBeTruthy();
      return find();
    },

    async stop(signal = 'SIGKILL') {
      if (child.exitCode === null && !child.signalCode)
        process.kill(signal === 'SIGKILL' ? -child.pid : child.pid, signal);
      await exited;
    },
  };
}
