/** Every IPC channel there is. */
export const channels = {
  /** The GM's window to main, through the gate. */
  request: 'request',
  /** Main's answer to one request. */
  reply: (ticket: string) => `reply-${ticket}`,
  /** The GM's window asks what to paint while the store opens. */
  lastView: 'last-view',
  /** Main to the GM's window. */
  message: 'message',
  /** Main to a window that can only listen. */
  feed: 'feed',
  /** Main to the storage page, carrying the port that they talk over. */
  storePort: 'store-port',
} as const;
