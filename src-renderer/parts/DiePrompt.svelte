<script lang="ts">
  import { faceRange } from '@houndmaster/rules/words';
  import { answerDie, cancelRoll } from '../app/backend.svelte';
  import { app } from '../app/state.svelte';
  import Die from '../ui/Die.svelte';
  import DieFaces from '../ui/DieFaces.svelte';
  import { faceEntry } from '../ui/face-entry';

  const pending = $derived(app.history.pending);
  const lastLine = $derived(pending?.entries.at(-1));

  const entry = faceEntry(() => pending?.question.sides, answerDie);

  function takeFocus(input: HTMLElement) {
    const before = document.activeElement as HTMLElement | null;
    input.focus();
    return () => before?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!pending || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    const input = document.getElementById('die-face') as HTMLElement;
    const inAnotherField = event.target !== input && (event.target as Element).matches('input, textarea');
    if (inAnotherField) return;
    // A held key would answer die after die.
    if (event.repeat && event.key.length === 1) return event.preventDefault();
    // The digit lands in the box wherever the focus has wandered.
    if (/^\d$/.test(event.key)) return input.focus();
    const act = { a: () => answerDie('app'), A: () => answerDie('rest'), Escape: cancelRoll }[event.key];
    if (!act) return;
    event.preventDefault();
    void act();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if pending}
  {const { sides, why, good } = $derived(pending.question)}
  <section class="row wrap" aria-label="Table dice">
    <label class="serif" for="die-face" aria-live="polite">Roll a d{sides}: {why}</label>
    <input
      id="die-face"
      inputmode="numeric"
      autocomplete="off"
      placeholder={sides === 10 ? '0 = 10' : `1-${sides}`}
      {...entry}
      {@attach takeFocus}
    />
    {#if good && sides === 6}<DieFaces {good} />{:else if good}<span>succeeds on {faceRange(good)}</span>{/if}
    <span class="grow row muted small">
      {#each pending.rolls.slice(-6) as roll, index (index)}<Die {roll} />{/each}
      {#if lastLine}<span class="clip">{lastLine.text}</span>{/if}
    </span>
    <button type="button" onclick={() => answerDie('app')}>App rolls it <kbd>A</kbd></button>
    <button type="button" onclick={() => answerDie('rest')}>App rolls the rest <kbd>Shift+A</kbd></button>
    <button type="button" onclick={cancelRoll}>Cancel <kbd>Esc</kbd></button>
  </section>
{/if}

<style>
  section {
    padding: var(--gap-2) var(--gap-4);
    border-top: 2px solid var(--accent);
    background: var(--accent-wash);
  }

  label,
  input {
    font-size: var(--text-large);
  }

  input {
    width: 4rem;
    text-align: center;
  }
</style>
