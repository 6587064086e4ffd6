import { statBlockSchema, type StatBlock } from '@houndmaster/rules/model/stat-block';
import { bytesOf } from './bytes';

export const MOST_FOES = 2_000;

/** No two saved foes have the same key. */
export const foeKey = (name: string): string => name.normalize().toLowerCase();

/** `foes`, and after them those of `others` whose names are new. */
export function withMissingFoes(foes: StatBlock[], others: StatBlock[] = []) {
  const all = new Map(foes.map((foe) => [foeKey(foe.name), foe]));
  for (const foe of others) if (!all.has(foeKey(foe.name))) all.set(foeKey(foe.name), foe);
  return {
    foes: all.size === foes.length ? foes : [...all.values()].slice(0, MOST_FOES),
    leftOut: Math.max(0, all.size - MOST_FOES),
  };
}

/** Each is checked alone, so that a bad one costs neither the others nor the campaign beside them. */
export function readableFoes(found: unknown): StatBlock[] {
  const list: unknown[] = Array.isArray(found) ? found.slice(0, MOST_FOES) : [];
  const sound = list.flatMap((foe) => statBlockSchema.safeParse(foe).data ?? []);
  return withMissingFoes([], sound).foes;
}

const written = new WeakMap<StatBlock[], Uint8Array>();

/** The field of a campaign file. Every recovery copy has it, so it is made once for each list. */
export function foesField(foes: StatBlock[]): Uint8Array {
  const bytes = written.get(foes) ?? bytesOf(foes.length ? `"foes":${JSON.stringify(foes)},` : '');
  written.set(foes, bytes);
  return bytes;
}
