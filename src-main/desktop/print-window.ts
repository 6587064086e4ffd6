import type { BrowserWindow } from 'electron';
import type { PrintPage } from '../platform/printer';
import { openWindow } from './windows';

/** The system's print dialog comes up over `parent`. */
export function openPrintWindow(parent?: BrowserWindow): { window: BrowserWindow; page: Promise<PrintPage> } {
  const { window, loaded } = openWindow({
    page: 'print.html',
    preload: 'feed',
    partition: 'print',
    parent,
    show: false,
    paintWhenInitiallyHidden: false,
  });
  const { webContents } = window;
  // A call to a page that has died is never answered.
  const gone = new Promise<never>((_, reject) =>
    window.on('closed', () => reject(new Error('The print page stopped.'))),
  );
  gone.catch(() => {});
  webContents.on('render-process-gone', () => window.destroy());
  const page: PrintPage = {
    evaluate: (script) => Promise.race([gone, webContents.executeJavaScript(script)]),
    pdf: () => Promise.race([gone, webContents.printToPDF({ preferCSSPageSize: true })]),
  };
  return { window, page: loaded.then(() => page) };
}
