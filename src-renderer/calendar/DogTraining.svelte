<script lang="ts">
  import type { Dog } from '@houndmaster/rules/model/dog';

  let { dog }: { dog: Dog } = $props();
</script>

<span hidden>{dog.name}</span>
