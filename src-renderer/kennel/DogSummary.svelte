<!-- A dog that is not yet in the kennel, in a few lines. -->
<script lang="ts">
  import { kindWords } from '@houndmaster/rules/kennel/breeds';
  import { shownFigure } from '@houndmaster/rules/kennel/armour';
  import { statsOf } from '@houndmaster/rules/kennel/stats';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { traitIds } from '@houndmaster/rules/model/vocabulary';
  import { skillLabel } from '@houndmaster/rules/ruleset/find-skill';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import DogPicture from '../parts/DogPicture.svelte';
  import { lifeWords } from '@houndmaster/rules/kennel/age';

  let { dog }: { dog: Dog } = $props();
  const { ruleset } = $derived(campaign);
  const { ac, maxHp, damage } = $derived(statsOf(dog, ruleset));
</script>

<span class="picture"><DogPicture {dog} /></span>
<span class="grow lines small">
  <span class="title"><b class="serif name">{dog.name}</b> <span class="muted">{kindWords(dog)}</span></span>
  <span>
    <b>AC {shownFigure(ac, ruleset)} · {maxHp} hp · {damage}</b> ·
    {traitIds.map((trait) => `${capitalised(trait.slice(0, 3))}\u00a0${dog.traits[trait]}`).join(' ')}
  </span>
  <span class="muted">
    {dog.sex || dog.stage ? `${lifeWords(dog, campaign)}. ` : ''}{dog.skills
      .map((known) => skillLabel(known, ruleset))
      .join(', ') || 'No skills'}
  </span>
</span>

<style>
  .picture {
    display: flex;
    color: var(--accent);
    font-size: 2.25rem;
  }

  .lines {
    display: grid;
    line-height: 1.25;
  }

  .title {
    overflow-wrap: anywhere;
  }

  .name {
    font-size: 1.0625rem;
    font-weight: 700;
  }
</style>
