<!-- For each trait, the chance of each score in a pup. -->
<script lang="ts">
  import { pupOdds } from '@houndmaster/rules/kennel/litters';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, percent } from '@houndmaster/rules/words';
  import { campaign } from '../../app/state.svelte';

  let { dam, sire }: { dam: Dog; sire: Dog } = $props();
</script>

<table class="small" aria-label="The chance of each score">
  <thead>
    <tr>
      <th>A pup’s score</th>{#each { length: 10 }, index (index)}<th>{index + 1}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each traitIds as trait (trait)}
      <tr>
        <th scope="row">{capitalised(trait)}</th>
        {#each pupOdds(dam, sire, trait, campaign.ruleset) as chance, index (index)}
          <td style:--share={percent(chance)} title={chance.toFraction()}>
            {chance.valueOf() ? percent(chance) : '–'}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td,
  thead th:not(:first-child) {
    width: 8%;
    padding-inline: 0;
    text-align: center;
  }

  td {
    background: color-mix(in srgb, var(--accent) calc(var(--share) / 2), transparent);
  }
</style>
