import { ipcMain, type BrowserWindow } from 'electron';
import { ORIGIN } from '../identity';
import { answer } from '../requests/answer';
import type { Context } from '../requests/request';
import { channels } from './channels';

/** The one door into the main process. It opens only to the top frame of the GM's window; `answer` checks the payload. */
export function openGate(gmWindow: BrowserWindow, context: Context): void {
  // The reply to an `invoke` travels apart from other messages, and can overtake the update that it reports.
  ipcMain.on(
    channels.request,
    async ({ sender, senderFrame }, ticket: unknown, name: unknown, input: unknown) => {
      const trusted =
        sender === gmWindow.webContents &&
        senderFrame?.parent === null &&
        senderFrame.url.startsWith(`${ORIGIN}/`);
      const reply = trusted
        ? await answer(context, name, input)
        : { error: 'Only the GM’s window may ask that.' };
      if (!sender.isDestroyed()) sender.send(channels.reply(String(ticket)), reply);
    },
  );
}
