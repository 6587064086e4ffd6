<script lang="ts">
  import { singleName } from '@houndmaster/rules/encounter/band-names';
  import { saveFoe } from './saved-foes';
  import { run } from '../app/backend.svelte';
  import { type Id } from '@houndmaster/rules/model/fields';
  import { type Band } from '@houndmaster/rules/model/scene';
  import BlockFields from './BlockFields.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import GmOnly from '../parts/GmOnly.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import type { Board } from './board.svelte';

  import { commanderOptions } from './band-form';

  const MOST_LISTED = 60;

  let { board, id }: { board: Board; id: Id } = $props();
  const { sceneId } = $derived(board);
  const band = $derived(board.scene.bands.find((band) => band.id === id));
  const members = $derived(board.fight.fighters.filter(({ bandId }) => bandId === id));
  /** Of a horde, the chosen ones come first. */
  const listedMembers = $derived(
    members.length > MOST_LISTED
      ? [...new Set([...board.chosen, ...members])]
          .filter(({ bandId }) => bandId === id)
          .slice(0, MOST_LISTED)
      : members,
  );
  const save = (fields: Partial<Band>) => run('scene.editBand', { ...fields, id, sceneId });
</script>

<Dialog title="Edit {band?.name ?? ''}" width={46}>
  {#if band}
    <BlockFields block={band} onsave={save}>
      {#if band.role}
        <Select
          label="Commanded by"
          value={band.commanderId}
          options={commanderOptions(board.fight, members[0]?.ownSide ?? 'foes')}
          onsave={(commanderId) => save({ commanderId })}
        />
        <Select
          label="Commands as"
          value={band.commanderIs}
          options={[
            ['handler', 'Handler'],
            ['owner', 'Owner'],
          ]}
          onsave={(commanderIs) => save({ commanderIs })}
        />
      {:else}
        <NumberField label="Charisma" value={band.charisma} onsave={(charisma) => save({ charisma })} />
      {/if}
    </BlockFields>
    <div class="points" role="group" aria-label="Hit points">
      <p class="muted small">Hit points, now and full</p>
      {#each listedMembers as { id, name, hp, maxHp } (id)}
        <span class="row">
          <span class="grow clip small">{name}</span>
          <NumberField
            label="{name}: hp now"
            bare
            min={0}
            value={hp}
            onsave={(hp) => run('creature.setHp', { sceneId, ids: [id], hp })}
          />
          /
          <NumberField
            label="{name}: full hp"
            bare
            min={1}
            value={maxHp}
            onsave={(maxHp) => run('creature.setHp', { sceneId, ids: [id], maxHp })}
          />
        </span>
      {/each}
    </div>
  {/if}
  {#snippet footer()}
    {#if band}<GmOnly>
        <button
          type="button"
          onclick={() => saveFoe({ ...band, name: members.length > 1 ? singleName(band.name) : band.name })}
        >
          Save to my foes
        </button>
      </GmOnly>{/if}
  {/snippet}
</Dialog>

<style>
  .points {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: var(--gap-1) var(--gap-4);
    padding-top: var(--gap-2);
    border-top: 1px solid var(--line);
  }

  .points p {
    grid-column: 1 / -1;
  }

  .points .row {
    gap: var(--gap-1);
  }

  .points :global(input) {
    width: 3rem;
  }
</style>
