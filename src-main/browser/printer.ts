import { refuse } from '@houndmaster/rules/refusal';
import type { Printer } from '../platform/printer';

/** A worker cannot print: the Cards screen puts the pages in its own document and opens the browser's dialog. */
export const browserPrinter = (): Printer => ({
  withPage: () => refuse('In a browser, print from the Cards screen.'),
});
