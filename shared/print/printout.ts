import type { PrintSettings } from '../model/print-settings';
import type { ReferenceChapter } from '../reference/quick-reference';
import type { Card } from './card';
import type { Portraits } from '../model/portraits';
import type { Dossier } from './dossier';
import type { Lot } from './price-list';
import type { SceneSheet } from './scene-sheet';
import type { ServiceRecord } from './service-record';
import { cardPage, upright, type Size } from './imposition';

/** What is to be printed, as plain JSON, before it is set on any paper. */
export type Printout = { title: string; date: string; portraits: Portraits } & (
  | { kind: 'cards' | 'blank'; cards: Card[] }
  | { kind: 'calibration' }
  | { kind: 'gm-sheet'; dossiers: Dossier[] }
  | { kind: 'record'; records: ServiceRecord[] }
  | { kind: 'scene'; sheet: SceneSheet }
  | { kind: 'prices'; lots: Lot[] }
  | { kind: 'reference'; pages: ReferenceChapter[][] }
);

export type PrintoutKind = Printout['kind'];

export const printoutNames: Record<PrintoutKind, string> = {
  cards: 'Dog cards',
  blank: 'Blank cards',
  'gm-sheet': 'GM sheet',
  record: 'Service record',
  scene: 'Scene sheet',
  prices: 'Price list',
  reference: 'Rules reference',
  calibration: 'Calibration page',
};

export const MOST_BLANKS = 200;

export const isOfDogs = (kind: PrintoutKind): boolean => ['cards', 'gm-sheet', 'record'].includes(kind);

/** Whether it goes on the cards' paper, in their layout. */
export const isOfCards = (kind: PrintoutKind): boolean => ['cards', 'blank', 'calibration'].includes(kind);

export const pageSize = (kind: PrintoutKind, settings: PrintSettings): Size =>
  isOfCards(kind) ? cardPage(settings) : upright(settings.pagePaper);

/** A PNG in base64. `part` says which of a dog's pictures it is: "front", "back" or "token". */
export interface CardImage {
  part: string;
  base64: string;
}

/** The print page has this as `window.press`, for the back end to call. */
export interface Press {
  /** Sets a printout in pages, and returns how many there are. */
  load(printout: Printout, settings: PrintSettings): Promise<number>;
  /** Makes these pages, and no others, the ones that print. */
  show(first: number, end: number): Promise<void>;
  /** Begins a PDF of what is loaded. False if only Chromium can print that. */
  beginPdf(): Promise<boolean>;
  /** Adds these pages to the PDF that was begun. */
  write(first: number, end: number): void;
  /** In base64. */
  endPdf(): Promise<string>;
  /** For each card, its faces and its token. */
  images(cards: Card[], portraits: Portraits): Promise<CardImage[][]>;
}
