<script lang="ts">
  import type { Person } from '@houndmaster/rules/model/person';

  let { person }: { person: Person } = $props();
</script>

<span hidden>{person.name}</span>
