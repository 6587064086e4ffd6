<script lang="ts">
  import { undoing } from './undoing';
  import { formatDate } from '@houndmaster/rules/dates/dates';
  import Dices from '@lucide/svelte/icons/dices';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { keyLabel, perform } from '../app/actions.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { app, campaign } from '../app/state.svelte';
  import { tip } from '../ui/tip';

  const { undo, redo } = $derived(undoing());
  const undoLabel = $derived(undo.label ? `Undo: ${undo.label}` : 'Undo');
  const redoLabel = $derived(redo.label ? `Redo: ${redo.label}` : 'Redo');
</script>

<header class="row">
  <button class="quiet serif name" onclick={() => navigation.go('campaigns')}>
    <span class="clip">{campaign.info.name}</span>
  </button>
  <button class="quiet date" onclick={() => navigation.go('calendar')}>
    <span class="clip">{formatDate(campaign.calendar, campaign.info.day)}</span>
  </button>
  <span class="grow"></span>
  <button
    class="quiet step"
    aria-label={undoLabel}
    title={undoLabel}
    disabled={!undo.label}
    data-repeats
    onclick={undo.run}
  >
    <Undo /><span class="clip">{undoLabel}</span>
  </button>
  <button
    class="quiet step"
    aria-label={redoLabel}
    title={redoLabel}
    disabled={!redo.label}
    data-repeats
    onclick={redo.run}
  >
    <Redo /><span class="clip">{redoLabel}</span>
  </button>
  <button
    class="switch"
    aria-pressed={app.settings.tableDice}
    onclick={() => perform('dice')}
    {@attach tip('With table dice on, you roll real dice and type each face. With it off, the app rolls.')}
  >
    <Dices />Table dice: {app.settings.tableDice ? 'on' : 'off'}
  </button>
  <button
    class="switch"
    aria-pressed={app.hideSecrets}
    onclick={() => perform('secrets')}
    {@attach tip('Hides all that players must not see, for when they can see your screen.')}
  >
    {#if app.hideSecrets}<EyeOff />{:else}<Eye />{/if}Hide secrets
  </button>
  <button class="switch" onclick={() => perform('palette')}>
    <Search /><span class="unseen">Find anything</span><kbd>{keyLabel('Mod+K')}</kbd>
  </button>
</header>

<style>
  header {
    flex: none;
    gap: var(--gap-1);
    height: 2.875rem;
    padding: 0 var(--gap-2);
    border-bottom: 1px solid var(--line);
    background: var(--raised);
  }

  .name {
    flex-shrink: 2;
    font-size: var(--text-large);
  }

  .date,
  .step {
    color: var(--muted);
  }

  .step {
    flex-shrink: 4;
    min-width: 2.25rem;
    max-width: 16rem;
  }

  .switch {
    flex: none;
  }

  @container screen (width < 60rem) {
    .step span,
    kbd {
      display: none;
    }
  }
</style>
