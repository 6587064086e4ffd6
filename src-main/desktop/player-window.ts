import type { PlayerScreen } from '../player/screen';

export const playerWindow = (): PlayerScreen => ({});
