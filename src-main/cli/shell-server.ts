import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { SHELL_HOST } from '../identity';
import { bundleFile } from '../node/page-policy';

const PAGES = path.join(__dirname, '../pages');
const SHELL_SCRIPT = '<script type="module" src="/shell/page.js"></script>';

/** Serves the bundle on loopback, and nothing else: campaigns stay in the browser. */
export async function serveShell(port: number): Promise<{ server: Server; url: string }> {
  const host = () => `${SHELL_HOST}:${(server.address() as AddressInfo).port}`;
  const server: Server = createServer(async (request, response) => {
    // Another host name would be another origin, with an empty store.
    if (request.headers.host !== host())
      return void response.writeHead(302, { location: `http://${host()}/` }).end();
    const found = request.method === 'GET' ? bundleFile(PAGES, request.url?.split('?')[0] ?? '') : undefined;
    const body = found && (await readFile(found.file).catch(() => undefined));
    if (!body) return void response.writeHead(404).end('Not found');
    const isApp = path.basename(found.file) === 'index.html';
    response
      .writeHead(200, found.headers)
      .end(isApp ? body.toString().replace('<script', `${SHELL_SCRIPT}<script`) : body);
  });
  await once(server.listen(port, SHELL_HOST), 'listening');
  return { server, url: `http://${host()}/` };
}
