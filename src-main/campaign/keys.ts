const padded = (number: number) => String(number).padStart(9, '0');

export const SHELF_KEY = 'shelf';
export const HEADS = 'head/';

/** Where one campaign's records lie in the store. */
export function keysOf(campaignId: string) {
  const all = `campaign/${campaignId}/`;
  return {
    all,
    head: `${HEADS}${campaignId}`,
    pages: `${all}page/`,
    page: (table: string, number: number) => `${all}page/${table}/${padded(number)}`,
    step: (number: number, piece: number) => `${all}step/${padded(number)}/${piece}`,
    journal: (action: number) => `${all}journal/${padded(action)}`,
  };
}

export type Keys = ReturnType<typeof keysOf>;

/** The number that a key ends in. */
export const numberOf = (key: string): number => Number(key.slice(-9));
