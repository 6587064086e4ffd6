import type { Printer } from '../print/printer';

export const browserPrinter = (): Printer => ({});
