<script lang="ts">
  import { cancelRoll } from '../app/backend.svelte';
  import { app } from '../app/state.svelte';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { modal } from '../app/modal.svelte';
  import { notices } from '../app/notices.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import DiePrompt from './DiePrompt.svelte';
  import NoticeBar from './NoticeBar.svelte';

  interface Props {
    title: string;
    /** The main button's words. Enter presses it, and the dialog closes if `onsubmit` gives a result. */
    submit?: string;
    onsubmit?(): unknown;
    disabled?: boolean;
    /** In rem. */
    width?: number;
    children: Snippet;
    /** Left of the buttons. */
    footer?: Snippet;
  }

  let { title, submit, onsubmit, disabled, width = 34, children, footer }: Props = $props();
  let busy = $state(false);

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    (
      dialog.querySelector<HTMLElement>(
        '.body :is(input, select, textarea):not([type=radio]:not(:checked))',
      ) ?? dialog.querySelector<HTMLElement>('footer .primary, .body[tabindex]')
    )?.focus();
    return () => {
      dialog.close();
      if (notices.current?.tone !== 'news') notices.dismiss();
      opener?.focus();
    };
  }

  /** A die that the dialog's own command is waiting for goes with it. */
  function giveUp() {
    if (busy && app.history.pending) void cancelRoll();
    modal.close();
  }

  async function submitted(event: Event) {
    event.preventDefault();
    if (busy || disabled) return;
    const mine = modal.current;
    busy = true;
    const done = await onsubmit?.();
    busy = false;
    if (done && modal.current === mine) modal.close();
  }
</script>

<dialog aria-label={title} style:width="{width}rem" oncancel={giveUp} {@attach show}>
  <form onsubmit={submitted}>
    <header class="row">
      <h2 class="grow">{title}</h2>
      <IconButton icon={X} label="Close" onclick={giveUp} />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="body stack scroll" tabindex={submit ? undefined : 0}>{@render children()}</div>
    {#if submit || footer}
      <footer class="row wrap">
        <div class="grow row wrap">{@render footer?.()}</div>
        {#if submit}
          <button type="button" onclick={giveUp}>Cancel</button>
          <button class="primary" {disabled} aria-busy={busy}>{submit}</button>
        {/if}
      </footer>
    {/if}
  </form>
  <NoticeBar />
  <DiePrompt />
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 2rem);
    max-height: 90vh;
    margin: 5vh auto auto;
    padding: 0;
    border: 1px solid var(--edge);
    border-top: 4px solid var(--accent-fill);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: #140e0a80;
  }

  form {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  header,
  footer {
    padding: var(--gap-3) var(--gap-4);
  }

  footer {
    border-top: 1px solid var(--line);
  }

  .body {
    gap: var(--gap-3);
    padding: var(--gap-1) var(--gap-4) var(--gap-4);
  }
</style>
