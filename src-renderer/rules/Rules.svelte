<script lang="ts">
  import { navigation } from '../app/navigation.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Breeds from './Breeds.svelte';
  import Effects from './Effects.svelte';
  import Fights from './Fights.svelte';
  import HouseRules from './HouseRules.svelte';
  import Reference from './Reference.svelte';
  import Skills from './Skills.svelte';
  import Tables from './Tables.svelte';
  import Trade from './Trade.svelte';
  import Work from './Work.svelte';

  const views = {
    reference: Reference,
    house: HouseRules,
    skills: Skills,
    breeds: Breeds,
    trade: Trade,
    tables: Tables,
    fights: Fights,
    effects: Effects,
    work: Work,
  };

  let tab = $state<keyof typeof views>(navigation.rulesTab ?? 'reference');
  const View = $derived(views[tab]);

  $effect.pre(() => {
    if (navigation.ruleShown) tab = 'reference';
  });
  $effect(
    () => () => Object.assign(navigation, { ruleSearch: '', ruleShown: undefined, rulesTab: undefined }),
  );
</script>

<div class="toolbar">
  <h1>Rules</h1>
  <Tabs
    label="Rules"
    bind:value={tab}
    tabs={[
      ['reference', 'Reference'],
      ['house', 'House rules'],
      ['skills', 'Skills'],
      ['breeds', 'Types and breeds'],
      ['trade', 'Gear and markets'],
      ['tables', 'Tables'],
      ['fights', 'Fights'],
      ['effects', 'Effects'],
      ['work', 'Work and life'],
    ]}
  />
  <span class="grow"></span>
  {#if tab !== 'reference'}<span class="muted small">
      Changes are to this campaign, and leave past results as they were.
    </span>{/if}
</div>

<View />
