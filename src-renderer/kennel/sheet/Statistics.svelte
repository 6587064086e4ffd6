<script lang="ts">
  import Saves from '../Saves.svelte';

  import { shownFigure, thac0Label } from '@houndmaster/rules/kennel/armour';
  import { askingPrice } from '@houndmaster/rules/kennel/price';
  import { statsOf } from '@houndmaster/rules/kennel/stats';
  import { statSums } from '@houndmaster/rules/kennel/sums';
  import type { Dog, Overrides } from '@houndmaster/rules/model/dog';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { run } from '../../app/backend.svelte';
  import { campaign } from '../../app/state.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { tip } from '../../ui/tip';
  import { natureOf } from '@houndmaster/rules/kennel/nature';

  type Stat = keyof Overrides;

  let { dog }: { dog: Dog } = $props();
  const { ruleset } = $derived(campaign);
  const stats = $derived(statsOf(dog, ruleset));

  const override = (stat: Stat, value: number | string | null) =>
    run('dog.override', { id: dog.id, stat, value });
  const explain = (stat: Stat) =>
    `${statSums(dog, ruleset)[stat]}\n${stat in dog.overrides ? 'You have overridden this. Empty the box to go back.' : 'Type over it to override it.'}`;
</script>

{#snippet figure(stat: Exclude<Stat, 'damage'>, label: string, value: number)}
  {const convert = (value: number) =>
    stat === 'ac' || stat === 'thac0' ? shownFigure(value, ruleset) : value}
  <div class={['stat', stat in dog.overrides && 'overridden']} {@attach tip(() => explain(stat))}>
    <NumberField
      {label}
      class="quiet"
      signed={stat === 'thac0' && ruleset.house.ascendingAc}
      value={convert(value)}
      onsave={(typed) => override(stat, convert(typed))}
      onclear={() => override(stat, null)}
    />
  </div>
{/snippet}

<section aria-label="Statistics">
  <div class="strip">
    {@render figure('ac', 'AC', stats.ac)}
    <div class="stat">
      <NumberField
        label="Hp now"
        class="quiet"
        min={Math.min(0, stats.hp)}
        value={stats.hp}
        onsave={(hp) => run('dog.setHp', { ids: [dog.id], hp })}
      />
    </div>
    {@render figure('hp', 'Full hp', stats.maxHp)}
    {@render figure('thac0', thac0Label(ruleset), stats.thac0)}
    <div class={['stat', 'damage' in dog.overrides && 'overridden']} {@attach tip(() => explain('damage'))}>
      <TextField
        label={dog.beast ? 'Damage' : 'Bite'}
        class="quiet"
        value={stats.muzzled ? 'none' : stats.damage}
        onsave={(damage) => override('damage', damage.trim() || null)}
      />
    </div>
    {@render figure('move', 'Move', stats.move)}
    {@render figure('morale', 'Morale', stats.morale)}
    {@render figure('price', 'Price, gp', askingPrice(dog, ruleset))}
  </div>
  <div class="row wrap muted small under">
    <span>HD {stats.hitDice}</span>
    <IconButton
      icon={RefreshCw}
      label="Reroll hit points"
      onclick={() => run('dog.rerollHitDice', { id: dog.id })}
    />
    <span class="grow">Size {stats.size}</span>
    <Saves table="dogs" row={dog} saves={stats.saves} />
  </div>
  {#each natureOf(dog, stats) as { name, does } (name)}<p class="small"><b>{name}:</b> {does}</p>{/each}
</section>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.75rem, 1fr));
    padding-block: var(--gap-1);
    border-block: 1px solid var(--ink);
  }

  .stat {
    display: grid;
    text-align: center;
  }

  .stat :global(input) {
    width: 100%;
    padding: 0;
    font-size: 1.375rem;
    font-weight: 600;
    text-align: center;
  }

  .overridden :global(input) {
    color: var(--accent);
  }

  .overridden :global(label::after) {
    content: ' (set)';
  }
</style>
