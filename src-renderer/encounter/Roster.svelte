<script lang="ts">
  import { type RosterRow } from './roster-rows';
  import MultiListBox from '../ui/MultiListBox.svelte';
  import RosterLine from './RosterLine.svelte';

  import { idsOf, type Board } from './board.svelte';

  let { board, rows, label }: { board: Board; rows: RosterRow[]; label: string } = $props();

  function onkeydown({ key }: KeyboardEvent) {
    if (board.row?.folded !== undefined && (key === 'ArrowRight' || key === 'ArrowLeft'))
      board.fold(board.row.key, key === 'ArrowRight');
  }
</script>

<MultiListBox
  {label}
  items={rows}
  keyOf={({ key }) => key}
  idsOf={({ fighters }) => idsOf(fighters)}
  isHeading={({ kind, folded }) => kind !== 'one' && !folded}
  chosen={idsOf(board.chosen)}
  onchoose={(ids) => board.choose(ids)}
  bind:cursor={() => board.row?.key, (key) => board.pointAt(key)}
  {onkeydown}
>
  {#snippet row(item, chosen)}<RosterLine {board} row={item} {chosen} />{/snippet}
</MultiListBox>
