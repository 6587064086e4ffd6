<script lang="ts" module>
  export type MenuItem = { label: string; run(): unknown; disabled?: boolean } | 'rule';
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import { placeBeside } from './place';

  interface Props {
    label: string;
    /** Called when the menu opens. */
    items(): MenuItem[];
    /** In place of the label and arrow. */
    children?: Snippet;
    class?: string;
  }

  let { label, items, children, class: buttonClass }: Props = $props();
  let open = $state(false);
  let button: HTMLButtonElement;

  function show(menu: HTMLElement) {
    menu.showPopover();
    placeBeside(menu, button);
    menu.querySelector<HTMLElement>(':enabled')?.focus();
  }

  function close() {
    button.focus();
    open = false;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    // Keys such as Hide secrets must work over a menu too.
    if (event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    const choices = [...event.currentTarget.querySelectorAll<HTMLElement>(':enabled')];
    const at = choices.indexOf(document.activeElement as HTMLElement);
    const next = { ArrowDown: (at + 1) % choices.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) choices.at(next)?.focus();
    else if (event.key === 'Escape' || event.key === 'Tab') close();
    else return;
    event.preventDefault();
  }

  function onfocusout({ relatedTarget, currentTarget }: FocusEvent & { currentTarget: HTMLElement }) {
    if (relatedTarget !== button && !currentTarget.contains(relatedTarget as Node | null)) open = false;
  }
</script>

<button
  bind:this={button}
  type="button"
  class={buttonClass}
  aria-haspopup="menu"
  aria-expanded={open}
  onclick={() => (open = !open)}
>
  {#if children}{@render children()}{:else}{label}<ChevronDown />{/if}
</button>
{#if open}
  <div popover="manual" role="menu" aria-label={label} tabindex="-1" {onkeydown} {onfocusout} {@attach show}>
    {#each items() as item, index (index)}
      {#if item === 'rule'}
        <hr />
      {:else}
        <button
          type="button"
          role="menuitem"
          class="quiet"
          disabled={item.disabled}
          onclick={() => {
            const { run } = item;
            close();
            run();
          }}
        >
          {item.label}
        </button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  [role='menu'] {
    min-width: 11rem;
    max-width: 26rem;
    max-height: 90vh;
    padding: var(--gap-1);
  }

  [role='menuitem'] {
    display: block;
    width: 100%;
    outline-offset: -2px;
    text-align: start;
  }

  hr {
    margin: var(--gap-1);
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
