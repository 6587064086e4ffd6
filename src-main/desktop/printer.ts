import { refuse } from '@houndmaster/rules/refusal';
import type { BrowserWindow } from 'electron';
import type { Printer, PrinterPage } from '../platform/printer';
import { openPrintWindow } from './print-window';

/** The print page is a whole process, so it is closed when it has been left alone for this long. */
const IDLE_MS = 120_000;
const MICRONS_PER_POINT = 25_400 / 72;

export function desktopPrinter(gmWindow: BrowserWindow): Printer {
  let current: ReturnType<typeof openPrintWindow> | undefined;
  let users = 0;
  let idle: NodeJS.Timeout | undefined;

  return {
    async withPage(work) {
      if (!current || current.window.isDestroyed()) current = openPrintWindow(gmWindow);
      const { window, page } = current;
      users++;
      clearTimeout(idle);
      try {
        return await work({ ...(await page), print: (size, edge) => print(window, size, edge) });
      } finally {
        if (!--users) idle = setTimeout(() => window.isDestroyed() || window.destroy(), IDLE_MS);
      }
    },
  };
}

async function print(
  window: BrowserWindow,
  ...[{ width, height }, edge]: Parameters<PrinterPage['print']>
): Promise<boolean> {
  const microns = (points: number) => Math.round(points * MICRONS_PER_POINT);
  const failure = await new Promise<string>((resolve) =>
    window.webContents.print(
      {
        pageSize: { width: microns(Math.min(width, height)), height: microns(Math.max(width, height)) },
        landscape: width > height,
        duplexMode: edge ? `${edge}Edge` : 'simplex',
        margins: { marginType: 'none' },
      },
      (sent, cause) => resolve(sent ? '' : cause || 'failed'),
    ),
  );
  if (failure && !/cancel/i.test(failure))
    refuse(`It could not be printed (${failure}). Check that a printer is set up, or save it as a PDF.`);
  return !failure;
}
