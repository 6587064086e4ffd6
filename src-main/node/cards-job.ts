import { printSettingsSchema, type PrintSettings } from '@houndmaster/rules/model/print-settings';
import { checked } from '@houndmaster/rules/model/problems';
import { layouts, pageFor, papers } from '@houndmaster/rules/print/imposition';
import { refuse } from '@houndmaster/rules/refusal';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { cardOptions } from './usage';

export interface CardsJob {
  file: string;
  /** The PDF to write, and the folder for the PNGs. There is at least one of them. */
  out?: string;
  images?: string;
  settings: PrintSettings;
}

/** Not strict, since Electron is given switches of its own. The command has already checked the names. */
export function readCardsJob(args: string[]): CardsJob {
  const { values } = parseArgs({ args, options: cardOptions, strict: false });
  const { paper = 'card', layout = paper === 'card' ? 'one' : 'four', edge } = values;
  const [cards, out, images] = [values.cards, values.out, values.images].map(
    (given) => (typeof given === 'string' && given) || undefined,
  );
  if (!cards || !(out || images))
    refuse(
      'Name the file to read and what to write: --cards FILE --out FILE.pdf, or --cards FILE --images FOLDER',
    );
  if (out && path.resolve(cards) === path.resolve(out)) refuse('--out must not name the file that is read.');
  const [offsetX, offsetY] = [values['offset-x'], values['offset-y']].map((mm) => Number(mm ?? 0));
  const settings = checked(
    printSettingsSchema,
    { paper, layout, edge, offsetX, offsetY },
    ([field]) => `--${String(field).replace(/[XY]$/, (axis) => `-${axis.toLowerCase()}`)}`,
  );
  if (!pageFor(settings.paper, settings.layout))
    refuse(
      `“${layouts[settings.layout].name}” does not fit on ${papers[settings.paper].name}. Add --paper letter or --paper a4.`,
    );
  return { file: cards, out, images, settings };
}
