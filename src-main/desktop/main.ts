import { webcrypto } from 'node:crypto';
import { asksForCards } from '../node/usage';
import { runCardsCommand } from './cards-command';
import { runGmApp } from './gm-app';
import { leaveUnpackFolder } from './portable';
import { lockDown } from './sessions';

// Node 18, in the oldest Electron that is tested, has no such global.
globalThis.crypto ??= webcrypto as Crypto;

leaveUnpackFolder();
lockDown();
void (asksForCards(process.argv) ? runCardsCommand() : runGmApp());
