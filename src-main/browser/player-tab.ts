import { PLAYER_CHANNEL } from '@houndmaster/rules/players/channel';
import type { PlayerScreen } from '../platform/player-screen';

/** The tab cannot ask for the view when it loads, so the view is repeated. */
const REPEAT_MS = 1000;

/** Feeds the tab that the GM's page opens: a worker can neither open one nor see it close. */
export function playerTab(): PlayerScreen {
  let channel: BroadcastChannel | undefined;
  let latest = 'null';
  const send = () => channel?.postMessage(latest);

  return {
    get isOpen() {
      return !!channel;
    },

    open() {
      if (channel) return;
      channel = new BroadcastChannel(PLAYER_CHANNEL);
      setInterval(send, REPEAT_MS);
    },

    show(json) {
      latest = json;
      send();
    },
  };
}
