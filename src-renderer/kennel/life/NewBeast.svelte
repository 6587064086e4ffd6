<script lang="ts">
  import { stockFoes } from '@houndmaster/rules/foes/stock';
  import { usualWildness } from '@houndmaster/rules/kennel/beasts';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { StatBlock } from '@houndmaster/rules/model/stat-block';
  import type { Role } from '@houndmaster/rules/model/vocabulary';
  import { run } from '../../app/backend.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { app } from '../../app/state.svelte';
  import { foeText } from '../../encounter/foe-words';
  import Dialog from '../../parts/Dialog.svelte';
  import { beastRoleOptions, wildnessOptions } from '../../parts/options';
  import PersonSelect from '../../parts/PersonSelect.svelte';
  import Select from '../../ui/Select.svelte';
  import TextInput from '../../ui/TextInput.svelte';

  const saved = app.hideSecrets ? [] : (app.shelf?.foes ?? []);
  const foes = [
    ...saved.map((foe) => [foe, `${foe.name} (saved)`] as const),
    ...stockFoes.map((foe) => [foe, foe.name] as const),
  ].sort(([, a], [, b]) => a.localeCompare(b));
  let foe = $state.raw(stockFoes[0] as StatBlock);
  let wildness = $derived(usualWildness(foe.name));
  let name = $state('');
  let role = $state<Role>('none');
  let masterId = $state<Id | null>(null);

  async function onsubmit() {
    const beast = await run('beast.create', {
      foe,
      wildness,
      name: name.trim() || undefined,
      role,
      masterId,
    });
    if (beast) navigation.showDogs([beast.id]);
    return beast;
  }
</script>

<Dialog title="Add a beast" submit="Add the {foe.name.toLowerCase()}" {onsubmit} width={40}>
  <div class="fields">
    <Select label="Species" bind:value={foe} options={foes} />
    <Select label="Wildness" bind:value={wildness} options={wildnessOptions} />
  </div>
  <p class="small">{foeText(foe)}</p>
  <div class="fields">
    <TextInput label="Name" placeholder="Any" bind:value={name} />
    <PersonSelect label="Master" bind:value={masterId} />
    <Select label="Role" bind:value={role} options={beastRoleOptions} />
  </div>
  <p class="muted">
    It trains, takes orders and fights as a dog does. But only an animal trainer can teach it, its lessons
    take
    {1 + wildness} times as long, and it may turn on its trainer.
  </p>
</Dialog>
