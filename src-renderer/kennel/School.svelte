<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { runAndTell } from '../app/backend.svelte';
  import Menu from '../ui/Menu.svelte';
  import { speciesOf } from '@houndmaster/rules/kennel/beasts';

  let { dogs, class: buttonClass }: { dogs: Dog[]; class?: string } = $props();

  const item = (label: string, schooling: 'trained' | 'veteran') => ({
    label,
    disabled: dogs.every(({ status }) => status !== 'active'),
    run: () => runAndTell('dog.school', { ids: dogs.map(({ id }) => id), schooling }),
  });
</script>

<Menu
  label={dogs.length > 1 ? 'School them' : `School this ${speciesOf(dogs[0] ?? {})}`}
  class={buttonClass}
  items={() => [
    item('Trained: fill the slots with the role’s skills, at once', 'trained'),
    item('Veteran: the same, and more as acquired skills', 'veteran'),
  ]}
/>
