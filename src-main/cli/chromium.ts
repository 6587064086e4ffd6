// Prints with an installed Chromium, Chrome or Edge, headless, over the DevTools protocol on a pipe.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { SHELL_HOST } from '../identity';
import type { PrintPage } from '../platform/printer';
import { onPath, sandboxFlags } from './electron';
import { serveShell } from './shell-server';

/** CHROMIUM_PATH, if it is set, is the only place that is looked in. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
  if (CHROMIUM_PATH) return existsSync(CHROMIUM_PATH) ? CHROMIUM_PATH : undefined;
  const onWindows = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder) =>
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map(
      (file) => folder && path.join(folder, file),
    ),
  );
  return [
    ...['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'].map(
      onPath,
    ),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...onWindows,
  ].find((file) => file && existsSync(file));
}

const FLAGS = [
  '--headless',
  '--remote-debugging-pipe',
  '--disable-gpu',
  '--no-first-run',
  '--disable-extensions',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--password-store=basic',
  '--use-mock-keychain',
  `--host-resolver-rules=MAP * ^NOTFOUND, EXCLUDE ${SHELL_HOST}`,
];

interface Message {
  id?: number;
  method?: string;
  result?: unknown;
  error?: { message: string };
}

function launch(binary: string, profile: string) {
  const child = spawn(
    binary,
    [...FLAGS, ...sandboxFlags(), `--user-data-dir=${profile}`, '--no-startup-window'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    },
  );
  const [input, output] = child.stdio.slice(3) as [Writable, Readable];
  const waiting = new Map<number | string | undefined, (message: Message) => void>();
  const exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  const crashed = new Promise((resolve) => waiting.set('Inspector.targetCrashed', resolve));
  const stopped = Promise.race([exited, crashed]).then((): Message => ({
    error: { message: `${binary} stopped before it had printed.` },
  }));
  let [lastId, unread] = [0, ''];

  for (const pipe of [input, output]) pipe.on('error', () => {});
  output.setEncoding('utf8').on('data', (chunk: string) => {
    const [first, ...rest] = chunk.split('\0');
    const texts = [unread + first, ...rest];
    unread = texts.pop() as string;
    for (const message of texts.map((text) => JSON.parse(text) as Message)) {
      waiting.get(message.id ?? message.method)?.(message);
      waiting.delete(message.id);
    }
  });

  /** The reply with this id, or the next event of this name. */
  async function next<Result>(key: number | string): Promise<Result> {
    const { result, error } = await Promise.race([
      stopped,
      new Promise<Message>((resolve) => waiting.set(key, resolve)),
    ]);
    if (error) throw new Error(error.message);
    return result as Result;
  }

  function send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    input.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    return next(lastId);
  }

  /** Chromium quits when its pipe closes. */
  async function close(): Promise<void> {
    input.end();
    await exited;
  }

  return { send, close };
}

async function openPage({ send }: ReturnType<typeof launch>, url: string): Promise<PrintPage> {
  const target = await send<object>('Target.createTarget', { url: 'about:blank' });
  const { sessionId } = await send<{ sessionId: string }>('Target.attachToTarget', {
    ...target,
    flatten: true,
  });
  await send('Page.enable', {}, sessionId);
  await send('Page.navigate', { url }, sessionId);
  const evaluate = async (expression: string) => {
    const { result, exceptionDetails } = await send<{
      result: { value?: unknown; description?: string };
      exceptionDetails?: object;
    }>('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }, sessionId);
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  };
  await evaluate(`document.readyState === 'complete' || new Promise((loaded) => (onload = () => loaded()))`);
  return {
    evaluate,
    async pdf() {
      const options = { preferCSSPageSize: true, generateTaggedPDF: false };
      return Buffer.from(
        (await send<{ data: string }>('Page.printToPDF', options, sessionId)).data,
        'base64',
      );
    },
  };
}

export async function withChromium(
  binary: string,
  profile: string,
  work: (page: Promise<PrintPage>) => Promise<void>,
): Promise<void> {
  const { server, url } = await serveShell(0);
  const chromium = launch(binary, profile);
  try {
    await work(openPage(chromium, `${url}print.html`));
  } finally {
    await chromium.close();
    server.close();
  }
}
