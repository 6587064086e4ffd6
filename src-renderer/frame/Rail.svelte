<script lang="ts">
  import { figure } from '@houndmaster/rules/words';
  import { navigation, type ScreenId } from '../app/navigation.svelte';
  import { app } from '../app/state.svelte';
  import Likeness from '../ui/Likeness.svelte';
  import { playScreens, shelfScreens } from './screens';

  let { current }: { current: ScreenId } = $props();
  const behind = $derived(app.copies?.second?.trouble ? app.copies.second.behind : 0);
</script>

{#snippet links(screens: typeof playScreens, disabled: boolean)}
  {#each screens as { id, label, icon: Icon } (id)}
    <button aria-current={id === current ? 'page' : undefined} {disabled} onclick={() => navigation.go(id)}>
      <Icon />{label}
      {#if id === 'backups' && behind}<span class="badge alarm">{figure(behind)} behind</span>{/if}
    </button>
  {/each}
{/snippet}

<nav aria-label="Screens">
  <span class="mark"><Likeness build="shepherd" /></span>
  {@render links(playScreens, !app.opening)}
  <span class="grow"></span>
  {@render links(shelfScreens, false)}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 4.75rem;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--sunk);
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    height: 2.875rem;
    background: var(--accent-fill);
    color: var(--on-accent);
    font-size: 1.75rem;
  }

  button {
    flex: 0 1 3.75rem;
    flex-direction: column;
    gap: 0.0625rem;
    min-height: 2.5rem;
    padding: 0;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    color: var(--muted);
    font-size: var(--text-small);
  }

  button :global(svg) {
    font-size: 1.125rem;
  }

  button:hover:enabled,
  [aria-current] {
    background: var(--paper);
  }

  [aria-current] {
    box-shadow: inset 3px 0 var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
