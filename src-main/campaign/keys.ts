const padded = (number: number) => String(number).padStart(9, '0');

export const SHELF_KEY = 'shelf';
export const HEADS = 'head/';

/** Where one campaign's records lie in the store. A journal that replaces another is written beside it, as the next generation. */
export function keysOf(campaignId: string, generation = 0) {
  const all = `campaign/${campaignId}/`;
  const journals = `${all}journal${generation || ''}/`;
  return {
    all,
    head: `${HEADS}${campaignId}`,
    pages: `${all}page/`,
    page: (table: string, number: number) => `${all}page/${table}/${padded(number)}`,
    step: (number: number, piece: number) => `${all}step/${padded(number)}/${piece}`,
    steps: `${all}step/`,
    journals,
    journal: (action: number) => `${journals}${padded(action)}`,
    sealed: `${all}sealed`,
    portrait: (key: string) => `${all}portrait/${key}`,
  };
}

export type Keys = ReturnType<typeof keysOf>;

/** The number that a key ends in. */
export const numberOf = (key: string): number => Number(key.slice(-9));
