/** Gives the portrait that has a key, once it is at hand. */
export type PortraitOf = (key: string | undefined) => string | undefined;
