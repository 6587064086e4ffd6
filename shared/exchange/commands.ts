import { importRoster } from './roster-import';

export const exchangeCommands = { 'roster.import': importRoster };
