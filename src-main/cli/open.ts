import { refuse } from '@houndmaster/rules/refusal';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SHELL_HOST } from '../identity';
import { NO_DATA_FOLDER_STATUS } from '../node/usage';
import { APP_FOLDER, displayFlags, findElectron, hasDisplay, sandboxFlags } from './electron';
import { serveShell } from './shell-server';

/** Only for someone at a terminal: a script that starts the server has its own plans for it. */
function showInBrowser(url: string): void {
  if (!process.stdout.isTTY || !hasDisplay()) return;
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // If there is no opener, the address has been printed.
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

export async function openInBrowser(port: number): Promise<void> {
  const { url } = await serveShell(port).catch((error: NodeJS.ErrnoException) =>
    refuse(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. If Houndmaster is already running, it is at http://${SHELL_HOST}:${port}/`
        : error.message,
    ),
  );
  console.log(
    `Houndmaster is at ${url}\nOpen that in a browser. Campaigns are kept in that browser. Ctrl+C stops the server.`,
  );
  showInBrowser(url);
}

/** An Electron that fails sooner than this never showed a window, as when the system forbids its sandbox. */
const FALSE_START_MS = 3000;

/** Runs the desktop app to its end. Returns why not, if it cannot be run. */
async function runDesktop(files: string[]): Promise<string | undefined> {
  if (!hasDisplay()) return 'There is no display';
  const electron = findElectron();
  if (!electron) return 'Electron could not be downloaded';
  const started = Date.now();
  const child = spawn(electron, [...sandboxFlags(), ...displayFlags(), APP_FOLDER, ...files], {
    stdio: 'inherit',
  });
  const [code] = (await once(child, 'exit')) as [number | null];
  const failed = code !== 0 && code !== NO_DATA_FOLDER_STATUS;
  if (failed && Date.now() - started < FALSE_START_MS) return 'Electron stopped as it started';
  process.exitCode = code ?? 1;
  return undefined;
}

/** Opens the desktop app, or says why not and serves the browser shell. */
export async function openApp(files: string[], port: number): Promise<void> {
  const hindrance = await runDesktop(files);
  if (!hindrance) return;
  console.log(`${hindrance}, so the desktop app cannot run.`);
  if (files[0]) console.log(`To open ${files[0]}, drop it on the page.`);
  await openInBrowser(port);
}
