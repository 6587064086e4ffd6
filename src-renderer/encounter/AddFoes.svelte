<script lang="ts">
  import { type Side } from '@houndmaster/rules/model/scene-vocabulary';
  import { readFoes, type Foes } from '@houndmaster/rules/foes/read-foes';
  import { statBlockOf } from '@houndmaster/rules/model/ordinary';
  import { orRefusal } from '@houndmaster/rules/refusal';
  import { count, figure } from '@houndmaster/rules/words';
  import { tick } from 'svelte';
  import { run } from '../app/backend.svelte';
  import { campaign } from '../app/state.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Check from '../ui/Check.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Arrival from './Arrival.svelte';
  import type { Board } from './board.svelte';
  import FoeDraft from './FoeDraft.svelte';
  import FoeList from './FoeList.svelte';

  const MOST_PREVIEWS = 40;

  let { board }: { board: Board } = $props();
  let source = $state<'list' | 'paste' | 'type'>('list');
  let side = $state<Side>('foes');
  let hidden = $state(false);
  let pasted = $state('');
  let picked = $state.raw<Foes>();
  let own = $state.raw<Foes>({
    ...statBlockOf('Foes', { ac: 7, hitDice: '1d8' }),
    count: 1,
    hp: [],
    assumed: [],
  });

  const reading = $derived(
    source === 'paste' && pasted.trim() ? orRefusal(() => readFoes(pasted, campaign.ruleset)) : undefined,
  );
  /** What was pasted, with the GM's edits. */
  let found = $derived(reading?.value ?? []);
  const bands = $derived({ list: picked ? [picked] : [], paste: found, type: [own] }[source]);
  const shoots = $derived(
    bands.length > 0 && bands.every(({ attacks }) => attacks.some(({ missile }) => missile)),
  );
  /** Those who were given slings or bows are there to use them. */
  let distant = $derived(source === 'list' && shoots);

  function edit(index: number, fields: Partial<Foes>) {
    if (source === 'type') own = { ...own, ...fields };
    else if (source === 'list') picked &&= { ...picked, ...fields };
    else found = found.map((foes, place) => (place === index ? { ...foes, ...fields } : foes));
  }

  /** A stat block that is pasted into any box goes where it belongs. */
  async function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text') ?? '';
    if (event.target instanceof HTMLTextAreaElement || !/\b(AC|Armou?r Class)\b/i.test(text)) return;
    event.preventDefault();
    [pasted, source] = [text, 'paste'];
    await tick();
    document.getElementById('stat-blocks')?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  const total = $derived(bands.reduce((sum, foes) => sum + foes.count, 0));
  const onsubmit = () =>
    run('scene.addBands', { sceneId: board.sceneId, side, hidden, distant: distant && shoots, bands });
</script>

<svelte:window {onpaste} />

<Dialog
  title="Add foes"
  submit={total ? `Add ${figure(total)}` : 'Add'}
  width={50}
  disabled={!bands.length}
  {onsubmit}
>
  <Tabs
    label="Where they come from"
    bind:value={source}
    tabs={[
      ['list', 'From the list'],
      ['paste', 'Paste'],
      ['type', 'Type'],
    ]}
  />
  {#if source === 'list'}
    <FoeList bind:foes={picked} />
  {:else if source === 'paste'}
    <textarea
      id="stat-blocks"
      rows="5"
      aria-label="Paste stat blocks"
      placeholder="6 bandits: AC 7; MV 12; HD 1; hp 5, 4, 7, 6, 3, 8; THAC0 20; Dmg 1-6&#10;Or a whole room, or a manual’s block. Shift+Enter makes a new line."
      bind:value={pasted}
      {onkeydown}></textarea>
    <div role="status">
      {#if reading?.error}<p class="caution small">{reading.error}</p>{/if}
    </div>
  {/if}
  {#each bands.slice(0, MOST_PREVIEWS) as foes, index (index)}
    <FoeDraft {foes} open={source === 'type'} onsave={(fields) => edit(index, fields)} />
  {/each}
  {#if bands.length > MOST_PREVIEWS}<p class="muted small">
      And {count(bands.length - MOST_PREVIEWS, 'more kind')}.
    </p>{/if}
  {#snippet footer()}
    <Arrival bind:side bind:hidden />
    {#if shoots}<Check label="Out of reach" bind:checked={distant} />{/if}
  {/snippet}
</Dialog>

<style>
  textarea {
    flex: none;
  }
</style>
