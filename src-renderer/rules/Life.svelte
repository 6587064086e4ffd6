<script lang="ts">
  import { sizeIds, sizeNames } from '@houndmaster/rules/model/figure-vocabulary';
  import { capitalised } from '@houndmaster/rules/words';
  import RuleFields from './RuleFields.svelte';
  import RuleTable from './RuleTable.svelte';
</script>

<RuleTable title="Age and litters" table="life" rule="ages">
  <RuleFields
    table="life"
    labels={{
      youngMonths: 'Young from, months',
      adultMonths: 'Adult from, months',
      oldYears: 'Old from, years',
      warOldYears: 'War type old from',
      span: 'Years of old age',
      youngNerve: 'Nerve harder if young',
      oldMove: 'Move lost if old',
      oldStrength: 'Strength harder if old',
      litter: 'Pups in a litter',
      gestationDays: 'Days to a litter',
    }}
  />
</RuleTable>

<RuleTable title="Feed and wages" table="keep" rule="keep">
  <p class="muted">These are in gp a month.</p>
  <RuleFields
    table="keep"
    part={({ feed }) => feed}
    labels={Object.fromEntries(sizeIds.map((size) => [size, `${capitalised(sizeNames[size])} animal`]))}
  />
  <RuleFields table="keep" labels={{ wages: 'Hired handler' }} />
</RuleTable>
