<!-- What the GM should not forget: nerve checks that are due, memories that fit the scene, a dog about to desert. -->
<script lang="ts">
  import { reminders } from '@houndmaster/rules/encounter/advice';
  import { nerveTestOf } from '@houndmaster/rules/encounter/harm';
  import { nerveOdds } from '@houndmaster/rules/kennel/nerve';
  import { nerveCauseWords } from '@houndmaster/rules/model/scene-vocabulary';
  import { count, percent } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Select from '../ui/Select.svelte';
  import type { Board } from './board.svelte';

  const MOST_SHAKEN = 3;
  const MOST_REMINDERS = 20;

  let { board }: { board: Board } = $props();
  const { shaken, scene } = $derived(board);
  const notes = $derived(reminders(campaign, scene, board.fight));
</script>

{#if shaken.length}
  <div class="caution stack nerve small" role="group" aria-label="Nerve checks">
    {#each shaken.slice(0, MOST_SHAKEN) as fighter (fighter.id)}
      {const test = $derived(nerveTestOf(fighter, board.nerveTrait))}
      {#if test && fighter.nerve}
        {const odds = $derived(nerveOdds(test))}
        <p>
          <button class="link" onclick={() => board.rollNerve([fighter])}>{fighter.name}</button>,
          {nerveCauseWords[fighter.nerve]}: holds {percent(odds.holds)}, stays {percent(odds.stays)}, bolts {percent(
            odds.bolts,
          )}
        </p>
      {/if}
    {/each}
    <div class="row wrap">
      <button class="small" onclick={() => board.rollNerve(shaken)}>
        Roll {count(shaken.length, 'nerve check')} <kbd>V</kbd>
      </button>
      {#if campaign.ruleset.house.nerveRoll === 'trait'}
        <Select
          label="Nerve is rolled on"
          bare
          bind:value={board.nerveTrait}
          options={[
            ['loyalty', 'on Loyalty'],
            ['aggressiveness', 'on Aggressiveness'],
          ]}
        />
      {/if}
      <button class="small" onclick={() => run('creature.waiveNerve', board.on(shaken))}>Waive</button>
    </div>
  </div>
{/if}
{#if notes.length || scene.notes}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="scroll small" aria-label="Reminders" tabindex="0">
    {#each notes.slice(0, MOST_REMINDERS) as { dog, memory, secret }, index (index)}
      <li>
        {#if memory}
          <b>{dog.name}:</b> {memory.text}
        {:else}
          <b>{dog.name} is about to desert.</b>
          <button class="link" onclick={() => run('dog.setStatus', { ids: [dog.id], status: 'deserted' })}>
            It goes now
          </button>
        {/if}
        {#if secret}<span class="badge secret">secret</span>{/if}
      </li>
    {/each}
    {#if notes.length > MOST_REMINDERS}<li class="muted">
        And {count(notes.length - MOST_REMINDERS, 'more reminder')}.
      </li>{/if}
    {#if scene.notes}<li>
        <em>{scene.notes}</em> <span class="badge secret">secret</span>
      </li>{/if}
  </ul>
{/if}

<style>
  .nerve {
    gap: 0.125rem;
  }

  ul {
    flex: none;
    max-height: min(7.5rem, 20%);
    padding: var(--gap-1) var(--gap-3);
    border-bottom: 1px solid var(--line);
    background: var(--raised);
  }
</style>
