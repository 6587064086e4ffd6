<script lang="ts">
  import type { PartyColumn } from '@houndmaster/rules/exchange/party-cells';
  import { shownFigure } from '@houndmaster/rules/kennel/armour';
  import { partyMembers } from '@houndmaster/rules/kennel/party';
  import { limits } from '@houndmaster/rules/limits';
  import { MOST_LEVELS } from '@houndmaster/rules/model/figure-vocabulary';
  import { handledRoles, roleNames } from '@houndmaster/rules/model/vocabulary';
  import { capitalised, listed } from '@houndmaster/rules/words';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy, untrack } from 'svelte';
  import { act, run } from '../../app/backend.svelte';
  import { notices } from '../../app/notices.svelte';
  import { app, campaign } from '../../app/state.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import { classOptions } from '../../parts/options';
  import Check from '../../ui/Check.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import Select from '../../ui/Select.svelte';
  import TextInput from '../../ui/TextInput.svelte';
  import { blankRow, isBlank, paste, repeatedName, rowOfPerson, rowToSave, type GridRow } from './grid-rows';

  interface Props {
    findDogs(): unknown;
    /** Opens the grid again, with rows that were typed but not saved. */
    reopen(rows: GridRow[]): unknown;
    unsaved?: GridRow[];
  }

  let { findDogs, reopen, unsaved }: Props = $props();

  const USUAL_TABLE = 6;
  const { ruleset } = $derived(campaign);
  const stored = () =>
    partyMembers(campaign)
      .slice(0, limits.listed)
      .map((person) => rowOfPerson(person, campaign.ruleset));
  const rows = $state(untrack(() => unsaved) ?? stored());
  const [{ opening }, atFirst, goBack] = [app, JSON.stringify(stored()), untrack(() => reopen)];
  let isSaved = false;

  // One slip of Escape would lose a whole table's typing.
  onDestroy(() => {
    const typed = $state.snapshot(rows).filter((row) => !isBlank(row));
    if (isSaved || JSON.stringify(typed) === atFirst) return;
    const take = () => app.opening === opening && JSON.stringify(stored()) === atFirst && goBack(typed);
    queueMicrotask(() => notices.tell('The party was not saved.', { label: 'Go back to it', take }));
  });

  let wantsDogs = $state(!campaign.dogs.size);

  // There is always a row to type the next person in.
  $effect.pre(() => {
    while (rows.length < USUAL_TABLE || (rows.length < limits.listed && !rows.slice(-1).every(isBlank)))
      rows.push(blankRow());
  });

  const roleOptions = [
    [null, 'Nothing'] as const,
    ...handledRoles.map((role) => [role, capitalised(`${roleNames[role]}s`)] as const),
  ];
  const figures = $derived([
    { column: 'level', label: 'Level', min: 0, max: MOST_LEVELS },
    { column: 'charisma', label: 'Charisma', min: 1, max: 25, usual: 10 },
    { column: 'ac', label: 'AC', min: -10, max: 30, usual: shownFigure(10, ruleset) },
    { column: 'hp', label: 'Hp', min: 1, max: 10_000, usual: 6 },
  ] as const);

  async function onpaste(event: ClipboardEvent, at: number) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const cell = (event.target as Element).closest<HTMLElement>('[data-column]');
    if (!cell || !/\t|\S\s*[\r\n]\s*\S/.test(text)) return;
    event.preventDefault();
    const pasted = await act('party.readCells', { text, from: cell.dataset.column as PartyColumn });
    if (pasted) paste(rows, pasted, at);
  }

  /** Enter goes down a column, as in a spreadsheet. On a blank row it saves. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, at: number) {
    const column = (event.target as Element).closest<HTMLElement>('[data-column]')?.dataset.column;
    if (
      event.key !== 'Enter' ||
      !(event.target instanceof HTMLInputElement) ||
      isBlank(rows[at] ?? blankRow())
    )
      return;
    event.preventDefault();
    const isNew = isBlank(rows[at + 1] ?? blankRow());
    event.currentTarget.nextElementSibling
      ?.querySelector<HTMLElement>(`[data-column=${isNew ? 'name' : column}] input`)
      ?.focus();
  }

  async function onsubmit() {
    const nameless = rows.findIndex((row) => !isBlank(row) && !row.name.trim());
    const given = rows.filter((row) => !isBlank(row));
    if (nameless >= 0) return notices.error(`Row ${nameless + 1} needs a name.`);
    if (!given.length) return notices.error('Type at least one name.');
    const twice = repeatedName(given);
    if (twice) return notices.error(`${twice} is in two rows. Clear one, or give it another name.`);
    const saved = await run('party.save', { rows: given.map((row) => rowToSave(row, ruleset)) });
    isSaved = !!saved;
    if (saved && wantsDogs) await findDogs();
    return saved;
  }
</script>

<Dialog
  title="The party"
  submit={wantsDogs ? 'Save, and choose dogs' : 'Save the party'}
  {onsubmit}
  width={50}
>
  <p class="muted">Type a row for each person, or paste cells from a spreadsheet. Only the name is needed.</p>
  <table>
    <thead>
      <tr>
        <th>Name</th><th>Class</th>{#each figures as { label } (label)}<th class="figure">
            {label}
          </th>{/each}<th>Handles</th><th><span class="unseen">Clear</span></th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, at (row)}
        <tr onpaste={(event) => onpaste(event, at)} onkeydown={(event) => onkeydown(event, at)}>
          <td data-column="name"><TextInput label="Name {at + 1}" bare bind:value={row.name} /></td>
          <td data-column="class">
            <Select label="Class {at + 1}" bare bind:value={row.class} options={classOptions} />
          </td>
          {#each figures as figure (figure.column)}
            {const usual = $derived('usual' in figure ? figure.usual : Number(!!row.class))}
            <td data-column={figure.column}>
              <NumberInput
                label="{figure.label} {at + 1}"
                bare
                min={figure.min}
                max={figure.max}
                placeholder={row.name ? String(usual) : ''}
                bind:value={row[figure.column]}
              />
            </td>
          {/each}
          <td data-column="role">
            <Select label="Handles {at + 1}" bare bind:value={row.role} options={roleOptions} />
            {#if row.id}{const others = $derived(campaign.people.get(row.id)?.handles.slice(1) ?? [])}
              {#if others.length}<span class="muted small">
                  and {listed(others.map((role) => `${roleNames[role]}s`))}
                </span>{/if}{/if}
          </td>
          <td class="clear">
            <!-- Tab goes on to the next name, where a typed space would otherwise press this. An emptied row is dropped too. -->
            {#if !row.id && !isBlank(row)}<IconButton
                icon={X}
                label="Clear row {at + 1}"
                tabindex={-1}
                onclick={() => rows.splice(at, 1)}
              />{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet footer()}<Check label="A dog for everyone" bind:checked={wantsDogs} />{/snippet}
</Dialog>

<style>
  td,
  th {
    padding: 0.125rem;
    border: 0;
  }

  td :global(.field) {
    display: flex;
  }

  .figure {
    width: 4rem;
    text-align: center;
  }

  .clear {
    width: 2rem;
  }
</style>
