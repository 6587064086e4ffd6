/** A window or tab for the players. It is sent views, and has no way to answer. */
export interface PlayerScreen {
  readonly isOpen: boolean;
  open(): void;
  /** The JSON of a `PlayerView`, or of null while no campaign is open. */
  show(json: string): void;
}
