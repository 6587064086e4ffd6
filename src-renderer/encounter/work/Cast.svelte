<!-- Who takes part, which dog leads, and why. -->
<script lang="ts" generics="Row extends { one: Fighter; why: string }">
  import { theyDo, type Fighter } from '@houndmaster/rules/encounter/fight';
  import { figure } from '@houndmaster/rules/words';
  import { isAble, type Field } from '@houndmaster/rules/work/field';
  import { untrack, type Snippet } from 'svelte';
  import { perform } from '../../app/actions.svelte';
  import Check from '../../ui/Check.svelte';
  import { excluding, including } from '../../ui/multi-select';
  import { editWork } from './edit-work';

  const AT_FIRST = 20;

  interface Props {
    field: Field;
    /** Those who take part, with the best leader first. */
    rows: Row[];
    lead: Fighter | undefined;
    /** All who could take part. */
    among?: Fighter[];
    headings: string[];
    cells: Snippet<[Row]>;
  }

  let { field, rows, lead, among = field.able, headings, cells }: Props = $props();
  const name = $props.id();
  let shown = $state(AT_FIRST);
  const rowOf = $derived(new Map(rows.map((row) => [row.one.id, row])));
  /** The best come first, but the order is then kept, so that nothing moves under the pointer. */
  const places = untrack(() => new Map(rows.map(({ one }, place) => [one.id, place])));
  const placeOf = ({ id }: Fighter) => places.get(id) ?? places.size;
  const listed = $derived(
    among
      .toSorted((a, b) => placeOf(a) - placeOf(b))
      .filter((one, place) => place < shown || one.id === lead?.id),
  );
  const unfit = $derived(field.fight.sides.party.filter((one) => one.dog && !isAble(one)));

  const takePart = ({ id }: Fighter, takes: boolean) =>
    editWork(field, () => ({ outIds: (takes ? excluding : including)(field.work.outIds, [id]) }));
</script>

{#if among.length}
  <table>
    <thead>
      <tr>
        <th>Takes part</th>
        <th>Leads</th>
        {#each headings as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each listed as one (one.id)}
        {const row = $derived(rowOf.get(one.id))}
        {const isBest = $derived(!!one.dog && row === rows[0])}
        <tr class={{ lead: one.id === lead?.id }}>
          <td>
            <div class="row wrap who">
              <Check label={one.name} checked={!!row} onsave={(takes) => takePart(one, takes)} />
              {#if isBest && rows.length > 1}<span class="badge">best to lead</span>{/if}
            </div>
            {#if row?.why}<p class="muted small why">{row.why}</p>{/if}
          </td>
          <td>
            {#if row && one.dog}
              <input
                type="radio"
                {name}
                aria-label="{one.name} leads"
                checked={one.id === lead?.id}
                onchange={() => editWork(field, { leadId: isBest ? null : one.id })}
              />
            {/if}
          </td>
          {#if row}{@render cells(row)}{:else}<td colspan={headings.length}></td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if among.length > listed.length}
    <p>
      <button class="link" onclick={() => (shown += 10 * AT_FIRST)}>
        Show more of the other {figure(among.length - listed.length)}
      </button>
    </p>
  {/if}
{:else}
  <p>
    No dog here is fit to work.
    <button class="link" onclick={() => perform('encounter.enlist')}>Add the party</button>
  </p>
{/if}
{#if unfit.length && among.length}<p class="muted small">
    {theyDo(unfit, 'is', 'are')} not fit to work.
  </p>{/if}

<style>
  table :global(td) {
    padding-block: 0.125rem;
  }

  table :global(:is(th, td):not(:first-child)) {
    text-align: center;
    white-space: nowrap;
  }

  .lead {
    background: var(--accent-wash);
  }

  .who {
    row-gap: 0;
    overflow-wrap: anywhere;
  }

  .why {
    margin-left: 1.5rem;
  }
</style>
