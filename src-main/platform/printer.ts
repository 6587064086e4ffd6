import type { PrintSettings } from '@houndmaster/rules/model/print-settings';
import type { Size } from '@houndmaster/rules/print/imposition';

/** The print page, open out of sight in some Chromium. */
export interface PrintPage {
  /** Runs a script there, and waits for its result. */
  evaluate(script: string): Promise<unknown>;
  /** The pages that it now shows. */
  pdf(): Promise<Uint8Array>;
}

export interface PrinterPage extends PrintPage {
  /** Sends what it shows to the system's print dialog. False if the GM cancels there. */
  print(size: Size, edge: PrintSettings['edge'] | undefined): Promise<boolean>;
}

export interface Printer {
  withPage<Result>(work: (page: PrinterPage) => Promise<Result>): Promise<Result>;
}
