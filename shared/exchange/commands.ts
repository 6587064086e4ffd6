import { mergeFile } from './merge';
import { importRoster } from './roster-import';

export const exchangeCommands = { 'roster.import': importRoster, 'campaign.merge': mergeFile };
