<!-- Three generations of forebears, and a litter that is on its way. -->
<script lang="ts">
  import { pedigreeTree } from '@houndmaster/rules/kennel/pedigree';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { run, runAndTell } from '../../app/backend.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { campaign } from '../../app/state.svelte';
  import { dateText } from '../../parts/date-text';
  import Section from '../../parts/Section.svelte';

  let { dog }: { dog: Dog } = $props();
  const { id, pedigree = [], litter } = $derived(dog);
  const tree = $derived(pedigreeTree(pedigree, campaign.dogs.values()));
  const sire = $derived(litter && pedigreeTree(litter.pedigree, campaign.dogs.values())[1]);
  /** The first place of each generation that has anyone in it. */
  const generations = $derived([0, 2, 6].filter((first) => tree.slice(first).some(Boolean)));
</script>

<Section title="Family" rule="litters">
  {#snippet tools()}
    {#if [...pedigree, ...(litter?.pedigree ?? [])].some(({ known }) => !known)}
      <button class="small" onclick={() => run('dog.revealPedigree', { id })}>
        Reveal it to the players
      </button>
    {/if}
  {/snippet}
  {#if litter}
    <p class="row wrap">
      <span>
        A litter{sire ? ` by ${sire.name}` : ''}
        {dog.status === 'active' ? 'is' : 'was'} due on {dateText(litter.due)}.
      </span>
      {#if sire?.known === false}<span class="badge secret">the sire is a secret</span>{/if}
      <button class="small" onclick={() => runAndTell('dog.loseLitter', { id })}>Call it off</button>
    </p>
  {/if}
  {#if generations.length}
    <div class="tree" role="group" aria-label="Pedigree">
      {#each generations as first, depth (first)}
        <ul aria-label={['Parents', 'Grandparents', 'Great-grandparents'][depth]}>
          {#each tree.slice(first, 2 * first + 2) as forebear, index (index)}
            {const row = $derived(forebear?.dog)}
            <li class="row small">
              <span class="muted part">{index % 2 ? 'Sire' : 'Dam'}</span>
              {#if row}<button class="link clip" onclick={() => navigation.showDogs([row.id])}>
                  {row.name}
                </button>
              {:else}<span class={['clip', { muted: !forebear }]}>{forebear?.name ?? 'unknown'}</span>{/if}
              <span class="muted clip grow">{forebear?.breed}</span>
              {#if forebear?.known === false}<span class="badge secret">secret</span>{/if}
            </li>
          {/each}
        </ul>
      {/each}
    </div>
  {/if}
</Section>

<style>
  .tree {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--gap-2);
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
    gap: 2px;
  }

  li {
    min-height: 1.5rem;
    padding-inline: var(--gap-2);
    border-left: 2px solid var(--edge);
    background: var(--raised);
  }

  .part {
    flex: none;
    width: 1.75rem;
  }
</style>
