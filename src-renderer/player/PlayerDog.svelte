<script lang="ts">
  import type { PlayerDog } from '@houndmaster/rules/players/window';
  import HpBar from '../ui/HpBar.svelte';
  import Silhouette from '../ui/Silhouette.svelte';

  let { dog }: { dog: PlayerDog } = $props();
</script>

<li class="panel">
  <div class="row">
    <span class="picture"><Silhouette type={dog.type} /></span>
    <h2 class="grow clip">{dog.name}</h2>
    <HpBar hp={dog.hp} most={dog.maxHp} />
  </div>
  <p class="muted clip">{dog.master && `${dog.master}’s `}{dog.role}, AC {dog.ac}</p>
  <p class="row wrap">
    {#each dog.states as state (state)}<span class="badge alarm">{state}</span>{/each}
    {#if dog.target}<span class="clip">On <b>{dog.target}</b></span>{/if}
  </p>
  {#each dog.lessons as lesson, index (index)}<p class="clip">{lesson}</p>{/each}
</li>

<style>
  li {
    --text-small: 1.2em;
    padding: var(--gap-2) var(--gap-3);
  }

  h2 {
    font-size: 1.5em;
  }

  .picture {
    display: grid;
    flex: none;
    width: 2.4em;
    color: var(--accent);
  }
</style>
