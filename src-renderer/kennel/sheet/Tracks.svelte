<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { showTrack } from '../../calendar/actions';
  import { outlookFor, tracksOf } from '../../calendar/tracks';
  import { endText } from '../../parts/date-text';

  let { dog }: { dog: Dog } = $props();
  const tracks = $derived(tracksOf(dog, outlookFor([dog])));
</script>

<ul>
  {#each tracks as { id, title, status, prospect } (id)}
    <li class="row">
      <span class="grow">
        <button class="link" onclick={() => showTrack(dog.id, id)}>{title}</button>
        <span class="muted small">{status}</span>
      </span>
      {#if prospect}<span class="badge secret">{endText(prospect)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  li {
    align-items: baseline;
  }
</style>
