import { app, BrowserWindow } from 'electron';
import { once } from 'node:events';
import { atMost } from '../storage/at-most';

/** An app that lingered with no window would keep the next launch from starting. */
const QUIT_LIMIT_MS = 15_000;

const withinLimit = (work: Promise<void>) => atMost(QUIT_LIMIT_MS, work.catch(console.error));

/** Holds back a quit, or a Windows shutdown, until the copies are written. */
export function finishBeforeQuitting(
  gmWindow: BrowserWindow,
  { finishCopies, retireStore }: { finishCopies(): Promise<void>; retireStore(): void },
): void {
  let finishing: Promise<void> | undefined;
  let finished = false;

  async function finish(): Promise<void> {
    // Closing the window saves whatever was being typed, which needs the storage page still there.
    if (!gmWindow.isDestroyed()) await Promise.all([once(gmWindow, 'closed'), gmWindow.close()]);
    await finishCopies();
  }

  app.on('before-quit', (event) => {
    if (finished) return;
    event.preventDefault();
    finishing ??= withinLimit(finish()).then(() => {
      finished = true;
      retireStore();
      app.quit();
    });
  });

  // Windows sends no `before-quit` as it shuts down. It asks each window instead, hidden ones too.
  const holdShutdown = (window: BrowserWindow) =>
    window.on('query-session-end', (event) => {
      if (finished) return;
      event.preventDefault();
      // It waits only for an app that is still on screen, so the copies come before the window closes.
      void withinLimit(finishCopies()).then(() => app.quit());
    });
  BrowserWindow.getAllWindows().forEach(holdShutdown);
  app.on('browser-window-created', (_, window) => holdShutdown(window));
}
