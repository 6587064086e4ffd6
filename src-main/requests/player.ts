import * as z from 'zod';
import { request } from './request';

export const playerRequests = {
  'player.open': request(z.void(), async (context) => {
    const { feedPlayers } = await import('./player-feed');
    context.platform.playerScreen.open();
    await feedPlayers(context);
  }),
};
