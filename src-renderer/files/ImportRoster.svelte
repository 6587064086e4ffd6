<script lang="ts">
  import { count, figure, listed } from '@houndmaster/rules/words';
  import { onDestroy } from 'svelte';
  import { ask } from '../app/backend.svelte';
  import { app, campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Section from '../parts/Section.svelte';
  import Check from '../ui/Check.svelte';
  import Findings from './Findings.svelte';
  import { showImported } from './imported';
  import type { RosterPreview } from './previews';
  import RosterTable from './RosterTable.svelte';

  let { preview }: { preview: RosterPreview } = $props();
  const { ticket, name, problems, remarks, ignoredColumns, familiar, newPeople, couldHandle, firstRows } =
    $derived(preview);

  let makeHandlers = $state(false);
  let skipProblems = $state(false);
  let skipFamiliar = $state(false);

  const badRows = $derived(new Set(problems.flatMap(({ rows }) => rows)).size);
  const taken = $derived(preview.dogs - (skipFamiliar ? familiar : 0));

  const onsubmit = async () =>
    showImported(await ask('file.importRoster', { ticket, makeHandlers, skipProblems, skipFamiliar }));

  onDestroy(() => ask('file.forget', ticket));
</script>

<Dialog
  title="Import a roster"
  submit="Import {count(taken, 'dog')}"
  disabled={!taken || (badRows > 0 && !skipProblems)}
  {onsubmit}
  width={58}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys that scroll the preview need somewhere to stand) -->
  <p tabindex="0">
    <b>{name}</b>: {count(preview.dogs + badRows, 'dog')} for
    {app.opening ? campaign.info.name : 'a new campaign'}.
    {#if newPeople.length}Added as people: {listed(newPeople, 6)}.{/if}
    {#if ignoredColumns.length}Columns not read: {listed(ignoredColumns, 8)}.{/if}
  </p>

  {#if problems.length}
    <Section title={count(problems.length, 'problem')}>
      <p>Mend the file and import it again{preview.dogs ? ', or go on without these rows' : ''}.</p>
      <div class="caution"><Findings label="Problems" findings={problems} /></div>
    </Section>
  {/if}

  {#if remarks.length}
    <Section title="Worth a look"><Findings label="Remarks" findings={remarks} /></Section>
  {/if}

  {#if firstRows.length}
    <RosterTable rows={firstRows} />
    {#if preview.dogs > firstRows.length}
      <p class="muted">And {figure(preview.dogs - firstRows.length)} more.</p>
    {/if}
  {/if}

  {#snippet footer()}
    <div class="choices">
      {#if badRows && preview.dogs}
        <Check label="Leave out {count(badRows, 'row')} with a problem" bind:checked={skipProblems} />
      {/if}
      {#if familiar}
        <Check
          label="Leave out {count(familiar, 'dog')} already in the kennel"
          hint="by name and master"
          bind:checked={skipFamiliar}
        />
      {/if}
      {#if couldHandle.length}
        <Check
          label="Make each master a handler of their dogs’ roles"
          hint={listed(couldHandle, 4)}
          bind:checked={makeHandlers}
        />
      {/if}
    </div>
  {/snippet}
</Dialog>

<style>
  .choices {
    min-width: 0;
  }
</style>
