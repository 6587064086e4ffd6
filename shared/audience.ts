export const audiences = ['players', 'gm'] as const;

/** Who may read a journal line, a label or a finding. The GM may read everything. */
export type Audience = (typeof audiences)[number];

export const playersIf = (mayRead: boolean): Audience => (mayRead ? 'players' : 'gm');
