<script lang="ts">
  import { isKnownDog } from '@houndmaster/rules/model/known';
  import { kindWords } from '@houndmaster/rules/kennel/breeds';
  import { statsOf } from '@houndmaster/rules/kennel/stats';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import Square from '@lucide/svelte/icons/square';
  import SquareCheck from '@lucide/svelte/icons/square-check';
  import { indexes } from '../app/indexes.svelte';
  import { campaign } from '../app/state.svelte';
  import HpBar from '../ui/HpBar.svelte';
  import DogPicture from '../parts/DogPicture.svelte';

  let { dog, ticked }: { dog: Dog; ticked: boolean } = $props();
  const { hp, maxHp } = $derived(statsOf(dog, campaign.ruleset));
  const alarm = $derived(
    dog.status !== 'active'
      ? ''
      : hp === 0
        ? 'down'
        : dog.role === 'war' && dog.stage !== 'pup' && !indexes.handlerOf.get(dog.id)
          ? 'loose'
          : '',
  );
  const note = $derived(dog.status !== 'active' ? dog.status : dog.lessons.length ? 'training' : '');
</script>

<div class={['dog row', { ticked }]}>
  <span class="picture" data-tick title="Choose it along with others">
    <span class="shape"><DogPicture {dog} /></span>
    <span class="tick">
      {#if ticked}<SquareCheck />{:else}<Square />{/if}
    </span>
  </span>
  <div class="grow">
    <div class="serif clip name" elementtiming="dog">{dog.name}</div>
    <div class="muted small clip">
      {kindWords(dog)}{dog.stage && dog.stage !== 'adult' ? ` (${dog.stage})` : ''}
    </div>
  </div>
  {#if !isKnownDog(campaign, dog)}<span class="badge secret">secret</span>{/if}
  {#if alarm || note}<span class={['badge', { alarm }]}>{alarm || note}</span>{/if}
  <HpBar {hp} most={maxHp} />
</div>

<style>
  .dog {
    height: 2.75rem;
    padding-right: var(--gap-3);
  }

  @container screen (width < 60rem) {
    .badge:not(.alarm) {
      display: none;
    }
  }

  .name {
    font-size: 1.0625rem;
  }

  .picture {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.75rem;
    height: 100%;
    padding-left: var(--gap-2);
    color: var(--muted);
    font-size: 1.5rem;
  }

  .shape,
  :is(.ticked, .picture:hover) .tick {
    display: flex;
  }

  .tick,
  :is(.ticked, .picture:hover) .shape {
    display: none;
  }
</style>
