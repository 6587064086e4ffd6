import type { Id } from '@houndmaster/rules/model/fields';
import type { RequestInput } from '../../src-main/bridge';
import { ask, run } from '../app/backend.svelte';
import { notices } from '../app/notices.svelte';
import { app } from '../app/state.svelte';
import { openPress } from './paper/press';

export type PrintJob = RequestInput<'print.prepare'>;

const PROGRESS_MS = 300;

/** After a change of campaign the ids would name other dogs. */
async function markPrinted(prints: [Id, number][], opening: number): Promise<void> {
  if (prints.length && app.opening === opening) await run('cards.markPrinted', { prints });
}

/** The job under way. It goes on while the GM visits other screens. */
class Printing {
  busy = $state(false);
  progress = $state.raw<{ done: number; total: number }>();

  save(job: PrintJob): Promise<void> {
    return this.asJob(job, async (opening) => {
      const saved = await ask('print.savePdf', job);
      if (!saved) return;
      await markPrinted(saved.prints, opening);
      notices.tell(`Saved ${saved.name}.`);
    });
  }

  print(job: PrintJob): Promise<void> {
    return this.asJob(job, async (opening) => {
      const sent = await ask('print.toPrinter', job);
      if (!sent) return;
      await markPrinted(sent.prints, opening);
      notices.tell('Sent to the printer.');
    });
  }

  private async asJob(job: PrintJob, onDesktop: (opening: number) => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    notices.dismiss();
    const watch = setInterval(async () => (this.progress = await ask('print.progress')), PROGRESS_MS);
    try {
      await (app.kind === 'browser' ? printInBrowser(job, app.opening) : onDesktop(app.opening));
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
    press.show(0, await press.load(printout, settings));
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
