<script lang="ts">
  import { formatDate } from '@houndmaster/rules/dates/dates';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { isKnownDog } from '@houndmaster/rules/model/known';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { run, runAndTell } from '../../app/backend.svelte';
  import { modal } from '../../app/modal.svelte';
  import { notices } from '../../app/notices.svelte';
  import { takePictures } from '../../app/portraits.svelte';
  import { navigation } from '../../app/navigation.svelte';
  import { campaign } from '../../app/state.svelte';
  import DogPicture from '../../parts/DogPicture.svelte';
  import { beastRoleOptions, roleOptions, typeOptions, wildnessOptions } from '../../parts/options';
  import PersonSelect from '../../parts/PersonSelect.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Select from '../../ui/Select.svelte';
  import { tip } from '../../ui/tip';
  import TextField from '../../ui/TextField.svelte';
  import BreedSelect from '../BreedSelect.svelte';
  import { dogMenu } from '../dog-menu';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Revealed from '../Revealed.svelte';
  import TeamSelect from '../TeamSelect.svelte';

  let { dog }: { dog: Dog } = $props();
  const ids = $derived([dog.id]);
  const knownByMaster = $derived(isKnownDog(campaign, { ...dog, revealed: false }));

  const editPicture = (file?: File) =>
    modal.load(import('./picture/PictureDialog.svelte'), { id: dog.id, file });
  takePictures((file) => (modal.current ? notices.error('Close this dialog first.') : editPicture(file)));
</script>

<header class="row wrap">
  <button
    class="quiet picture"
    aria-label="Change the picture"
    onclick={() => editPicture()}
    {@attach tip('Choose an outline, or give it a portrait')}
  >
    <DogPicture {dog} />
    <span class="pencil"><Pencil /></span>
  </button>
  <span class="name row grow">
    <TextField
      label="Name"
      bare
      class="quiet serif grow"
      value={dog.name}
      onsave={(name) => run('dog.edit', { ids, name })}
    />
  </span>
  <IconButton
    icon={RefreshCw}
    label="Suggest another name"
    repeats
    onclick={() => run('dog.suggest', { id: dog.id, field: 'name' })}
  />
  {#if dog.status !== 'active'}<span class="badge alarm">
      {dog.status}, {formatDate(campaign.calendar, dog.statusDay)}
    </span>{/if}
  <button onclick={() => navigation.showCards(ids)}>Print card</button>
  <Menu
    label="More"
    items={() => [{ label: 'Change the picture…', run: () => editPicture() }, ...dogMenu([dog])]}
  />
</header>
<div class="fields">
  {#if dog.beast}
    <TextField
      label="Species"
      value={dog.beast.species}
      onsave={(species) => run('beast.edit', { id: dog.id, species })}
    />
    <Select
      label="Wildness"
      value={dog.beast.wildness}
      options={wildnessOptions}
      onsave={(wildness) => run('beast.edit', { id: dog.id, wildness })}
    />
  {:else}
    <Select
      label="Type"
      value={dog.type}
      options={typeOptions}
      onsave={(type) => runAndTell('dog.edit', { ids, type })}
    />
    <BreedSelect
      type={dog.type}
      blank={dog.type === 'mongrel' ? 'None' : 'Crossbreed'}
      value={dog.breed}
      onsave={(breed) => run('dog.edit', { ids, breed })}
    />
  {/if}
  <Select
    label="Role"
    value={dog.role}
    options={dog.beast ? beastRoleOptions : roleOptions}
    onsave={(role) => run('dog.edit', { ids, role })}
  />
  <PersonSelect
    label="Master"
    value={dog.masterId}
    onsave={(masterId) => run('dog.setMaster', { ids, masterId })}
  />
  <TeamSelect dogs={[dog]} />
</div>
{#if !knownByMaster}
  <Revealed
    revealed={dog.revealed}
    hint="Until then it is on no card, in no player’s file and out of the player window."
    onsave={(revealed) => run('dog.edit', { ids, revealed })}
  />
{/if}

<style>
  .picture {
    padding: 0;
    color: var(--accent);
    font-size: 2.75rem;
  }

  .pencil {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    padding: 0.125rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--raised);
    color: var(--muted);
    font-size: 0.625rem;
  }

  .name {
    min-width: 10rem;
    font-size: var(--text-title);
  }
</style>
