import type { Bridge, Feed } from '../src-main/bridge';

declare global {
  interface Window {
    houndmaster: Bridge;
    houndmasterFeed?: Feed;
  }
}
