<script lang="ts">
  import { findGear, gearWorkings } from '@houndmaster/rules/kennel/gear';
  import type { Dog } from '@houndmaster/rules/model/dog';
  import { figure } from '@houndmaster/rules/words';
  import { run, runAndTell } from '../app/backend.svelte';
  import { navigation } from '../app/navigation.svelte';
  import { campaign } from '../app/state.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';

  let { dogs, class: buttonClass }: { dogs: Dog[]; class?: string } = $props();

  function items(): MenuItem[] {
    const { ruleset } = campaign;
    const ids = dogs.map(({ id }) => id);
    const role = dogs.every((dog) => dog.role === dogs[0]?.role) ? (dogs[0]?.role ?? null) : null;
    return [
      ...ruleset.gear.items.map((item) => ({
        label: [`${item.name}, ${figure(item.price)} gp`, gearWorkings(item, role, ruleset)]
          .filter(Boolean)
          .join(': '),
        disabled: dogs.every(({ gear }) => findGear(gear, item.name)),
        run: () => (ids.length > 1 ? runAndTell : run)('dog.wear', { ids, name: item.name }),
      })),
      'rule',
      { label: 'Make gear of your own…', run: () => navigation.showRulesTab('trade') },
    ];
  }
</script>

<Menu label="Add gear" {items} class={buttonClass} />
