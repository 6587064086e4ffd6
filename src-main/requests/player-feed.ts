import type { Campaign } from '@houndmaster/rules/model/campaign';
import type { Entry } from '@houndmaster/rules/model/journal';
import { portraitKeys, type Portraits } from '@houndmaster/rules/model/portraits';
import { forPlayers } from '@houndmaster/rules/players/campaign';
import { PLAYER_LINES, playerView, windowLines, type PlayerView } from '@houndmaster/rules/players/window';
import { figuresIn } from '@houndmaster/rules/work/pictures';
import type { Library } from '../campaign/library';
import type { StoredCampaign } from '../campaign/stored-campaign';
import type { Context } from './request';

/** The GM's own window is painted first. */
const DELAY_MS = 60;

const feeding = new WeakSet<Library>();

/** Reads back until there are enough public lines, so that their number says nothing of the secret ones. */
async function latestPublicLines({ journal, campaign }: StoredCampaign, known: Campaign): Promise<Entry[]> {
  const lines: Entry[] = [];
  for (let before = campaign.counters.journalPages; before > 0 && lines.length < PLAYER_LINES;) {
    const { pages, more } = await journal.search({ before, lines: PLAYER_LINES });
    for (const { entries } of pages)
      lines.push(...windowLines(known, entries).slice(-PLAYER_LINES).reverse());
    before = more ? (pages.at(-1)?.action ?? 0) : 0;
  }
  return lines;
}

async function viewOf(stored: StoredCampaign): Promise<PlayerView & { portraits: Portraits }> {
  const known = forPlayers(stored.campaign);
  const view = playerView(known, await latestPublicLines(stored, known));
  const drawn = [...view.allies, ...(view.work ? figuresIn(view.work.picture) : [])];
  const keys = portraitKeys(drawn.map(({ likeness }) => likeness));
  return { ...view, portraits: await stored.gallery.readToShow(keys) };
}

/** Sends the player screen its view now, and again after each change for as long as it is open. */
export function feedPlayers({ library, platform: { playerScreen } }: Context): Promise<void> {
  const send = () =>
    library.inTurn(async () => {
      const stored = library.session?.stored;
      playerScreen.show(JSON.stringify(stored ? await viewOf(stored) : null));
    });
  if (!feeding.has(library)) {
    feeding.add(library);
    let timer: ReturnType<typeof setTimeout> | undefined;
    library.subscribe(({ stored, opened }) => {
      if (!stored && opened === undefined) return;
      clearTimeout(timer);
      if (playerScreen.isOpen) timer = setTimeout(() => void send().catch(console.error), DELAY_MS);
    });
  }
  return send();
}
