import { fastSchema } from '@houndmaster/rules/model/check-row';
import { checkConsistency } from '@houndmaster/rules/exchange/check-consistency';
import { excerptSchema, type CampaignFile } from '@houndmaster/rules/exchange/contents';
import { checkDogLimit } from '@houndmaster/rules/limits';
import { schemas, type CampaignData } from '@houndmaster/rules/model/campaign';
import { entrySchema, rollSchema, type Entry } from '@houndmaster/rules/model/journal';
import type { Portraits } from '@houndmaster/rules/model/portraits';
import { checked } from '@houndmaster/rules/model/problems';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { partNames, tableNames } from '@houndmaster/rules/model/vocabulary';
import { refuse } from '@houndmaster/rules/refusal';
import { checkRuleset } from '@houndmaster/rules/ruleset/validation';
import { z } from 'zod';
import { damagedAt } from './damaged-at';
import { migrated, refuseIfNewer } from './format';
import { portraitsOf } from './portraits';
import { actionsIn, packJournal, packRuns, pagesIn, type Run } from './runs';
import { readableFoes } from './saved-foes';
import { parsePiece, splitFile } from './split-file';
import type { UncheckedFile } from './unchecked-file';

/** A campaign file in memory. Its journal stays packed as JSON, since it may be very long. */
export type PackedFile = Omit<CampaignFile, 'journal'> & {
  runs: Run[];
  foes?: StatBlock[];
  portraits?: Portraits;
};

export const packed = ({ journal, ...file }: CampaignFile): PackedFile => ({
  ...file,
  runs: packJournal(journal),
});

/** The file with those of its journal lines that are wanted, and without the saved foes and the portraits. */
export function unpacked(
  { runs, foes, portraits, ...file }: PackedFile,
  isWanted: (entry: Entry) => unknown,
): CampaignFile {
  const journal: Entry[][] = [];
  for (const page of pagesIn(runs)) {
    const lines = page.filter(isWanted);
    if (lines.length) journal.push(lines);
  }
  return { ...file, journal };
}

const envelope = z.looseObject({ format: z.literal('houndmaster'), version: z.int().positive() });

/** A list is checked an item at a time, so that a million bad items are refused at the first. */
function checkedList<Schema extends z.ZodType>(
  schema: Schema,
  list: unknown,
  ...path: PropertyKey[]
): z.output<Schema>[] {
  if (!Array.isArray(list)) return refuse(`${damagedAt(path)}: a list is needed.`);
  return list.map((item, index) => checked(schema, item, (rest) => damagedAt([...path, index, ...rest])));
}

const partsSchema = z.looseObject(Object.fromEntries(partNames.map((part) => [part, schemas[part]])));

function checkedCampaign(campaign: unknown): CampaignData {
  const given = checked(partsSchema, campaign, (path) => damagedAt(['campaign', ...path]));
  if (Array.isArray(given.dogs)) checkDogLimit(given.dogs.length);
  const data = Object.fromEntries([
    ...partNames.map((part) => [part, given[part]]),
    ...tableNames.map((table) => [table, checkedList(fastSchema(table), given[table], 'campaign', table)]),
  ]) as CampaignData;
  checkRuleset(data.ruleset);
  checkConsistency({ campaign: data });
  return data;
}

const MANY_ROLLS = 1000;

function* checkedPages(journal: UncheckedFile['journal']): Generator<string> {
  let page = 0;
  for (const lines of journal()) {
    for (const [index, line] of lines.entries()) {
      const rolls = (line as Partial<Entry> | null)?.rolls;
      if (rolls && rolls.length > MANY_ROLLS) checkedList(rollSchema, rolls, 'journal', page, index, 'rolls');
    }
    yield JSON.stringify(checkedList(entrySchema, lines, 'journal', page++));
  }
}

/** The one way in for a campaign, from a file, a copy or an older store. It is brought up to date, and checked whole. */
export function checkedFile(file: UncheckedFile, version: number): PackedFile {
  const current = migrated(file, version);
  const campaign = checkedCampaign(current.campaign);
  const excerpt = checked(excerptSchema, current.excerpt, (path) => damagedAt(['excerpt', ...path]));
  const runs = packRuns(checkedPages(current.journal));
  campaign.counters.journalPages = actionsIn(runs);
  return {
    campaign,
    runs,
    portraits: portraitsOf(campaign.dogs, current.portraits),
    ...(excerpt && { excerpt }),
  };
}

/** `bytes` are UTF-8. */
export function readCampaignFile(bytes: Uint8Array): PackedFile {
  const { rest, pages } = splitFile(bytes);
  const file =
    envelope.safeParse(parsePiece(rest)).data ?? refuse('This is not a Houndmaster campaign file.');
  refuseIfNewer(file.version, 'This file');
  if (file.parts || file.dogParts || file.portraitParts)
    refuse(
      'This recovery copy keeps its portraits, its dogs or most of its journal in other files of its folder. Restore it on the Backups screen.',
    );
  if (!Array.isArray(file.journal)) refuse(`${damagedAt(['journal'])}: a list is needed.`);
  function* journal() {
    for (const page of pages()) {
      const lines = parsePiece(page);
      yield Array.isArray(lines)
        ? lines
        : refuse(`${damagedAt(['journal'])}: each action needs a list of lines.`);
    }
  }
  const { campaign, excerpt, portraits } = file;
  const read = checkedFile({ campaign, excerpt, portraits, journal }, file.version);
  return file.foes ? { ...read, foes: readableFoes(file.foes) } : read;
}
