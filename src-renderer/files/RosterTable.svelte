<script lang="ts">
  import { kindWords } from '@houndmaster/rules/kennel/breeds';
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import GmOnly from '../parts/GmOnly.svelte';
  import type { RosterPreview } from './previews';

  let { rows }: { rows: RosterPreview['firstRows'] } = $props();
</script>

{#snippet figure(value: number | undefined)}
  <td class="figure">
    {#if value}{value}{:else}<em class="muted">roll</em>{/if}
  </td>
{/snippet}

{#snippet more(label: string, text: string)}
  {#if text}
    <tr class="more small">
      <td></td>
      <td class="muted">{label}</td>
      <td colspan={traitIds.length + 4}>{text}</td>
    </tr>
  {/if}
{/snippet}

<table aria-label="Dogs to import">
  <thead>
    <tr>
      <th class="figure">Row</th>
      <th>Name</th>
      <th>Breed and role</th>
      <th class="master">Master</th>
      {#each traitIds as trait (trait)}
        <th class="figure" aria-label={capitalised(trait)}>{capitalised(trait.slice(0, 3))}</th>
      {/each}
      <th class="figure">HP</th>
      <th class="skills">Skills</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as dog (dog.number)}
      <tr>
        <td class="figure muted">{dog.number}</td>
        <th scope="row" class="serif">{dog.name}</th>
        <td>{kindWords(dog)}</td>
        <td>{dog.master}</td>
        {#each traitIds as trait (trait)}{@render figure(dog.traits[trait])}{/each}
        {@render figure(dog.hp)}
        <td class="small">{dog.skills}</td>
      </tr>
      {@render more('Description', dog.description)}
      <GmOnly>{@render more('Notes', dog.notes)}</GmOnly>
      {@render more('Also', dog.details)}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }

  th.serif {
    font-weight: 700;
  }

  td,
  th.serif {
    vertical-align: baseline;
  }

  .figure {
    width: 2.25rem;
    padding-inline: 0;
    text-align: center;
  }

  /* A dog's further lines belong with its row, so no rule parts them. */
  tr:has(+ :global(.more)) > * {
    border-bottom: 0;
  }

  .more td {
    padding-top: 0;
    overflow-wrap: anywhere;
  }

  .master {
    width: 14%;
  }

  .skills {
    width: 24%;
  }
</style>
