<script lang="ts">
  import type { Clash, Resolution } from '@houndmaster/rules/exchange/merge-plan';
  import { app } from '../app/state.svelte';
  import Select from '../ui/Select.svelte';

  let { clash, choice, choose }: { clash: Clash; choice: Resolution; choose(choice: Resolution): void } =
    $props();

  const kinds = {
    dog: 'the same dog',
    namesake: 'another dog of the same name',
    person: 'a person of the same name',
  };
  const shown = $derived(app.shown(clash.differences));
  const unseen = $derived(shown.length < clash.differences.length);
</script>

<div class="stack" role="group" aria-label={clash.name}>
  <div class="row wrap">
    <h3>{clash.name}</h3>
    <span class="muted small grow">{kinds[clash.kind]}</span>
    <Select
      label="What to do about {clash.name}"
      bare
      value={choice}
      onsave={choose}
      options={[
        ['ours', 'Keep mine'],
        ['theirs', 'Take the file’s', unseen],
        ['both', 'Keep both'],
      ]}
    />
  </div>
  {#if shown.length}
    <table class="small">
      <thead>
        <tr><th class="what">What differs</th><th>Mine</th><th>The file’s</th></tr>
      </thead>
      <tbody>
        {#each shown as { what, ours, theirs } (what)}
          <tr>
            <th scope="row" class="muted">{what}</th>
            <td class={{ lost: choice === 'theirs' }}>{ours || '—'}</td>
            <td class={{ lost: choice === 'ours' }}>{theirs || '—'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if unseen}
    <p class="muted small">To see all that would change and take the file’s, show secrets first.</p>
  {:else if !shown.length}
    <p class="muted small">They are alike in every way.</p>
  {/if}
</div>

<style>
  [role='group'] {
    gap: 0;
    padding-block: var(--gap-1) var(--gap-2);
  }

  table {
    width: 100%;
    table-layout: fixed;
  }

  tbody :is(th, td) {
    padding-block: 0.125rem;
    border: 0;
    vertical-align: baseline;
  }

  .what {
    width: 24%;
  }

  .lost {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
