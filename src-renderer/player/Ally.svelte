<!-- It takes its size from the cell that it is given, so that a party of any size fills the screen. -->
<script lang="ts">
  import { type PlayerAlly } from '@houndmaster/rules/players/window';
  import HpBar from '../ui/HpBar.svelte';
  import Likeness from '../ui/Likeness.svelte';

  let { ally, portrait }: { ally: PlayerAlly; portrait?: string } = $props();
</script>

<li>
  <div class={['panel', { dog: ally.likeness, down: ally.hp <= 0 }]}>
    <div class="row">
      {#if ally.likeness}<span class="picture"><Likeness build={ally.likeness.build} {portrait} /></span>{/if}
      <h2 class="grow clip">{ally.name}</h2>
    </div>
    <div class="row">
      <p class="grow muted clip">AC {ally.ac}{ally.about && `, ${ally.about}`}</p>
      <HpBar hp={ally.hp} most={ally.maxHp} />
    </div>
    <p class="row wrap chips">
      {#each ally.effects as effect (effect)}<span class="badge effect">{effect}</span>{/each}
      {#each ally.states as state (state)}<span class="badge alarm">{state}</span>{/each}
      {#if ally.target}<span class="clip">On <b>{ally.target}</b></span>{/if}
    </p>
    {#each ally.lessons as lesson, index (index)}<p class="clip lesson">{lesson}</p>{/each}
  </div>
</li>

<style>
  li {
    container-type: size;
  }

  .panel {
    --text-small: 1.15em;
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 0.15em;
    height: 100%;
    padding: 0.25em 0.6em;
    overflow: hidden;
    font-size: min(6.4cqw, 15cqh);
  }

  .panel > * {
    flex: none;
  }

  .panel :global(.hp) {
    min-width: 2.6em;
  }

  .dog {
    background: var(--paper);
  }

  .down h2 {
    color: var(--muted);
    text-decoration: line-through;
  }

  .row {
    gap: 0.1em 0.35em;
  }

  h2 {
    font-size: 1.5em;
  }

  .picture {
    display: grid;
    flex: none;
    color: var(--accent);
    font-size: 1.6em;
  }

  .badge,
  .lesson {
    font-size: 0.85em;
  }

  .effect {
    border-color: var(--caution);
    border-radius: 1em;
    background: var(--caution-wash);
    color: var(--ink);
  }
</style>
