/** Names the place in a campaign file where a value is wrong. */
export const damagedAt = (path: PropertyKey[]): string =>
  `The file is damaged at ${path.map(String).join('.')}`;
