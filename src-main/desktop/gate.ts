import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import type { LastView } from '../bridge';
import { ORIGIN } from '../identity';
import type { Reply } from '../requests/answer';
import { channels } from './channels';

export type Answer = (name: unknown, input: unknown) => Promise<Reply>;

/** The one door into the main process. It opens only to the top frame of the GM's window; `answer` checks the payload. */
export function openGate(
  gmWindow: BrowserWindow,
  answer: Answer,
  lastView: () => LastView | undefined,
): void {
  const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    sender === gmWindow.webContents &&
    senderFrame?.parent === null &&
    senderFrame.url.startsWith(`${ORIGIN}/`);

  ipcMain.handle(channels.lastView, (event) => (isTrusted(event) ? lastView() : undefined));
  // The reply to an `invoke` travels apart from other messages, and can overtake the update that it reports.
  ipcMain.on(channels.request, async (event, ticket: unknown, name: unknown, input: unknown) => {
    const reply = isTrusted(event)
      ? await answer(name, input)
      : { error: 'Only the GM’s window may ask that.' };
    if (!event.sender.isDestroyed()) event.sender.send(channels.reply(String(ticket)), reply);
  });
}
