import type { PlayerScreen } from '../player/screen';

export const playerTab = (): PlayerScreen => ({});
