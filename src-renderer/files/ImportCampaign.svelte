<script lang="ts">
  import type { Resolution } from '@houndmaster/rules/exchange/merge-plan';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { count } from '@houndmaster/rules/words';
  import { onDestroy } from 'svelte';
  import { ask } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { notices } from '../app/notices.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { showImported } from './imported';
  import MergePlan from './MergePlan.svelte';
  import type { CampaignPreview } from './previews';

  let { preview }: { preview: CampaignPreview } = $props();
  const { ticket, name, title, date, dogs, people, excerpt, merge } = $derived(preview);

  let merging = $derived(!!merge && !!excerpt?.chosenDogs);
  let choices = $state.raw(new Map<Id, Resolution>());

  const nothingToMerge = $derived(
    !merge?.newDogs.length &&
      !merge?.newPeople.length &&
      !merge?.clashes.some(({ id, usual }) => (choices.get(id) ?? usual) !== 'ours'),
  );

  async function onsubmit() {
    if (merging) return showImported(await ask('file.merge', { ticket, choices: [...choices] }));
    const imported = await ask('file.importCampaign', ticket);
    if (!imported) return false;
    navigation.go('kennel');
    notices.tell(`“${imported.name}” is imported, and open.`);
    return true;
  }

  onDestroy(() => ask('file.forget', ticket));
</script>

<Dialog
  title={excerpt?.chosenDogs ? 'Import dogs' : 'Import a campaign'}
  submit={merging ? 'Import into this campaign' : 'Import as a new campaign'}
  disabled={merging && nothingToMerge}
  {onsubmit}
  width={46}
>
  <p>
    <b>{name}</b>: <GmOnly>{count(dogs, 'dog')} and {count(people, 'person', 'people')}</GmOnly> from {title},
    as of {date}.
    {#if excerpt && !excerpt.secrets}It is a player’s copy, with no secrets.{/if}
  </p>
  {#if merge}
    <RadioGroup
      panels
      label="Where it goes"
      bind:value={merging}
      options={[
        {
          value: false,
          label: 'A new campaign',
          note: 'All that the file holds. Your campaigns stay as they are.',
        },
        {
          value: true,
          label: `Merge into ${campaign.info.name}`,
          note: 'Dogs, people, teams and places, but not rules, calendar, notes or scenes.',
        },
      ]}
    />
    {#if merging}<MergePlan plan={merge} bind:choices />{/if}
  {/if}
  {#snippet footer()}
    {#if merging && nothingToMerge}<p class="muted">As chosen, nothing would change.</p>{/if}
  {/snippet}
</Dialog>
