<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { nameOrCount } from '@houndmaster/rules/words';
  import type { RequestInput } from '../../src-main/bridge';
  import { ask } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { app } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import Select from '../ui/Select.svelte';

  /** Without `dogs` it is the whole campaign. The GM may change the other two. */
  let { dogs, format, secrets }: { dogs?: Dog[] } & Pick<RequestInput<'file.export'>, 'format' | 'secrets'> =
    $props();

  const formats = $derived([
    ['houndmaster', `${dogs ? 'Dog' : 'Campaign'} file, for Houndmaster`],
    ['csv', 'Roster, comma-separated (CSV)'],
    ['tsv', 'Roster, tab-separated (TSV)'],
    // The workbook writer starts workers of a kind that the browser shell forbids.
    ...(app.kind === 'desktop' ? [['xlsx', 'Roster, Excel workbook (XLSX)'] as const] : []),
  ] as const);

  const [whole, players] = $derived.by(() => {
    if (format !== 'houndmaster')
      return [
        `A row for each dog${dogs ? '' : ' in play'}, with your private notes.`,
        'The dogs that the players know, with no notes.',
      ];
    const held =
      'Only the dogs and people that the players know. No notes, private memories, flags, lesson lengths or secret journal lines';
    return dogs
      ? ['All that is known of each dog, with its people and its journal lines.', `${held}.`]
      : ['The whole campaign, with its rules, calendar, scenes and journal.', `${held}, and no scenes.`];
  });

  async function onsubmit() {
    const saved = await ask('file.export', { ids: dogs?.map(({ id }) => id), format, secrets });
    if (saved) notices.tell(`Saved as ${saved.name}.`);
    return saved;
  }
</script>

<Dialog title="Export {dogs ? nameOrCount(dogs, 'dog') : 'the campaign'}" submit="Export…" {onsubmit}>
  <Select label="As" bind:value={format} options={formats} />
  <RadioGroup
    panels
    label="For whom"
    bind:value={secrets}
    options={[
      { value: true, label: 'The GM’s copy, with secrets', note: whole },
      { value: false, label: 'A player’s copy', note: players },
    ]}
  />
  {#if format !== 'houndmaster'}
    <p class="muted small">
      A roster leaves out wounds, lessons, how each skill was learned, the dice behind traits and hit points,
      teams, bonds and acclimation, whom a dog protects, whether it was bought, pedigrees, litters, the
      special attacks of your own beasts, memories, journal lines, whether a dog is a secret, every secret but
      your notes, and all of a master but the name.
      {#if !dogs}It also leaves out dogs that are dead, deserted or sold.{/if} A
      {dogs ? 'dog' : 'campaign'} file holds them.
    </p>
  {/if}
</Dialog>
