<script lang="ts">
  import { effectsShown, statesOf } from '@houndmaster/rules/encounter/advice';
  import { armourOf, isStanding, namesOf, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { groupFaces } from '@houndmaster/rules/encounter/order-groups';
  import { oddsOfFaces } from '@houndmaster/rules/encounter/order-odds';
  import { shownFigure } from '@houndmaster/rules/kennel/armour';
  import { figure, percent } from '@houndmaster/rules/words';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { campaign } from '../app/state.svelte';
  import DogPicture from '../parts/DogPicture.svelte';
  import EffectChip from '../parts/EffectChip.svelte';
  import HpBar from '../ui/HpBar.svelte';
  import Likeness from '../ui/Likeness.svelte';
  import type { Board } from './board.svelte';
  import type { RosterRow } from './roster-rows';

  import Square from '@lucide/svelte/icons/square';
  import SquareCheck from '@lucide/svelte/icons/square-check';

  let { board, row, chosen }: { board: Board; row: RosterRow; chosen: boolean } = $props();
  const { kind, fighters, group, folded } = $derived(row);
  const first = $derived(fighters[0] as Fighter);
  const dog = $derived(kind === 'one' && first.dog && board.hasFigures(first));
  const ofKennel = $derived(dog && campaign.dogs.get(first.id));
  const targets = $derived(
    kind === 'side' || (kind === 'band' && !folded)
      ? []
      : [...new Set(fighters.flatMap(({ target }) => target ?? []))],
  );
  const faces = $derived(group && !board.isOver && groupFaces(board.fight, group, board.aimOf(group)));
  const alarms = ['down', 'dead', 'loose', 'broken'];
  const total = (field: 'hp' | 'maxHp' | 'below') =>
    fighters.reduce((sum, fighter) => sum + fighter[field], 0);

  /** What those under a folded heading have, and how many have it. */
  function tallies(): string[] {
    const names = fighters
      .filter(isStanding)
      .flatMap((one) => [...one.effects.map(({ name }) => name), ...(one.hidden ? ['hidden'] : [])]);
    return [...new Set(names)].map(
      (name) => `${figure(names.filter((other) => other === name).length)} ${name}`,
    );
  }

  function fold(event: Event) {
    event.stopPropagation();
    board.fold(row.key);
  }
</script>

<div
  class={[
    'row line',
    kind,
    { out: kind === 'one' && !isStanding(first), ordering: group && group === board.group && !board.isOver },
  ]}
>
  <span
    class={['tick', { several: chosen && board.chosen.length > 1 }]}
    data-tick
    title="Choose it along with others"
  >
    {#if chosen}<SquareCheck />{:else}<Square />{/if}
  </span>
  <span class="row name" style:padding-left="{row.depth * 0.625}rem">
    {#if folded !== undefined}
      <span class="fold" role="presentation" title={folded ? 'Open' : 'Fold'} onclick={fold}>
        {#if folded}<ChevronRight />{:else}<ChevronDown />{/if}
      </span>
    {/if}
    {#if dog}<span class="outline">
        {#if ofKennel}<DogPicture dog={ofKennel} />{:else}<Likeness build="mongrel" />{/if}
      </span>{/if}
    <span class={['clip', { serif: kind !== 'one' }]}>{row.name}</span>
  </span>
  <span class="row grow chips">
    {#if kind === 'one'}
      {#each effectsShown(first) as effect (effect.name)}<EffectChip {effect} now={board.fight} />{/each}
      {#each statesOf(first) as state (state)}
        <span
          class={[
            'badge',
            { alarm: alarms.includes(state), secret: state === 'hidden' || state === 'leader' },
          ]}
        >
          {state}
        </span>
      {/each}
    {:else if folded}
      {#each tallies() as tally (tally)}<span class="badge">{tally}</span>{/each}
    {/if}
    <span class="clip muted small">
      {targets.length ? `on ${namesOf(targets)}` : ''}{kind === 'one' && first.acted && isStanding(first)
        ? ' (acted)'
        : ''}
    </span>
  </span>
  {#if faces}<span class="small odds" title="The chance that an order to attack goes right">
      {percent(oddsOfFaces(faces).right)}
    </span>{/if}
  {#if kind !== 'one' && (kind !== 'team' || folded)}
    <span class="muted small figure">
      {figure(fighters.filter(isStanding).length)} of {figure(fighters.length)}{folded && kind === 'team'
        ? ''
        : ' standing'}
    </span>
  {:else if kind === 'one' && board.hasFigures(first)}
    <span class="muted small figure">AC {shownFigure(armourOf(first), campaign.ruleset)}</span>
  {/if}
  {#if (kind === 'one' || folded) && fighters.every((fighter) => board.hasFigures(fighter))}
    <HpBar hp={total('hp') - total('below')} most={total('maxHp')} />
  {/if}
</div>

<style>
  .line {
    gap: 0.375rem;
    height: 1.5rem;
    padding-inline: 0.375rem var(--gap-3);
    contain: strict;
  }

  .side {
    height: 1.875rem;
    border-bottom: 1px solid var(--accent);
    color: var(--accent);
    font-size: 1.0625rem;
  }

  .tick {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.25rem;
    height: 100%;
    color: var(--muted);
    font-size: var(--text-small);
  }

  .line:not(:hover) .tick:not(.several) > :global(svg) {
    display: none;
  }

  .name,
  .chips {
    gap: var(--gap-1);
  }

  .name {
    flex: 0 1 auto;
    max-width: 50%;
  }

  .chips {
    overflow: hidden;
  }

  .fold,
  .outline {
    display: grid;
    flex: none;
  }

  .outline {
    color: var(--accent);
  }

  .out .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  .figure,
  .odds {
    flex: none;
  }

  .odds {
    padding-inline: var(--gap-1);
    border-radius: var(--radius);
    font-weight: 600;
  }

  .ordering .odds {
    background: var(--ink);
    color: var(--paper);
  }
</style>
