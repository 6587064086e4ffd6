<script lang="ts">
  import { readDamage } from '@houndmaster/rules/encounter/read-stat-lines';
  import { shownFigure, thac0Label } from '@houndmaster/rules/kennel/armour';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Band } from '@houndmaster/rules/model/scene';
  import { run } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { orRefusal } from '@houndmaster/rules/refusal';
  import NumberField from '../ui/NumberField.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { commanderOptions, roleOptions } from './band-form';
  import type { Board } from './board.svelte';

  let { board, id }: { board: Board; id: Id } = $props();
  const band = $derived(board.scene.bands.find((band) => band.id === id));
  const side = $derived(board.fight.fighters.find(({ bandId }) => bandId === id)?.side ?? 'foes');
  const shown = (value: number) => shownFigure(value, campaign.ruleset);
  const save = (fields: Partial<Band>) => run('scene.editBand', { ...fields, id, sceneId: board.sceneId });

  function saveDamage(typed: string) {
    const { value: damage, error } = orRefusal(() => readDamage(typed));
    return damage ? save({ damage }) : notices.error(error);
  }
</script>

<Dialog title="Edit {band?.name ?? ''}" width={38}>
  {#if band}
    <div class="fields">
      <TextField label="Name" value={band.name} onsave={(name) => save({ name })} />
      <NumberField label="AC" value={shown(band.ac)} onsave={(ac) => save({ ac: shown(ac) })} />
      <NumberField
        label={thac0Label(campaign.ruleset)}
        signed={campaign.ruleset.house.ascendingAc}
        value={shown(band.thac0)}
        onsave={(thac0) => save({ thac0: shown(thac0) })}
      />
      <TextField label="Damage" value={band.damage.join('/')} onsave={saveDamage} />
      <NumberField label="Morale" value={band.morale} onsave={(morale) => save({ morale })} />
      <Select label="They are" value={band.role} options={roleOptions} onsave={(role) => save({ role })} />
      {#if band.role}
        <Select
          label="Commanded by"
          value={band.commanderId}
          options={commanderOptions(board.fight, side)}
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
        <NumberField
          label="Charisma, as a handler"
          value={band.charisma}
          onsave={(charisma) => save({ charisma })}
        />
      {/if}
    </div>
  {/if}
</Dialog>
