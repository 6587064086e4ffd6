#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { SHELL_PORT } from '../identity';
import { openApp, openInBrowser } from './open';

const USAGE = `Usage:
  houndmaster [FILE.houndmaster]     open the app
  houndmaster --browser [--port N]   serve the app to a browser on this computer`;

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      browser: { type: 'boolean' },
      port: { type: 'string', default: String(SHELL_PORT) },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  return values.browser ? openInBrowser(Number(values.port)) : openApp(positionals, Number(values.port));
}

main().catch(({ message }: Error) => {
  console.error(`houndmaster: ${message}`);
  process.exitCode = 1;
});
