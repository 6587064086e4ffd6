/** No further than a card's own margin, so that its words stay on even 3 × 5 stock. */
export const MOST_OFFSET_MM = 5;

export const sheetPaperIds = ['letter', 'a4'] as const;

export const paperIds = ['card', ...sheetPaperIds] as const;

export type Paper = (typeof paperIds)[number];

export const layoutIds = ['one', 'three', 'four', 'fold'] as const;

export type Layout = (typeof layoutIds)[number];
