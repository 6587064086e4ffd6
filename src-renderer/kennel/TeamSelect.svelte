<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { run } from '../app/backend.svelte';
  import { indexes } from '../app/indexes.svelte';
  import { campaign } from '../app/state.svelte';
  import Select from '../ui/Select.svelte';

  type Choice = Id | null | 'new' | 'several';

  let { dogs }: { dogs: Dog[] } = $props();
  // There may be thousands of teams, so the list is made only when it is wanted.
  let wanted = $state(false);

  const current = $derived([...new Set(dogs.map(({ id }) => indexes.teamOf.get(id)))]);
  const value: Choice = $derived(current.length > 1 ? 'several' : (current[0]?.id ?? null));
  const teams = $derived(
    wanted || campaign.teams.size <= 40 ? [...campaign.teams.values()] : current.slice(0, 1),
  );
  const roles = $derived(new Set(dogs.map(({ role }) => role)));
  const options = $derived<[Choice, string, boolean?][]>([
    ...(value === 'several' ? [['several', 'Several', true] as [Choice, string, boolean]] : []),
    [null, 'No team'],
    ...teams.flatMap((team) =>
      team && roles.size === 1 && roles.has(team.role) ? [[team.id, team.name] as [Choice, string]] : [],
    ),
    ['new', 'A new team'],
  ]);

  function onsave(choice: Choice) {
    const dogIds = dogs.map(({ id }) => id);
    if (choice === 'new') return run('team.create', { dogIds });
    return choice === 'several' || run('team.assign', { dogIds, teamId: choice });
  }
</script>

<span
  role="presentation"
  style:display="grid"
  onpointerenter={() => (wanted = true)}
  onfocusin={() => (wanted = true)}
>
  <Select label="Team" {value} {options} {onsave} />
</span>
