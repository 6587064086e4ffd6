export type PlayerScreen = object;
