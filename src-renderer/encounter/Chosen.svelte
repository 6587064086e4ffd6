<!-- What can be done to the chosen creatures. -->
<script lang="ts">
  import { effectsShown } from '@houndmaster/rules/encounter/advice';
  import { isHound, isStanding, namesOf, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { rangeIds } from '@houndmaster/rules/model/figure-vocabulary';
  import { capitalised, count, figure } from '@houndmaster/rules/words';
  import { perform } from '../app/actions.svelte';
  import { run } from '../app/backend.svelte';
  import EffectChip from '../parts/EffectChip.svelte';
  import Menu from '../ui/Menu.svelte';
  import Select from '../ui/Select.svelte';
  import Amount from './Amount.svelte';
  import { chosenMenu } from './chosen-menu';
  import ChosenFigures from './ChosenFigures.svelte';
  import ShotOdds from './ShotOdds.svelte';

  import { idsOf, type Board } from './board.svelte';

  const states = [
    ['asleep', 'Asleep', 'S'],
    ['engaged', 'Engaged', 'E'],
    ['distant', 'Out of reach', 'U'],
    ['fled', 'Fled', 'L'],
  ] as const;

  let { board }: { board: Board } = $props();
  const { chosen, heading, struck } = $derived(board);
  const first = $derived(chosen[0] as Fighter);
  const one = $derived(chosen.length === 1);
  const alike = $derived(one || (!!first.bandId && chosen.every(({ bandId }) => bandId === first.bandId)));
  const effects = $derived([
    ...new Map(chosen.flatMap(effectsShown).map((effect) => [effect.name, effect])).values(),
  ]);
  const chosenKey = $derived(idsOf(chosen).join());

  const change = (name: 'creature.damage' | 'creature.heal') => (amount: number, toAll: boolean) =>
    run(name, { ...board.on(toAll ? chosen : struck), amount });
</script>

<div class="stack chosen" role="group" aria-label="The chosen creature">
  <div class="row">
    <h3 class="clip">{heading?.name ?? (one ? first.name : count(chosen.length, 'creature'))}</h3>
    <span class="grow clip muted small">{one || heading ? '' : namesOf(chosen)}</span>
    {#if heading}
      <Select
        label="Damage and healing go to"
        bare
        class="small"
        bind:value={board.toAll}
        options={[
          [false, `Damage ${(chosen.find(isStanding) ?? first).name}`],
          [true, `Damage all ${figure(chosen.length)}`],
        ]}
      />
    {/if}
    {#if chosen.some(({ distant, dog, figures }) => !dog && (distant || figures.shots.length))}
      <Select
        label="Range"
        bare
        class="small"
        value={first.range}
        options={rangeIds.map((range) => [range, `${capitalised(range)} range`])}
        onsave={(range) => run('creature.setRange', { ...board.on(), range })}
      />
    {/if}
    <Menu label="More" class="small quiet" items={() => chosenMenu(board)} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack scroll about" tabindex="0" role="note" aria-label="About the chosen">
    {#if one && first.target && !first.acted}<ShotOdds {board} shooter={first} target={first.target} />{/if}
    {#if effects.length}
      <div class="row wrap">
        {#each effects as effect (effect.name)}
          <EffectChip
            {effect}
            now={board.fight}
            onremove={() => run('effect.remove', { ...board.on(), name: effect.name })}
          />
        {/each}
      </div>
    {/if}
    {#if alike && board.hasFigures(first)}<ChosenFigures {board} fighter={first} />{/if}
  </div>
  <div class="row wrap">
    <!-- An amount that was typed for one creature must not land on the next. -->
    {#key chosenKey}
      <Amount id="damage" label="Damage" button="Damage" key="D" apply={change('creature.damage')} />
      <Amount id="healing" label="Healing" button="Heal" key="H" apply={change('creature.heal')} />
    {/key}
    <button class="small" onclick={() => perform('encounter.drop')}>Down <kbd>X</kbd></button>
    <button class="small" onclick={() => perform('encounter.effect')}>Effect…</button>
  </div>
  {#if !board.isOver}
    <div class="row wrap">
      <button class="small" onclick={() => perform('encounter.attack')}>
        {one ? 'Attack' : 'One attacks'} <kbd>B</kbd>
      </button>
      <button class="small" onclick={() => perform('encounter.aim')}>Target <kbd>G</kbd></button>
      <button class="small" onclick={() => perform('encounter.save')}>Save…</button>
      {#if chosen.some(({ troop }) => troop)}<button
          class="small"
          onclick={() => run('creature.morale', board.on())}
        >
          Morale
        </button>{/if}
      {#if chosen.some(isHound)}<button class="small" onclick={() => run('creature.nerve', board.on())}>
          Nerve
        </button>{/if}
      {#if one && first.dog?.skills.includes('hold')}
        <button
          class="small"
          aria-pressed={first.pins}
          onclick={() => run('creature.setState', { ...board.on(), state: 'pins', on: !first.pins })}
        >
          Hold: pin, not bite
        </button>
      {/if}
    </div>
    <div class="row wrap">
      {#each states as [state, label, key] (state)}
        <button class="small" aria-pressed={board.has(state)} onclick={() => perform(`encounter.${state}`)}>
          {label} <kbd>{key}</kbd>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .chosen {
    flex: none;
    max-height: 70%;
    padding: var(--gap-1) var(--gap-3) var(--gap-2);
    border-top: 1px solid var(--edge);
    background: var(--raised);
  }

  .chosen,
  .about,
  .wrap {
    gap: var(--gap-1);
  }

  .about {
    max-height: 7rem;
  }

  .chosen :global(select) {
    min-height: 1.5rem;
    padding-block: 0;
  }
</style>
