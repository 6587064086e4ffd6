import type { Ruleset } from '@houndmaster/rules/model/ruleset';
import { copyOf } from '@houndmaster/rules/play/state';
import { queue } from '@houndmaster/rules/queue';
import { run } from '../app/backend.svelte';
import { campaign } from '../app/state.svelte';

// Each edit starts from the one before, however quickly they come.
const inTurn = queue();

/** Changes a copy of one of the ruleset's tables, and sends it to be checked and stored. */
export const editRules = <Table extends keyof Ruleset>(
  table: Table,
  change: (copy: Ruleset[Table]) => unknown,
) =>
  inTurn(() => {
    const copy = copyOf(campaign.ruleset[table]);
    change(copy);
    return run('rules.edit', { [table]: copy });
  });
