<script lang="ts">
  import type { Build } from '@houndmaster/rules/model/builds';
  import type { Snippet } from 'svelte';
  import Likeness from './Likeness.svelte';

  /** `children` are the buttons for what to do next. */
  let {
    title,
    text,
    dog = 'mongrel',
    children,
  }: { title: string; text: string; dog?: Build; children?: Snippet } = $props();
</script>

<div class="stack empty">
  <span class="picture"><Likeness build={dog} /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  <div class="row wrap">{@render children?.()}</div>
</div>

<style>
  .empty {
    align-items: center;
    max-width: 40rem;
    margin: auto;
    padding: var(--gap-4);
    text-align: center;
  }

  p {
    max-width: 30rem;
  }

  .picture {
    display: flex;
    color: var(--edge);
    font-size: 5rem;
  }

  .row {
    justify-content: center;
  }
</style>
