<script lang="ts">
  import { MOST_ATTACKS } from '@houndmaster/rules/model/figure-vocabulary';
  import { attackOf, specialOf, usualSpecials } from '@houndmaster/rules/model/ordinary';
  import type { Attack } from '@houndmaster/rules/model/stat-block';
  import { capitalised } from '@houndmaster/rules/words';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';
  import Select from '../ui/Select.svelte';
  import TextField from '../ui/TextField.svelte';
  import { diceOrNone, readThen } from './read-typed';
  import SpecialFields from './SpecialFields.svelte';

  let { attacks, onsave }: { attacks: Attack[]; onsave(attacks: Attack[]): unknown } = $props();
  /** The attack whose special is open. */
  let open = $state<number>();

  const specials = [...Object.values(usualSpecials), specialOf('another')];
  const edit = (index: number, fields: Partial<Attack>) =>
    onsave(attacks.map((attack, place) => (place === index ? { ...attack, ...fields } : attack)));

  function setSpecial(index: number, name: string | null) {
    open = name === 'another' ? index : undefined;
    return edit(index, { special: specials.find((special) => special.name === name) ?? null });
  }
</script>

<div class="stack attacks" role="group" aria-label="Attacks">
  {#each attacks as { name, damage, missile, special }, index (index)}
    {const label = $derived(`Attack ${index + 1}`)}
    {const names = $derived(
      new Set([special?.name, ...specials.map(({ name }) => name)].filter((name) => name !== undefined)),
    )}
    <div class="row wrap">
      <TextField
        label="{label}: name"
        bare
        class="words"
        placeholder={label}
        value={name}
        onsave={(name) => edit(index, { name })}
      />
      <TextField
        label="{label}: damage"
        bare
        class="words"
        placeholder="No damage"
        value={damage ?? ''}
        onsave={(typed) =>
          readThen(
            () => diceOrNone(typed),
            (damage) => edit(index, { damage }),
          )}
      />
      <Select
        label="{label}: kind"
        bare
        value={missile}
        options={[
          [false, 'Melee'],
          [true, 'Missile'],
        ]}
        onsave={(missile) => edit(index, { missile })}
      />
      <Select
        label="{label}: special"
        bare
        value={special?.name ?? null}
        options={[[null, 'No special'], ...Array.from(names, (name) => [name, capitalised(name)] as const)]}
        onsave={(name) => setSpecial(index, name)}
      />
      {#if special}
        <button
          type="button"
          class="link small"
          aria-expanded={open === index}
          onclick={() => (open = open === index ? undefined : index)}
        >
          Its save
        </button>
      {/if}
      <span class="grow"></span>
      <IconButton
        icon={X}
        label="Remove attack {index + 1}"
        onclick={() => onsave(attacks.filter((_, place) => place !== index))}
      />
    </div>
    {#if special && open === index}
      <div class="panel stack">
        <SpecialFields
          {special}
          ofAttack
          onsave={(fields) => edit(index, { special: { ...special, ...fields } })}
        />
      </div>
    {/if}
  {/each}
  <div>
    <button
      type="button"
      class="small"
      data-repeats
      disabled={attacks.length >= MOST_ATTACKS}
      onclick={() => onsave([...attacks, attacks.at(-1) ?? attackOf('1d6')])}
    >
      <Plus />Add an attack
    </button>
  </div>
</div>

<style>
  .attacks {
    gap: var(--gap-1);
  }

  .attacks :global(.words) {
    width: 6.5rem;
  }
</style>
