<script lang="ts">
  import type { Chase } from '@houndmaster/rules/model/work';
  import { chasePacks, runnersOf } from '@houndmaster/rules/work/chase';
  import { isAble, moveOf, type Field } from '@houndmaster/rules/work/field';
  import GmOnly from '../../parts/GmOnly.svelte';
  import Check from '../../ui/Check.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Board } from '../board.svelte';
  import Cast from './Cast.svelte';
  import CatchOdds from './CatchOdds.svelte';
  import { editWork } from './edit-work';
  import Foes from './Foes.svelte';
  import { packRows } from './pack-rows';
  import Panes from './Panes.svelte';
  import Setting from './Setting.svelte';
  import Tactics from './Tactics.svelte';

  let { board, field }: { board: Board; field: Field<Chase> } = $props();
  const { work, fight } = $derived(field);
  const packs = $derived(chasePacks(field));
  const among = $derived(fight.sides.party.filter(isAble));
</script>

<Panes>
  {#snippet settings()}
    {#if work.run.gaps.length === 1}
      <Select
        label="Who flees"
        bare
        value={work.fleeing}
        options={[
          ['foes', 'The party gives chase'],
          ['party', 'The party flees'],
        ]}
        onsave={(fleeing) => editWork(field, { fleeing })}
      />
      <TextField
        label="The others, as the players know them"
        placeholder={packs.foes.name}
        value={work.quarry}
        onsave={(quarry) => editWork(field, { quarry })}
      />
      <Setting
        label="Yards apart"
        min={1}
        value={work.startGap}
        onsave={(startGap) => editWork(field, { startGap })}
      />
    {/if}
    <GmOnly>
      {#if !packs.foes.slowest}
        <Setting
          label="Their move"
          min={0}
          value={work.foesMove}
          onsave={(foesMove) => editWork(field, { foesMove })}
        />
      {/if}
      <Check
        label="They are sprinters"
        hint="and soon tire"
        checked={work.sprints}
        onsave={(sprints) => editWork(field, { sprints })}
      />
      <Foes {board} />
    </GmOnly>
    <Tactics {field} {packs} />
  {/snippet}
  {#snippet odds()}{#if packs.party.slowest}<CatchOdds {field} {packs} />{/if}{/snippet}
  <Cast
    {field}
    {among}
    rows={packRows(field, runnersOf(field))}
    lead={packs.party.lead}
    headings={['Move', 'Strength']}
  >
    {#snippet cells({ one })}<td>{moveOf(one)}</td><td>{one.dog?.strength}</td>{/snippet}
  </Cast>
</Panes>
