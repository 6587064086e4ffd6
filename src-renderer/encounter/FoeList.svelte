<!-- The GM's saved foes and the stock ones. "6 kobolds" in the search box finds the kind and gives the number. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pluralName, singleName } from '@houndmaster/rules/encounter/band-names';
  import type { Foes } from '@houndmaster/rules/foes/read-foes';
  import { humanoidNames, missileWeapons, stockFoes } from '@houndmaster/rules/foes/stock';
  import { folded } from '@houndmaster/rules/words';
  import Plus from '@lucide/svelte/icons/plus';
  import { app } from '../app/state.svelte';
  import ListBox from '../ui/ListBox.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Select from '../ui/Select.svelte';
  import { foeText } from './foe-words';
  import { forgetFoe } from './saved-foes';

  /** `foes` is the one that is picked, as it would join the scene. */
  let { foes = $bindable() }: { foes: Foes | undefined } = $props();

  let query = $state('');
  let pickedKey = $state('');
  let weapon = $state<keyof typeof missileWeapons>();

  const typed = $derived(
    /^\s*(\d+)\s*[x×]?\s+(.*)$|^(.*?)(?:\s+[x×]?\s*(\d+))?\s*$/is.exec(`${query} `) ?? [],
  );
  const typedNumber = $derived(Number(typed[1] ?? typed[4] ?? 1));
  let number = $derived<number | null>(typedNumber);

  const all = $derived([
    ...(app.hideSecrets ? [] : (app.shelf?.foes ?? [])).map((block) => ({
      key: `saved ${block.name}`,
      block,
      saved: true,
    })),
    ...stockFoes.map((block) => ({ key: block.name, block, saved: false })),
  ]);
  const found = $derived.by(() => {
    const wanted = folded(singleName((typed[2] ?? typed[3] ?? '').trim()));
    const rank = ({ block }: (typeof all)[number]) =>
      folded(block.name) === wanted ? 0 : folded(block.name).startsWith(wanted) ? 1 : 2;
    return all
      .filter(({ block }) => wanted.split(' ').every((word) => folded(block.name).includes(word)))
      .sort(
        (a, b) =>
          rank(a) - rank(b) || Number(b.saved) - Number(a.saved) || a.block.name.localeCompare(b.block.name),
      );
  });
  const picked = $derived(
    found.find(({ key }) => key === pickedKey) ?? (query.trim() ? found[0] : undefined),
  );
  const mayShoot = $derived(
    !!picked &&
      (picked.saved
        ? !picked.block.attacks.some(({ missile }) => missile)
        : humanoidNames.includes(picked.block.name)),
  );
  const kind = $derived(picked?.key);
  const missile = $derived(mayShoot ? weapon : undefined);

  // Each choice changes only its own part, so that the GM's edits to the rest are kept.
  $effect(() => {
    foes = kind ? untrack(() => picked && { ...picked.block, count: 1, hp: [], assumed: [] }) : undefined;
  });

  $effect(() => {
    const count = number ?? 1;
    if (kind)
      untrack(() => {
        if (!foes) return;
        const single = foes.count > 1 ? singleName(foes.name) : foes.name;
        foes = { ...foes, count, hp: foes.hp.slice(0, count), name: count > 1 ? pluralName(single) : single };
      });
  });

  $effect(() => {
    const shots = missile ? [missileWeapons[missile]] : [];
    if (kind)
      untrack(() => {
        if (foes && mayShoot)
          foes = { ...foes, attacks: [...foes.attacks.filter((attack) => !attack.missile), ...shots] };
      });
  });

  function onkeydown(event: KeyboardEvent) {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    pickedKey = (found[(picked ? found.indexOf(picked) : -1) + by] ?? picked)?.key ?? '';
  }
</script>

<div class="row wrap top">
  <input
    class="grow"
    type="search"
    aria-label="Find a foe"
    placeholder="6 kobolds, or paste a stat block"
    bind:value={query}
    oninput={() => (pickedKey = '')}
    {onkeydown}
  />
  <span class="number"><NumberInput label="How many" min="1" required bind:value={number} /></span>
  <button type="button" data-repeats aria-label="One more" onclick={() => (number = (number ?? 0) + 1)}>
    <Plus />
  </button>
  {#if mayShoot}<Select
      label="Missiles"
      bind:value={weapon}
      options={[
        [undefined, 'None'],
        ['sling', 'Slings'],
        ['bow', 'Bows'],
      ]}
    />{/if}
</div>
<div class="list">
  {#if found.length}
    <ListBox
      label="Foes"
      items={found}
      keyOf={({ key }) => key.replace(/\s/g, '-')}
      isChosen={(item) => item === picked}
      activeKey={picked?.key.replace(/\s/g, '-')}
      onchoose={({ key }) => (pickedKey = key)}
    >
      {#snippet row({ block, saved })}
        <div class="row line">
          <b class="clip name">{block.name}</b>
          <span class="grow clip muted small">{foeText(block)}</span>
          {#if saved}<span class="badge">saved</span>{/if}
        </div>
      {/snippet}
    </ListBox>
  {:else}
    <p class="muted line">No foe has that name. Paste or type its figures instead.</p>
  {/if}
</div>
{#if picked?.saved}
  {const { block } = $derived(picked)}
  <p>
    <button type="button" class="link small" onclick={() => forgetFoe(block)}>
      Remove {block.name} from my saved foes
    </button>
  </p>
{/if}

<style>
  .top {
    align-items: end;
  }

  .number {
    width: 4.5rem;
  }

  .list {
    display: flex;
    flex: none;
    flex-direction: column;
    height: 13.25rem;
    border: 1px solid var(--line);
    background: var(--raised);
  }

  .line {
    height: 1.625rem;
    padding-inline: var(--gap-2);
  }

  .name {
    flex: none;
    width: 8.5rem;
  }
</style>
