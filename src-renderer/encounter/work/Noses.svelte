<script lang="ts">
  import { highestPass } from '@houndmaster/rules/kennel/checks';
  import type { Field } from '@houndmaster/rules/work/field';
  import { byPromise, leadNose, type Nose } from '@houndmaster/rules/work/nose';
  import type Fraction from 'fraction.js';
  import { app } from '../../app/state.svelte';
  import Cast from './Cast.svelte';
  import Chance from './Chance.svelte';
  import { effectText } from './edit-work';

  interface Props {
    field: Field;
    noses: Nose[];
    /** What the ground adds to the next check. */
    ground?: number;
    /** The chances that are shown for each dog, by heading. */
    chances: Record<string, (nose: Nose) => Fraction>;
  }

  let { field, noses, ground = 0, chances }: Props = $props();
  const rows = $derived(
    byPromise(noses).map((nose) => ({
      one: nose.dog,
      nose,
      why: [
        `Intelligence ${nose.check.score}`,
        ...nose.factors.map(({ label, amount }) => `${label}, ${effectText(amount)}`),
      ].join('; '),
    })),
  );
  const headings = $derived(app.hideSecrets ? [] : ['Needs', ...Object.keys(chances)]);
</script>

<Cast {field} {rows} lead={leadNose(field, noses)?.dog} {headings}>
  {#snippet cells({ nose })}
    {#if headings.length}
      {const most = $derived(highestPass({ ...nose.check, modifier: nose.check.modifier + ground }))}
      <td>{most > 1 ? `1-${most}` : 1}</td>
      {#each Object.values(chances) as chance, index (index)}<td><Chance odds={chance(nose)} /></td>{/each}
    {/if}
  {/snippet}
</Cast>
