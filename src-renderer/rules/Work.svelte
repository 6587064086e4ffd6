<script lang="ts">
  import { groundIds, groundNames, snowIds, snowNames } from '@houndmaster/rules/model/work-vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import { campaign } from '../app/state.svelte';
  import Quarries from './Quarries.svelte';
  import RuleFields from './RuleFields.svelte';
  import RuleTable from './RuleTable.svelte';
  import Life from './Life.svelte';
</script>

<div class="page stack scroll">
  <RuleTable title="Trails" table="trail" rule="trail">
    <p class="muted">A plus makes a check harder.</p>
    <RuleFields
      table="trail"
      signed
      labels={{
        bloodhound: 'A bloodhound',
        onGame: 'A hunting dog on its game',
        otherTracker: 'Each other tracker',
        untrained: 'No Tracking',
        owner: 'Led by an owner',
        unled: 'Led by neither',
        scent: 'Something to smell',
        strong: 'Bleeding or many',
        hidesScent: 'Hiding the scent',
        age: 'Each step of age',
        rain: 'Each hour of rain',
        castHarder: 'Each failure on a leg',
      }}
    />
    <RuleFields
      table="trail"
      signed
      part={({ ground }) => ground}
      labels={Object.fromEntries(groundIds.map((id) => [id, capitalised(groundNames[id])]))}
    />
    <RuleFields
      table="trail"
      labels={{
        mostOtherTrackers: 'Most other trackers',
        ageHours: 'Hours in a step of age',
        mostRainHours: 'Most hours of rain',
        castHours: 'Hours to cast about',
        tries: 'Failures that lose it',
        falseTrail: 'Hours on a false trail',
      }}
    />
  </RuleTable>

  <RuleTable title="Chases" table="chase" rule="chase">
    <RuleFields
      table="chase"
      labels={{
        yardsPerMove: 'Yards for a point of move',
        push: 'Speed when pushing',
        blown: 'Speed if a push fails',
        pushHarder: 'Harder for each push',
        noHandler: 'Harder with no handler',
        noDogs: 'Score with no dogs',
        escapeGap: 'Yards to escape',
        rounds: 'Rounds to escape',
        sprintRounds: 'Rounds of a sprint',
        sprintDrop: 'Move lost after that',
        sprintLeast: 'A sprinter’s least move',
      }}
    />
  </RuleTable>

  <RuleTable title="Hunts" table="hunt" rule="hunt">
    <RuleFields
      table="hunt"
      labels={{
        hoursPerCheck: 'Hours for a search',
        checksPerDay: 'Searches in a day',
        plentiful: 'Harder if game is plentiful',
        scarce: 'Harder if it is scarce',
        startDice: 'Dice for its start',
        startYards: 'Yards for each pip',
      }}
    />
    <Quarries />
  </RuleTable>

  <RuleTable title="Sleds" table="sled" rule="sled-pull">
    <RuleFields
      table="sled"
      labels={{
        pull: 'A dog’s pull, lb',
        pullPerStrength: 'For a point of Strength',
        untrained: 'Share without Haul',
        spent: 'Share when spent',
        weight: 'The sled, lb',
        rider: 'A rider, lb',
        day: 'Miles for a point of move',
        forcedDay: 'The same, when forced',
        forcedHarder: 'Harder each forced day',
        rations: 'A dog’s rations a day',
      }}
    />
    <RuleFields
      table="sled"
      part={({ snow }) => snow}
      labels={Object.fromEntries(snowIds.map((id) => [id, `Speed on ${snowNames[id]}`]))}
    />
    {#each campaign.ruleset.sled.loads, index (index)}
      {const size = ['light', 'heavy', 'crushing'][index]}
      <RuleFields
        table="sled"
        part={({ loads }) => loads[index] ?? {}}
        labels={{ upTo: `A ${size} load, times the pull`, speed: `Speed with a ${size} load` }}
      />
    {/each}
  </RuleTable>

  <Life />
</div>
