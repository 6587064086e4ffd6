<script lang="ts">
  import type { InputOf } from '@houndmaster/rules/commands/registry';
  import { DEATH_BELOW } from '@houndmaster/rules/encounter/deaths-door';
  import type { Due } from '@houndmaster/rules/encounter/due';
  import { canAct, namesOf, theyDo, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { isOnFriend } from '@houndmaster/rules/encounter/idle-dogs';
  import { holdChance, moraleCheck, troopName } from '@houndmaster/rules/encounter/morale';
  import { nerveBasis, nerveTestOf } from '@houndmaster/rules/encounter/nerve';
  import { faceToResist } from '@houndmaster/rules/encounter/threats';
  import { nerveOdds } from '@houndmaster/rules/kennel/nerve';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { nerveCauseWords } from '@houndmaster/rules/model/scene-vocabulary';
  import { moraleText } from '@houndmaster/rules/ruleset/figure-words';
  import { count, percent, signed } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';
  import Amount from './Amount.svelte';
  import type { Board } from './board.svelte';

  import { callTeamOff } from './orders';

  const MOST_DOGS = 3;
  const MOST_HELPERS = 12;

  let { board, due, hasKeys }: { board: Board; due: Due; hasKeys: boolean } = $props();
  const { sceneId, fight } = $derived(board);

  function helpers({ id, side }: Fighter): MenuItem[] {
    const bind = (helperId?: Id) => () => run('creature.bind', { sceneId, id, helperId });
    const able = fight.sides[side]
      .filter((other) => !other.dog && canAct(other))
      .sort((a, b) => Number(a.acted) - Number(b.acted));
    return [
      ...able
        .slice(0, MOST_HELPERS)
        .map(({ id, name, acted }) => ({ label: acted ? `${name} (has acted)` : name, run: bind(id) })),
      { label: 'Someone else', run: bind() },
    ];
  }
</script>

{#snippet waive(fighters: Fighter[])}
  <button class="small" onclick={() => run('creature.waive', board.on(fighters))}>Waive</button>
{/snippet}

{#if due.kind === 'save'}
  {const { fighter, threat, index } = $derived(due)}
  {const answer = (outcome: InputOf<'save.answer'>['outcome']) => () =>
    run('save.answer', { sceneId, id: fighter.id, index, outcome })}
  <p>
    <b>{fighter.name}</b> must save against {threat.name}{#if board.hasFigures(fighter)}: <b>
        {faceToResist(fighter, threat)}
      </b> or more on a d20{/if}.
  </p>
  <button class="small" onclick={answer('passed')}>
    Passed {#if hasKeys}<kbd>Y</kbd>{/if}
  </button>
  <button class="small" onclick={answer('failed')}>
    Failed {#if hasKeys}<kbd>Shift+Y</kbd>{/if}
  </button>
  <button class="small" onclick={answer('roll')}>Roll it</button>
  <button class="small" onclick={answer('waived')}>Waive</button>
{:else if due.kind === 'verdict'}
  {const { fighter, threat, index } = $derived(due)}
  {const settle = (damage: number | 'death') =>
    run('save.verdict', { sceneId, id: fighter.id, index, damage })}
  <p><b>{fighter.name}</b> has failed against {threat.name}, and dies or takes damage.</p>
  <button class="small" onclick={() => settle('death')}>Dies</button>
  <Amount label="Damage from {threat.name} to {fighter.name}" button="Takes damage" apply={settle} />
  <button class="small" onclick={() => settle(0)}>Waive</button>
{:else if due.kind === 'bleeding'}
  {const { fighter } = $derived(due)}
  <span class="grow">
    <b>{fighter.name}</b> is bleeding at {-fighter.below || 0} hp, and dies at -{DEATH_BELOW}.
  </span>
  <Menu label="Bound by" class="small" items={() => helpers(fighter)} />
{:else if due.kind === 'mauling'}
  {const { group, victims } = $derived(due)}
  <span class="grow">
    <b>{theyDo(group.dogs.filter(isOnFriend), 'is', 'are')}</b> on a friend, {namesOf(victims)}.
  </span>
  <button class="small" onclick={() => callTeamOff(board, group)}>Call off</button>
{:else if due.kind === 'broken'}
  {const { fighters } = $derived(due)}
  {const decide = (fate: InputOf<'creature.yield'>['fate']) => () =>
    run('creature.yield', { ...board.on(fighters), fate })}
  <p><b>{troopName(fighters)}</b> {fighters.length > 1 ? 'have' : 'has'} broken.</p>
  <button class="small" onclick={decide('flee')}>Flee</button>
  <button class="small" onclick={decide('surrender')}>Surrender</button>
  <button class="small" onclick={decide('rally')}>Fight on</button>
{:else if due.kind === 'morale'}
  {const { members, morale } = $derived(due.troop)}
  {const { modifiers, modifier } = $derived(moraleCheck(fight, due.troop))}
  <p>
    <b>{troopName(members)}</b> must check morale, with {percent(holdChance(morale, modifier))} to hold ({[
      moraleText(morale),
      ...modifiers.map(([why, amount]) => `${signed(amount)} ${why}`),
    ].join(', ')}).
  </p>
  <button class="small" onclick={() => run('creature.morale', board.on(members))}>
    Roll morale <kbd>M</kbd>
  </button>
  {@render waive(members)}
{:else if due.kind === 'nerve'}
  {const { dogs } = $derived(due)}
  {#each dogs.slice(0, MOST_DOGS) as hound (hound.id)}
    {const odds = $derived(nerveOdds(nerveTestOf(hound)))}
    <p>
      <button class="link" onclick={() => run('creature.nerve', board.on([hound]))}>{hound.name}</button>,
      {hound.nerve && nerveCauseWords[hound.nerve]}: holds {percent(odds.holds)}
      {nerveBasis(hound)}, stays {percent(odds.stays)}, bolts {percent(odds.bolts)}.
    </p>
  {/each}
  <button class="small" onclick={() => run('creature.nerve', board.on(dogs))}>
    Roll {count(dogs.length, 'nerve check')} <kbd>V</kbd>
  </button>
  {@render waive(dogs)}
{/if}
