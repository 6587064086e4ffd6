<script lang="ts">
  import { actionGroups, keyLabel } from '../app/actions.svelte';
  import Dialog from '../parts/Dialog.svelte';

  const groups = [
    ...actionGroups()
      .reverse()
      .map(({ heading, actions }) => ({
        heading,
        keys: actions.flatMap(({ label, keys }) => (keys?.[0] ? [[keyLabel(keys[0]), label]] : [])),
      })),
    {
      heading: 'When a die is asked for',
      keys: [
        ['1-9', 'The face that was rolled; 0 is ten on a d10'],
        ['Enter', 'Give a 1 or 2 that could begin a longer number'],
        ['A', 'The app rolls this die'],
        ['Shift+A', 'The app rolls the rest'],
        ['Esc', 'Cancel the action'],
      ],
    },
  ].filter(({ keys }) => keys.length);
</script>

<Dialog title="Keys" width={52}>
  <div class="columns">
    {#each groups as { heading, keys }, index (index)}
      <section>
        <h3>{heading}</h3>
        <dl>
          {#each keys as [key, label] (label)}
            <dt><kbd>{key}</kbd></dt>
            <dd>{label}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    columns: 22rem;
  }

  section {
    padding-bottom: var(--gap-4);
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 6rem 1fr;
    gap: 0.125rem var(--gap-2);
    margin-top: var(--gap-1);
  }
</style>
