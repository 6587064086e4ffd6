/** In the browser shell, the BroadcastChannel on which the players' tab listens. */
export const PLAYER_CHANNEL = 'houndmaster-players';
