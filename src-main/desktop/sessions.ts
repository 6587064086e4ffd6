import { app, protocol, session, type Session } from 'electron';
import path from 'node:path';
import { ORIGIN, SCHEME } from '../identity';
import { bundleFile } from '../node/page-policy';

const PAGES = path.join(__dirname, '../pages');
/** Chromium's number for that error. */
const FILE_NOT_FOUND = -6;

/** Must be called before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // Whatever slips past the request filter still finds no host.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  // With no network to talk to, a process for it would only cost memory and time.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.on('web-contents-created', (_, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
  app.on('session-created', (created) => {
    // The spellchecker would fetch dictionaries.
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
}

const prepared = new Set<string>();

/** A partition that serves the bundle and nothing else, and grants nothing. */
export function securedSession(partition: string): Session {
  const secured = session.fromPartition(partition, { cache: false });
  if (prepared.has(partition)) return secured;
  prepared.add(partition);
  secured.setPermissionRequestHandler((_, __, grant) => grant(false));
  secured.setPermissionCheckHandler(() => false);
  secured.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    (_, decide) => decide({ cancel: true }),
  );
  // Its successor, `handle`, streams each file through script in this process, which makes the launch a fifth slower.
  secured.protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const found = url.startsWith(`${ORIGIN}/`) ? bundleFile(PAGES, new URL(url).pathname) : undefined;
    respond(found ? { path: found.file, headers: found.headers } : { error: FILE_NOT_FOUND });
  });
  return secured;
}
