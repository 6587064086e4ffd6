<!-- A list of skills, such as prerequisites, edited through a menu. -->
<script lang="ts">
  import { findSkill } from '@houndmaster/rules/ruleset/find-skill';
  import { campaign } from '../app/state.svelte';
  import Menu from '../ui/Menu.svelte';

  let {
    label,
    ids,
    except,
    onsave,
  }: { label: string; ids: string[]; except?: string; onsave(ids: string[]): unknown } = $props();
  const nameOf = (id: string) => findSkill(campaign.ruleset, id)?.name;

  const items = () => [
    ...ids.map((id) => ({
      label: `Remove ${nameOf(id)}`,
      run: () => onsave(ids.filter((other) => other !== id)),
    })),
    ...campaign.ruleset.skills
      .filter(({ id }) => id !== except && !ids.includes(id))
      .map(({ id, name }) => ({ label: `Add ${name}`, run: () => onsave([...ids, id]) })),
  ];
</script>

<Menu {label} {items} class="small">
  <span class="unseen">{label}:</span>{ids.map(nameOf).join(', ') || 'Nothing'}
</Menu>
