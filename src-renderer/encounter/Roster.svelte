<script lang="ts">
  import { statesOf } from '@houndmaster/rules/encounter/advice';
  import { isStanding, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { shownFigure } from '@houndmaster/rules/kennel/armour';
  import { sideNames } from '@houndmaster/rules/model/scene-vocabulary';
  import { capitalised, figure } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import HpBar from '../ui/HpBar.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import type { Board } from './board.svelte';
  import type { RosterRow } from './roster-rows';

  let { board }: { board: Board } = $props();

  const total = (fighters: Fighter[], field: 'hp' | 'maxHp') =>
    fighters.reduce((sum, fighter) => sum + fighter[field], 0);

  function choose({ key, kind }: RosterRow, event: Event) {
    if (kind === 'horde' && event instanceof MouseEvent && key === board.row?.key) board.fold(key);
    board.rowKey = key;
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (board.row?.kind !== 'horde') return;
    if (key === 'ArrowRight' || key === 'ArrowLeft') board.fold(board.row.key, key === 'ArrowRight');
  }
</script>

<ListBox
  label="Everyone in the fight"
  items={board.rows}
  keyOf={({ key }) => key}
  isChosen={({ key }) => key === board.row?.key}
  activeKey={board.row?.key}
  onchoose={choose}
  {onkeydown}
>
  {#snippet row({ key, kind, side, fighters })}
    {const first = $derived(fighters[0] as Fighter)}
    <div class={['row line', kind, { out: kind === 'one' && !isStanding(first) }]}>
      {#if kind === 'one'}
        <span class="clip name">{first.name}</span>
        {#each statesOf(first) as state (state)}<span
            class={['badge', { alarm: state === 'down' || state === 'loose', secret: state === 'hidden' }]}
          >
            {state}
          </span>{/each}
        <span class="grow clip muted small">
          {first.target ? `on ${first.target.name}` : ''}{first.acted && isStanding(first) ? ' (acted)' : ''}
        </span>
        {#if board.hasFigures(first)}<span class="muted small ac">
            AC {shownFigure(first.ac, campaign.ruleset)}
          </span>{/if}
      {:else}
        <span class="grow clip serif">
          {kind === 'side'
            ? capitalised(sideNames[side])
            : `${board.unfolded.includes(key) ? '−' : '+'} ${first.group}`}
        </span>
        {const hidden = $derived(fighters.filter(({ hidden }) => hidden).length)}
        {#if hidden}<span class="badge secret">{figure(hidden)} hidden</span>{/if}
        <span class="muted small">
          {figure(fighters.filter(isStanding).length)} of {figure(fighters.length)} standing
        </span>
      {/if}
      {#if kind !== 'side' && fighters.every((fighter) => board.hasFigures(fighter))}<HpBar
          hp={total(fighters, 'hp')}
          most={total(fighters, 'maxHp')}
        />{/if}
    </div>
  {/snippet}
</ListBox>

<style>
  .line {
    height: 1.625rem;
    padding-inline: var(--gap-3);
    overflow: hidden;
  }

  .side {
    height: 2rem;
    border-bottom: 1px solid var(--accent);
    color: var(--accent);
    font-size: 1.0625rem;
  }

  .out .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  .ac {
    flex: none;
  }
</style>
