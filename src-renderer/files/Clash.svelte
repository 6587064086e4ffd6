<script lang="ts">
  import type { Difference } from '@houndmaster/rules/exchange/differences';
  import type { Clash, Resolution } from '@houndmaster/rules/exchange/merge-plan';
  import { app } from '../app/state.svelte';
  import Select from '../ui/Select.svelte';

  let { clash, choice, choose }: { clash: Clash; choice: Resolution; choose(choice: Resolution): void } =
    $props();

  const shown = $derived(app.shown(clash.differences));
  const secretsDiffer = $derived(shown.some(({ withSecrets }) => withSecrets));
  const options = $derived([
    ['ours', 'Keep mine'],
    ['theirs', 'Take the file’s'],
    ...(secretsDiffer ? [['theirs-with-secrets', 'Take the file’s, and its secrets'] as const] : []),
    ['both', 'Keep both'],
  ] as const);

  const isTaken = ({ withSecrets }: Difference) =>
    choice === 'theirs-with-secrets' || (choice === 'theirs' && !withSecrets);
</script>

<div class="stack" role="group" aria-label={clash.name}>
  <div class="row wrap">
    <h3>{clash.name}</h3>
    <span class="muted small grow">
      {clash.namesake ? `another ${clash.kind} of the same name` : `the same ${clash.kind}`}
    </span>
    <Select label="What to do about {clash.name}" bare value={choice} onsave={choose} {options} />
  </div>
  {#if shown.length}
    <table class="small">
      <thead>
        <tr><th class="what">What differs</th><th>Mine</th><th>The file’s</th></tr>
      </thead>
      <tbody>
        {#each shown as difference, index (index)}
          {const taken = $derived(isTaken(difference))}
          <tr>
            <th scope="row" class="muted">{difference.what}{difference.withSecrets ? ' (secret)' : ''}</th>
            <td class={{ lost: taken }}>{difference.ours || '—'}</td>
            <td class={{ lost: !taken && choice !== 'both' }}>{difference.theirs || '—'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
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
