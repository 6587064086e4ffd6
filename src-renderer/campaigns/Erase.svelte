<!-- The one act that asks first, because nothing can take it back. -->
<script lang="ts">
  import { shelfSteps } from './shelf-steps.svelte';
  import { notices } from '../app/notices.svelte';
  import { ask } from '../app/backend.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Check from '../ui/Check.svelte';

  let { id, name }: { id: string; name: string } = $props();
  let understood = $state(false);

  async function onsubmit() {
    const erased = await ask('campaign.erase', id);
    if (!erased) return false;
    shelfSteps.forget();
    notices.tell(`“${name}” is erased.`);
    return true;
  }
</script>

<Dialog title="Erase “{name}”" submit="Erase it for good" disabled={!understood} {onsubmit}>
  <p>
    This removes the campaign and all its backups, here and, once it is plugged in, in the second folder.
    Files that you exported stay where they are.
  </p>
  <Check label="I understand that this cannot be undone" bind:checked={understood} />
</Dialog>
