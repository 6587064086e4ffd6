#!/usr/bin/env node
import { refuse } from '@houndmaster/rules/refusal';
import { parseArgs } from 'node:util';
import { SHELL_PORT } from '../identity';
import { cardOptions, complain, USAGE } from '../node/usage';
import { printCards } from './cards';
import { openApp, openInBrowser } from './open';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...cardOptions,
      browser: { type: 'boolean' },
      port: { type: 'string', default: String(SHELL_PORT) },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (values.cards !== undefined) {
    if (positionals.length) refuse(`--cards prints one file, but ${positionals[0]} was named too.`);
    return printCards(process.argv.slice(2));
  }
  const stray = Object.keys(cardOptions).find((name) => name in values);
  if (stray) refuse(`--${stray} goes with --cards FILE.`);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    refuse('--port takes a number from 0 to 65535.');
  return values.browser ? openInBrowser(Number(values.port)) : openApp(positionals, Number(values.port));
}

main().catch((error: Error) => {
  complain(error);
  process.exitCode = 1;
});
