export interface Notice {
  /** A warning and a question wait for the GM's answer. */
  tone: 'news' | 'error' | 'warning' | 'question';
  text: string;
  rule?: string;
  offer?: { label: string; take(): void };
  /** Called if it goes without its offer being taken. */
  onDismiss?(): void;
}

const NEWS_MS = 6000;

/** One notice at a time: the newest is the one that matters. */
class Notices {
  current = $state.raw<Notice>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice): void {
    this.dismiss();
    this.current = notice;
    if (notice.tone === 'news') this.timer = setTimeout(() => this.dismiss(), NEWS_MS);
  }

  tell(text: string, offer?: Notice['offer']): void {
    this.show({ tone: 'news', text, offer });
  }

  error(text: string): void {
    this.show({ tone: 'error', text });
  }

  dismiss(): void {
    this.clear()?.onDismiss?.();
  }

  takeOffer(): void {
    this.clear()?.offer?.take();
  }

  private clear(): Notice | undefined {
    const notice = this.current;
    clearTimeout(this.timer);
    this.current = undefined;
    return notice;
  }
}

export const notices = new Notices();
