import { unusedName } from '../campaign/shelf';
import { refuse } from '@houndmaster/rules/refusal';
import { z } from 'zod';
import { Library } from '../campaign/library';
import { readCampaignFile } from '../files/campaign-file';
import { asNewCampaign } from '../files/new-campaign';
import type { About } from '../files/write-campaign-file';
import type { Folder } from '../platform/folder';
import { atMost } from '../storage/at-most';
import { listCopies, readHeading, type Copy } from '../storage/copies';
import { readCopy } from '../storage/parts';
import { kept } from '../storage/rotation';
import { request } from './request';

const places = ['backups', 'recovery', 'second'] as const;
type Place = (typeof places)[number];

/** The second folder may be slow or stalled, and the list must come all the same. */
const LIST_PATIENCE_MS = 500;

const folderAt = ({ folders }: Library, place: Place) =>
  place === 'second' ? folders.second?.folder : folders[place];

/** By file name, which has a checksum in it. A copy in format 1 says nothing of itself. */
const abouts = new Map<string, About | undefined>();

async function learnAbout(folder: Folder, copies: Copy[]): Promise<void> {
  for (const copy of copies.filter(({ file }) => !abouts.has(file)))
    await readHeading(folder, copy).then(
      ({ about }) => abouts.set(copy.file, about),
      () => {},
    );
}

async function copiesAt(library: Library, place: Place) {
  const folder = folderAt(library, place);
  if (!folder || (place === 'second' && library.folders.second?.status.trouble === 'unreachable')) return [];
  const copies =
    place === 'second' ? (library.folders.second?.copies ?? []) : await listCopies(folder).catch(() => []);
  const learning = learnAbout(folder, copies);
  await (place === 'second' ? atMost(LIST_PATIENCE_MS, learning) : learning);
  return copies.map((copy) => ({ ...copy, place, about: abouts.get(copy.file) }));
}

export const backupRequests = {
  /** With `fresh`, the copies that are due are written first. */
  'backups.list': request(
    z.object({ fresh: z.boolean() }).default({ fresh: true }),
    async ({ library, platform }, { fresh }) => {
      if (fresh) await library.finishCopies(LIST_PATIENCE_MS);
      const found = [];
      for (const place of places) found.push(...(await copiesAt(library, place)));
      return {
        copies: found.sort((a, b) => b.time - a.time || b.revision - a.revision),
        location: library.folders.backups.location,
        kept,
        canUseSecondFolder: !!platform.outsideFolders,
      };
    },
  ),

  'backups.make': request(z.void(), ({ library }) => library.withSession(() => library.backUp('manual'))),

  /** Returns whether it took the place of a campaign. */
  'backups.restore': request(
    z.object({ place: z.enum(places), file: z.string(), asCopy: z.boolean() }),
    async ({ library }, { place, file, asCopy }) => {
      const folder = folderAt(library, place) ?? refuse('No second folder is set.');
      const copy =
        (await listCopies(folder)).find((copy) => copy.file === file) ??
        refuse('That backup is no longer there.');
      const restored = readCampaignFile(await readCopy(folder, copy));
      const { id, name } = restored.campaign.info;
      return library.inTurn(async () => {
        const replaced = !asCopy && library.shelf.campaigns.some((entry) => entry.id === id);
        if (replaced) await library.backUp('restore', id);
        // Another computer may still be copying that campaign to the same folder, so here it gets an id of its own.
        const newName = unusedName(library.shelf, asCopy ? `${name.slice(0, 200)} (restored)` : name);
        await library.install(replaced ? restored : asNewCampaign(restored, newName));
        return { replaced };
      });
    },
  ),

  'backups.setSecondFolder': request(z.enum(['pick', 'none']), async ({ library, platform }, choice) => {
    const secondFolder =
      choice === 'none' ? null : await platform.outsideFolders?.pick('Choose a second backup folder');
    if (secondFolder !== undefined)
      await library.inTurn(() => library.saveShelf({ ...library.shelf, secondFolder }));
  }),
};
