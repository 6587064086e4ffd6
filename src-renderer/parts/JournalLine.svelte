<!-- One line of the journal. Given its place in the last action, each of its dice can be overruled. -->
<script lang="ts">
  import type { Entry } from '@houndmaster/rules/model/journal';
  import { figure } from '@houndmaster/rules/words';
  import { overrule } from '../app/backend.svelte';
  import { app } from '../app/state.svelte';
  import Die from '../ui/Die.svelte';
  import OverrulableDie from '../ui/OverrulableDie.svelte';
  import RuleTag from './RuleTag.svelte';

  interface Props {
    entry: Entry;
    action?: number;
    line?: number;
    /** The rule's name is kept for hover or focus. */
    brief?: boolean;
  }

  const FIRST_DICE = 20;
  /** So few dice take no more room than the button would. */
  const SPARE_DICE = 2;

  let { entry, action, line, brief = false }: Props = $props();
  /** A list may give this component another line, which starts folded. */
  let unfolded = $state.raw<Entry>();
  const rolls = $derived(entry.rolls ?? []);
  const isLong = $derived(rolls.length > FIRST_DICE + SPARE_DICE);
  const folded = $derived(isLong && unfolded !== entry);
  const overrulable = $derived(
    action !== undefined && app.history.undo?.overrulable === action && !app.history.pending,
  );
</script>

<div class="line">
  <span>{entry.text}</span>
  {#if entry.aside}<span class="badge secret">{entry.aside}</span>{/if}
  {#if entry.audience === 'gm'}<span class="badge secret">secret</span>{/if}
  {#each folded ? rolls.slice(0, FIRST_DICE) : rolls as roll, die (die)}
    {#if overrulable}
      <OverrulableDie
        {roll}
        overrule={(face) => overrule({ action: action ?? 0, line: line ?? 0, die, face })}
      />
    {:else}
      <Die {roll} />
    {/if}
  {/each}
  {#if isLong}
    <button
      type="button"
      class="link small"
      aria-expanded={!folded}
      onclick={() => (unfolded = folded ? entry : undefined)}
    >
      {folded ? `${figure(rolls.length - FIRST_DICE)} more dice` : 'Fewer dice'}
    </button>
  {/if}
  {#if entry.rule}<RuleTag id={entry.rule} {brief} />{/if}
</div>

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--gap-2);
    min-width: 0;
  }

  span {
    min-width: 0;
  }
</style>
