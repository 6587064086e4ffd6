import type { Dog } from './dog';

/** Square JPEG pictures in base64, by their keys. */
export type Portraits = Record<string, string>;

/** The side of a stored portrait, in pixels. */
export const PORTRAIT_SIDE = 400;
export const MOST_PORTRAIT_BYTES = 150 * 1024;

/** Each portrait's key, once. */
export function portraitKeys(dogs: Iterable<Pick<Dog, 'portrait'> | null>): string[] {
  const keys = new Set<string>();
  for (const dog of dogs) if (dog?.portrait) keys.add(dog.portrait);
  return [...keys];
}

export const portraitUrl = (base64: string): string => `data:image/jpeg;base64,${base64}`;
