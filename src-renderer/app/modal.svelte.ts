import { untrack, type Component } from 'svelte';
import { saveTyping } from '../ui/saved-field';
import { notices } from './notices.svelte';

/** The one dialog that may be open. Its component renders a `Dialog`. */
class Modal {
  current = $state.raw<{ View: Component<Record<string, unknown>>; props: Record<string, unknown> }>();

  open<Props extends Record<string, unknown>>(View: Component<Props>, props: Props): void {
    // A dialog shows notices, and news or a warning of an earlier act would read as its own.
    untrack(() => notices.current?.tone !== 'error' && notices.dismiss());
    this.current = { View: View as unknown as Component<Record<string, unknown>>, props };
  }

  /** For a dialog that stays out of the first bundle. */
  async load<Props extends Record<string, unknown>>(
    loading: Promise<{ default: Component<Props> }>,
    props: Props,
  ): Promise<void> {
    this.open((await loading).default, props);
  }

  close = (): void => {
    saveTyping();
    this.current = undefined;
  };
}

export const modal = new Modal();
