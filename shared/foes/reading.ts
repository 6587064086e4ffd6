/** What the GM is told besides the figures, gathered while one block is read. */
export interface Reading {
  assumed: string[];
  /** Special attacks that the app does not play. */
  onHit: string[];
}

export const newReading = (): Reading => ({ assumed: [], onHit: [] });
