import { formatDate } from '@houndmaster/rules/dates/dates';
import type { CampaignFile } from '@houndmaster/rules/exchange/contents';
import { checkFileSize, limits } from '@houndmaster/rules/limits';
import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { Portraits } from '@houndmaster/rules/model/portraits';
import type { StatBlock } from '@houndmaster/rules/model/stat-block';
import { bytesOf, joinBytes, textOf, totalLength } from './bytes';
import { formatVersion } from './format';
import { portraitsField, portraitsOf } from './portraits';
import { packJournal, withCommas } from './runs';
import { foesField } from './saved-foes';

/** What a list of copies shows of a campaign. It is on a file's first line, so that the rest need not be read. */
export interface About {
  name: string;
  date: string;
  dogs: number;
}

export const aboutOf = ({ info, calendar }: Pick<Campaign, 'info' | 'calendar'>, dogs: number): About => ({
  name: info.name,
  date: formatDate(calendar, info.day),
  dogs,
});

export interface FileToWrite {
  version?: number;
  about: About;
  excerpt?: CampaignFile['excerpt'];
  /** For a recovery copy: the files of its folder that hold the journal before `journal`. */
  parts?: string[];
  /** For a recovery copy of a big kennel: the files of its folder that hold its dogs. */
  dogParts?: string[];
  /** For a recovery copy: the files of its folder that hold its portraits. */
  portraitParts?: string[];
  portraits?: Portraits;
  /** The GM's saved foes, which are secret. */
  foes?: StatBlock[];
  /** JSON that is already written, since the store holds it so. */
  campaignJson: string;
  journal: Uint8Array[];
}

/** The file is three lines of one JSON object: the heading, the campaign after any portraits and saved foes, and the journal. */
export function campaignFileBytes({
  version = formatVersion(),
  foes = [],
  portraits = {},
  campaignJson,
  journal,
  ...heading
}: FileToWrite): Uint8Array {
  const first = JSON.stringify({ format: 'houndmaster', version, ...heading }).slice(0, -1);
  const pieces = [
    bytesOf(`${first},\n`),
    portraitsField(portraits),
    foesField(foes),
    bytesOf(`"campaign":${campaignJson},"journal":[\n`),
    ...withCommas(journal),
    bytesOf(']}\n'),
  ];
  checkFileSize('The campaign’s file', totalLength(pieces), limits.campaignFileBytes);
  return joinBytes(pieces);
}

/** A player's copy, or a file of chosen dogs. It gets the portraits of its own dogs alone. */
export const excerptBytes = (
  { excerpt, campaign, journal }: CampaignFile,
  portraits?: Portraits,
): Uint8Array =>
  campaignFileBytes({
    about: aboutOf(campaign, campaign.dogs.length),
    excerpt,
    portraits: portraitsOf(campaign.dogs, portraits),
    campaignJson: JSON.stringify(campaign),
    journal: packJournal(journal).map(({ json }) => json),
  });

const NEW_LINE = 10;
/** A stored campaign begins with its dogs. */
const BEFORE_DOGS = '"campaign":{"dogs":[';

export type Heading = Partial<
  Pick<FileToWrite, 'version' | 'about' | 'parts' | 'dogParts' | 'portraitParts'>
>;

/** The first line of a file that the app wrote. Format 1 has no such line. */
export function headingOf(start: Uint8Array): Heading {
  const end = start.indexOf(NEW_LINE);
  return textOf(start.subarray(end - 1, end)) === ','
    ? (JSON.parse(`${textOf(start.subarray(0, end - 1))}}`) as Heading)
    : {};
}

/** A recovery copy as an ordinary file, given what its parts hold. */
export function withParts(
  copy: Uint8Array,
  { journal, dogs, portraits }: { journal: Uint8Array[]; dogs: Uint8Array[]; portraits: Portraits },
): Uint8Array {
  const { parts, dogParts, portraitParts, ...heading } = headingOf(copy);
  const first = copy.indexOf(NEW_LINE);
  const second = copy.indexOf(NEW_LINE, first + 1);
  const middle = textOf(copy.subarray(first + 1, second + 1));
  const dogsAt = middle.indexOf(BEFORE_DOGS) + BEFORE_DOGS.length;
  const rest = copy.subarray(second + 1);
  const hasMore = textOf(rest.subarray(0, 1)) !== ']';
  const pieces = [
    bytesOf(`${JSON.stringify(heading).slice(0, -1)},\n`),
    portraitsField(portraits),
    bytesOf(middle.slice(0, dogsAt)),
    ...withCommas(dogs),
    bytesOf(middle.slice(dogsAt)),
    ...(hasMore ? withCommas([...journal, rest]) : [...withCommas(journal), rest]),
  ];
  checkFileSize('The campaign’s file', totalLength(pieces), limits.campaignFileBytes);
  return joinBytes(pieces);
}
