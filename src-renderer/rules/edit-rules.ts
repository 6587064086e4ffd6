import type { Ruleset } from '@houndmaster/rules/model/ruleset';
import { copyOf } from '@houndmaster/rules/play/state';
import { run } from '../app/backend.svelte';
import { campaign } from '../app/state.svelte';

/** Changes a copy of one of the ruleset's tables, and sends it to be checked and stored. */
export function editRules<Table extends keyof Ruleset>(
  table: Table,
  change: (copy: Ruleset[Table]) => unknown,
) {
  const copy = copyOf(campaign.ruleset[table]);
  change(copy);
  return run('rules.edit', { [table]: copy });
}
