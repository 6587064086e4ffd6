<!-- One line of the journal. Given its place in the last action, each of its dice can be overruled. -->
<script lang="ts">
  import type { Entry } from '@houndmaster/rules/model/journal';
  import { overrule } from '../app/backend.svelte';
  import { app } from '../app/state.svelte';
  import Die from '../ui/Die.svelte';
  import { faceEntry } from '../ui/face-entry';
  import RuleTag from './RuleTag.svelte';

  let { entry, action, line }: { entry: Entry; action?: number; line?: number } = $props();
  let editing = $state<number>();
  const overrulable = $derived(
    action !== undefined && app.history.undo?.overrulable === action && !app.history.pending,
  );

  function give(die: number, face: number) {
    editing = undefined;
    void overrule({ action: action ?? 0, line: line ?? 0, die, face });
  }
</script>

<div class="line">
  <span>{entry.text}</span>
  {#if entry.aside}<span class="badge secret">{entry.aside}</span>{/if}
  {#if entry.audience === 'gm'}<span class="badge secret">secret</span>{/if}
  {#each entry.rolls ?? [] as roll, die (die)}
    {#if editing === die}
      <input
        aria-label="New face for {roll.why}"
        inputmode="numeric"
        placeholder="d{roll.sides}"
        onblur={() => (editing = undefined)}
        onkeyup={({ key }) => key === 'Escape' && (editing = undefined)}
        {...faceEntry(
          () => roll.sides,
          (face) => give(die, face),
        )}
        {@attach (input) => input.focus()}
      />
    {:else if overrulable}
      <button type="button" class="quiet" onclick={() => (editing = die)}>
        <span class="unseen">Overrule {roll.why}</span><Die {roll} />
      </button>
    {:else}
      <Die {roll} />
    {/if}
  {/each}
  {#if entry.rule}<RuleTag id={entry.rule} />{/if}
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

  button,
  input {
    min-height: 1.5rem;
    padding: 0;
  }

  input {
    width: 3rem;
    text-align: center;
  }
</style>
