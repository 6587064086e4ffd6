<script lang="ts">
  import { checkOdds } from '@houndmaster/rules/kennel/checks';
  import type { Sled } from '@houndmaster/rules/model/work';
  import { snowIds, snowNames } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised, figure } from '@houndmaster/rules/words';
  import { leadOfPack } from '@houndmaster/rules/work/chase';
  import { moveOf, type Field } from '@houndmaster/rules/work/field';
  import { sledPlan, staminaCheck } from '@houndmaster/rules/work/sled';
  import { isHauler, isSpent, pullOf } from '@houndmaster/rules/work/sled-figures';
  import Check from '../../ui/Check.svelte';
  import Select from '../../ui/Select.svelte';
  import Cast from './Cast.svelte';
  import Chance from './Chance.svelte';
  import { editWork } from './edit-work';
  import Headline from './Headline.svelte';
  import { packRows } from './pack-rows';
  import Panes from './Panes.svelte';
  import Setting from './Setting.svelte';

  let { field }: { field: Field<Sled> } = $props();
  const { work, dogs } = $derived(field);
  const { ruleset } = $derived(field.campaign);
  const { miles, days, rationsADay } = $derived(sledPlan(field));
  const rows = $derived(
    packRows(field, dogs).map(({ one, why }) => ({
      one,
      why: [why, !isHauler(one.row) && 'no Haul', isSpent(one.row) && 'spent'].filter(Boolean).join('; '),
    })),
  );
</script>

<Panes>
  {#snippet settings()}
    <Setting label="Miles in all" min={1} value={work.miles} onsave={(miles) => editWork(field, { miles })} />
    <Setting
      label="Riders"
      min={0}
      hint="{ruleset.sled.rider} lb each"
      value={work.riders}
      onsave={(riders) => editWork(field, { riders })}
    />
    <Setting
      label="Pounds of cargo"
      min={0}
      value={work.cargo}
      onsave={(cargo) => editWork(field, { cargo })}
    />
    <Select
      label="Snow"
      value={work.snow}
      options={snowIds.map((snow) => [snow, capitalised(snowNames[snow])])}
      onsave={(snow) => editWork(field, { snow })}
    />
    <Check
      label="Force the pace"
      hint="dogs may be spent"
      checked={work.forced}
      onsave={(forced) => editWork(field, { forced })}
    />
  {/snippet}
  {#snippet odds()}
    {#if days !== null}
      <Headline text={figure(miles)} of="{miles === 1 ? 'mile' : 'miles'} a day" />
      <Headline
        text={figure(days)}
        of="{days === 1 ? 'day' : 'days'} to go{work.forced ? ', if no dog tires' : ''}"
      />
      <Headline text={figure(days * rationsADay)} of="rations needed" />
    {:else if dogs.length}
      <p class="caution">The team cannot move this load.</p>
    {/if}
  {/snippet}
  <Cast
    {field}
    {rows}
    lead={leadOfPack(field, dogs)}
    headings={['Move', 'Pull', ...(work.forced ? ['Keeps going'] : [])]}
  >
    {#snippet cells({ one })}
      <td>{moveOf(one)}</td>
      <td>{pullOf(one.row, ruleset).round(1).valueOf()} lb</td>
      {#if work.forced}<td>
          {#if !isSpent(one.row)}<Chance odds={checkOdds(staminaCheck(field, one))} />{/if}
        </td>{/if}
    {/snippet}
  </Cast>
</Panes>
