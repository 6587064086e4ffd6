<!-- A die's faces to click, with the good ones filled. Each key keeps its element and its place from die to die, so quick clicks count. -->
<script lang="ts">
  import { freshReading, PAD_KEYS, padKey, type PadKey } from './face-pad';

  interface Props {
    /** When this is another object, a face that was half given is forgotten. */
    die: { sides: number; good?: readonly number[] };
    give(face: number): unknown;
  }

  let { die, give }: Props = $props();
  let reading = $derived(freshReading(die.sides));
  const good = $derived(new Set(die.good));

  function press({ gives }: PadKey) {
    reading = typeof gives === 'number' ? freshReading(die.sides) : gives;
    if (typeof gives === 'number') give(gives);
  }
</script>

<div role="group" aria-label={die.sides > PAD_KEYS ? 'Faces, as tens and units' : 'Faces'}>
  {#each { length: PAD_KEYS }, index (index)}
    {const key = $derived(padKey(index, die.sides, good, reading))}
    <span class="socket" role="presentation" onmousedown={(event) => event.preventDefault()}>
      <!-- The keyboard types the face, so these are no stops for Tab, and leave the focus in its box. -->
      <button
        type="button"
        tabindex="-1"
        data-repeats
        class={{ good: key?.good, spare: !key, long: key && key.label.length > 2 }}
        aria-pressed={key?.chosen}
        onclick={() => key && press(key)}
      >
        {key?.label}
      </button>
    </span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1.75rem));
    grid-auto-rows: 1.75rem;
    gap: 0.1875rem;
  }

  .socket {
    display: grid;
    border-radius: 0.375rem;
    background: color-mix(in srgb, var(--ink) 4%, transparent);
  }

  button {
    min-height: 0;
    padding: 0;
    border-radius: inherit;
    font-weight: 600;
    user-select: none;
  }

  .spare {
    visibility: hidden;
  }

  .long {
    font-size: 0.6875rem;
  }

  button.good {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
  }

  button.good:hover:enabled {
    background: var(--muted);
  }

  button[aria-pressed='true']:enabled,
  button[aria-pressed='true']:hover:enabled {
    border-color: var(--accent);
    background: var(--accent-fill);
    box-shadow: 0 0 0 2px var(--accent);
    color: var(--on-accent);
  }
</style>
