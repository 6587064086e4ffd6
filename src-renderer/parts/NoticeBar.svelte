<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { notices } from '../app/notices.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { withFieldLabel } from '../ui/saved-field';
  import RuleTag from './RuleTag.svelte';

  const notice = $derived(notices.current);
  const leads = { news: '', question: '', error: 'Not done.', warning: 'Against the rules.' };

  /** A warning or a question waits on the GM, so Enter goes on and Escape gives up. */
  function holdFocus(button: HTMLElement) {
    if (notice?.tone === 'news') return;
    const before = document.activeElement as HTMLElement | null;
    button.focus();
    return () => before?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !notice || notice.tone === 'news') return;
    event.preventDefault();
    notices.dismiss();
  }
</script>

<svelte:window {onkeydown} />

{#if notice}
  {#key notice}
    <div class="notice row {notice.tone}" role={notice.tone === 'news' ? 'status' : 'alert'}>
      <p class="grow">
        <b>{leads[notice.tone]}</b>
        {notice.tone === 'error' ? withFieldLabel(notice.text) : notice.text}
        {#if notice.rule}<RuleTag id={notice.rule} />{/if}
      </p>
      {#if notice.offer}
        <button type="button" onclick={() => notices.takeOffer()} {@attach holdFocus}>
          {notice.offer.label}
        </button>
      {/if}
      <IconButton icon={X} label="Dismiss" onclick={() => notices.dismiss()} />
    </div>
  {/key}
{/if}

<style>
  .notice {
    padding: var(--gap-2) var(--gap-3);
    border: 1px solid var(--edge);
    border-left: 4px solid var(--good);
    background: var(--raised);
  }

  p {
    max-height: 7rem;
    padding-block: 0.125rem;
    overflow: auto;
  }

  button {
    flex: none;
  }

  .error {
    border-left-color: var(--accent);
    background: var(--accent-wash);
  }

  .warning {
    border-left-color: var(--caution);
    background: var(--caution-wash);
  }
</style>
