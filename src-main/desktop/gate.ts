import { ipcMain, type BrowserWindow } from 'electron';
import { ORIGIN } from '../identity';
import { answer } from '../requests/answer';
import type { Context } from '../requests/request';
import { channels } from './channels';

/** The one door into the main process. It opens only to the top frame of the GM's window; `answer` checks the payload. */
export function openGate(gmWindow: BrowserWindow, context: Context): void {
  ipcMain.handle(channels.request, ({ sender, senderFrame }, name: unknown, input: unknown) => {
    const trusted =
      sender === gmWindow.webContents &&
      senderFrame?.parent === null &&
      senderFrame.url.startsWith(`${ORIGIN}/`);
    return trusted ? answer(context, name, input) : { error: 'Only the GM’s window may ask that.' };
  });
}
