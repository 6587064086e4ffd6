<script lang="ts">
  import { coatOf, gearWorkings } from '@houndmaster/rules/kennel/gear';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { capitalised } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { run } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import Section from '../../parts/Section.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import AddGear from '../AddGear.svelte';

  let { dog }: { dog: Dog } = $props();
  const { ac, thac0, damage, move } = $derived(dog.overrides);
  const isOverridden = $derived(
    dog.gear.some(
      (item) =>
        (item.armour && ac !== undefined) ||
        (item.toHit && thac0 !== undefined) ||
        (item.damage && damage) ||
        (item.move && move !== undefined),
    ),
  );
</script>

<Section title="Gear" rule="gear">
  {#snippet tools()}<AddGear dogs={[dog]} class="small" />{/snippet}
  {#if dog.gear.length}
    <ul>
      {#each dog.gear as item, index (index)}
        <li class="row">
          <span class="grow">
            <b>{item.name}</b>
            <span class="muted small">{capitalised(gearWorkings(item, coatOf(dog), campaign.ruleset))}</span>
          </span>
          <IconButton
            icon={X}
            label="Take off {item.name}"
            onclick={() => run('dog.takeOff', { id: dog.id, name: item.name })}
          />
        </li>
      {/each}
    </ul>
  {:else}<p class="muted small">It wears nothing.</p>{/if}
  {#if isOverridden}<p class="caution small">
      Gear does not change a statistic that you have typed over.
    </p>{/if}
</Section>
