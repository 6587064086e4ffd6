import type { Id } from '@houndmaster/rules/model/fields';
import { count } from '@houndmaster/rules/words';
import type { RequestInput } from '../../src-main/bridge';
import { ask, run } from '../app/backend.svelte';
import { notices } from '../app/notices.svelte';
import { app } from '../app/state.svelte';
import { loadFonts } from './paper/measure-text';
import { cardImages } from './paper/paint';
import { openPress } from './paper/press';

export type PrintJob = RequestInput<'print.prepare'>;

const PROGRESS_MS = 300;
/** A browser holds them all in memory until they are saved. */
const MOST_ZIPPED = 500;

/** After a change of campaign the ids would name other dogs. */
async function markPrinted(prints: [Id, number][], opening: number): Promise<void> {
  if (prints.length && app.opening === opening) await run('cards.markPrinted', { prints });
}

/** The job under way. It goes on while the GM visits other screens. */
class Printing {
  busy = $state(false);
  progress = $state.raw<{ done: number; total: number }>();
  /** What the progress counts. */
  unit = $state<'pages' | 'dogs'>('pages');
  private stopping = false;

  save(job: PrintJob): Promise<void> {
    return this.onPaper(job, async (opening) => {
      const saved = await ask('print.savePdf', job);
      if (!saved) return;
      await markPrinted(saved.prints, opening);
      notices.tell(`Saved ${saved.name}.`);
    });
  }

  print(job: PrintJob): Promise<void> {
    return this.onPaper(job, async (opening) => {
      const sent = await ask('print.toPrinter', job);
      if (!sent) return;
      await markPrinted(sent.prints, opening);
      notices.tell('Sent to the printer.');
    });
  }

  saveImages(ids: Id[]): Promise<void> {
    return this.asJob('dogs', async () => {
      if (app.kind === 'browser') return this.zipImages(ids);
      const saved = await ask('print.saveImages', ids);
      if (saved) notices.tell(`Saved ${count(saved.files, 'picture')} in ${saved.location}.`);
    });
  }

  stop(): void {
    this.stopping = true;
    void ask('print.stop');
  }

  private async zipImages(ids: Id[]): Promise<void> {
    if (ids.length > MOST_ZIPPED)
      return notices.error(
        `A browser saves the pictures of at most ${MOST_ZIPPED} dogs at a time. Choose fewer.`,
      );
    const [prepared] = await Promise.all([ask('print.prepare', { kind: 'cards', ids }), loadFonts()]);
    if (prepared?.printout.kind !== 'cards') return;
    const { cards, portraits } = prepared.printout;
    const dogs = [];
    for (const card of cards) {
      if (this.stopping) return notices.tell('You stopped it, so nothing was saved.');
      dogs.push({ name: card.name, images: await cardImages(card, portraits) });
      this.progress = { done: dogs.length, total: cards.length };
      // The page draws its progress, and hears Stop.
      await new Promise((resolve) => setTimeout(resolve));
    }
    const name = await ask('print.zipImages', dogs);
    if (name) notices.tell(`Saved ${name}.`);
  }

  private onPaper(job: PrintJob, onDesktop: (opening: number) => Promise<void>): Promise<void> {
    return this.asJob('pages', () =>
      app.kind === 'browser' ? printInBrowser(job, app.opening) : onDesktop(app.opening),
    );
  }

  private async asJob(unit: Printing['unit'], work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    Object.assign(this, { busy: true, stopping: false, unit });
    notices.dismiss();
    const watch = setInterval(
      async () => (this.progress = (await ask('print.progress')) ?? this.progress),
      PROGRESS_MS,
    );
    try {
      await work();
    } finally {
      clearInterval(watch);
      Object.assign(this, { busy: false, progress: undefined });
    }
  }
}

async function printInBrowser(job: PrintJob, opening: number): Promise<void> {
  const prepared = await ask('print.prepare', job);
  if (!prepared) return;
  const { printout, settings, prints } = prepared;
  const press = openPress();
  try {
    await press.show(0, await press.load(printout, settings));
    await new Promise((resolve) => {
      addEventListener('afterprint', resolve, { once: true });
      window.print();
    });
  } finally {
    press.close();
  }
  if (prints.length)
    notices.show({
      tone: 'question',
      text: 'A browser does not say whether anything was printed.',
      offer: { label: 'Mark as printed', take: () => markPrinted(prints, opening) },
    });
}

export const printing = new Printing();
