<!-- A die that opens to its faces, so that another can be clicked or typed. -->
<script lang="ts">
  import type { Roll } from '@houndmaster/rules/model/journal';
  import Die from './Die.svelte';
  import { faceEntry, faceHint } from './face-entry';
  import FacePad from './FacePad.svelte';
  import { placeBeside } from './place';
  import { catchStrayClicks } from './stray-click';

  let { roll, overrule }: { roll: Roll; overrule(face: number): unknown } = $props();
  let open = $state(false);
  let button: HTMLButtonElement;

  function show(popover: HTMLElement) {
    popover.showPopover();
    placeBeside(popover, button);
    popover.querySelector('input')?.focus();
  }

  function close() {
    button.focus();
    open = false;
  }

  function give(face: number) {
    close();
    overrule(face);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // Otherwise a dialog around it would close too.
    event.preventDefault();
    event.stopPropagation();
    close();
  }

  function onfocusout({ relatedTarget, currentTarget }: FocusEvent & { currentTarget: HTMLElement }) {
    if (relatedTarget !== button && !currentTarget.contains(relatedTarget as Node | null)) open = false;
  }
</script>

<button
  bind:this={button}
  type="button"
  class="quiet"
  aria-haspopup="dialog"
  aria-expanded={open}
  onclick={() => (open = !open)}
  onkeydown={open ? onkeydown : undefined}
  onfocusout={({ relatedTarget }) =>
    button.nextElementSibling?.contains(relatedTarget as Node | null) || (open = false)}
>
  <span class="unseen">Overrule {roll.why}</span><Die {roll} />
</button>
{#if open}
  <div
    popover="manual"
    role="dialog"
    aria-label="Overrule a die"
    tabindex="-1"
    {onkeydown}
    {onfocusout}
    {@attach show}
    {@attach catchStrayClicks}
  >
    <label class="row">
      <span class="grow">New face for {roll.why}</span>
      <input
        inputmode="numeric"
        autocomplete="off"
        placeholder={faceHint(roll.sides)}
        {...faceEntry(() => roll.sides, give)}
      />
    </label>
    <FacePad die={roll} {give} />
  </div>
{/if}

<style>
  button {
    min-height: 1.5rem;
    padding: 0;
  }

  [popover] {
    width: 20.875rem;
    padding: var(--gap-2) var(--gap-3) var(--gap-3);
  }

  label {
    margin-bottom: var(--gap-2);
  }

  input {
    flex: none;
    width: 3.75rem;
    text-align: center;
  }
</style>
