<script lang="ts">
  import { formatDice } from '@houndmaster/rules/dice/notation';
  import {
    readDamage,
    readHitDice,
    readStatLines,
    thac0ForHitDice,
  } from '@houndmaster/rules/encounter/read-stat-lines';
  import { shownFigure, shownThac0, thac0Label } from '@houndmaster/rules/kennel/armour';
  import type { Id } from '@houndmaster/rules/model/fields';
  import type { Side } from '@houndmaster/rules/model/scene-vocabulary';
  import { roleNames, type Role } from '@houndmaster/rules/model/vocabulary';
  import { listed } from '@houndmaster/rules/words';
  import { run } from '../app/backend.svelte';
  import { notices } from '../app/notices.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { orRefusal } from '@houndmaster/rules/refusal';
  import Field from '../ui/Field.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import Arrival from './Arrival.svelte';
  import { commanderOptions, roleOptions } from './band-form';
  import type { Board } from './board.svelte';

  let { board }: { board: Board } = $props();
  const { ruleset } = campaign;
  let side = $state<Side>('foes');
  let hidden = $state(false);
  let pasted = $state('');
  let form = $state({
    name: '',
    count: 1,
    ac: shownFigure(7, ruleset),
    hitDice: '1',
    damage: '1d6',
    morale: 10,
  });
  let hp = $state<number | null>(null);
  let thac0 = $state<number | null>(null);
  let role = $state<Role | null>(null);
  let commanderId = $state<Id | null>(null);

  const preview = $derived(pasted.trim() ? orRefusal(() => readStatLines(pasted)) : undefined);

  function add() {
    const { sceneId } = board;
    if (preview) return run('scene.paste', { sceneId, side, hidden, text: pasted });
    const { value, error } = orRefusal(() => ({
      dice: readHitDice(form.hitDice.trim()),
      damage: readDamage(form.damage),
    }));
    if (!value) return notices.error(error);
    return run('scene.addBand', {
      ...form,
      sceneId,
      side,
      hidden,
      role,
      commanderId,
      ac: shownFigure(form.ac, ruleset),
      thac0: thac0 === null ? thac0ForHitDice(value.dice) : shownFigure(thac0, ruleset),
      hitDice: formatDice(value.dice),
      eachHp: hp ?? undefined,
      damage: value.damage,
    });
  }

  /** A stat line pasted into any box goes where it belongs. */
  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (event.target instanceof HTMLTextAreaElement || !/\bAC\b/i.test(text)) return;
    event.preventDefault();
    pasted = text;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<Dialog title="Add foes" submit="Add" width={42} disabled={!!preview?.error} onsubmit={add}>
  <fieldset class="fields" {onpaste}>
    <TextInput label="Name" placeholder="Bandits" bind:value={form.name} />
    <NumberInput label="How many" bind:value={form.count} />
    <NumberInput label="AC" bind:value={form.ac} />
    <TextInput label="Hit dice" bind:value={form.hitDice} />
    <NumberInput label="hp each" placeholder="rolled" bind:value={hp} />
    <NumberInput label={thac0Label(ruleset)} placeholder="from hit dice" bind:value={thac0} />
    <TextInput label="Damage" placeholder="1-3/1-3/1-6" bind:value={form.damage} />
    <NumberInput label="Morale" bind:value={form.morale} />
    <Select label="They are" bind:value={role} options={roleOptions} />
    {#if role}<Select
        label="Handler"
        bind:value={commanderId}
        options={commanderOptions(board.fight, side)}
      />{/if}
  </fieldset>
  <Field label="Or paste stat lines (Shift+Enter for a new line)">
    {#snippet children(id)}
      <textarea
        {id}
        rows="3"
        placeholder="6 bandits: AC 7; MV 12; HD 1; hp 5, 4, 7, 6, 3, 8; THAC0 20; Dmg 1-6"
        bind:value={pasted}
        {onkeydown}></textarea>
    {/snippet}
  </Field>
  <div class="small" role="status">
    {#if preview?.error}<p class="caution">{preview.error}</p>{/if}
    {#each preview?.value ?? [] as line, index (index)}
      <p>
        <b>{line.name} ({line.count}):</b>
        AC {shownFigure(line.ac, ruleset)}, {thac0Label(ruleset)}
        {shownThac0(line.thac0, ruleset)}, damage {line.damage.join('/')}, hp {listed(
          line.hp.map(String),
          8,
        ) || line.hitDice}.
        {#if line.role}As {roleNames[line.role]}s they will need a handler.{/if}
        {#if line.assumed.length}<em>Assumed: {listed(line.assumed)}.</em>{/if}
      </p>
    {/each}
  </div>
  {#snippet footer()}<Arrival bind:side bind:hidden />{/snippet}
</Dialog>
