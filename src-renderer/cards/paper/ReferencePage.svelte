<script lang="ts">
  import type { ReferenceChapter } from '@houndmaster/rules/reference/quick-reference';
  import { origins } from '@houndmaster/rules/reference/rule';

  let { chapters }: { chapters: ReferenceChapter[] } = $props();
</script>

<div class="columns">
  {#each chapters as { title, rules } (title)}
    <div class="name chapter">{title}</div>
    {#each rules as { title, origin, text, table } (title)}
      <div class="rule">
        <p><b>{title}</b> [{origin}] {text}</p>
        {#if table}
          <table>
            <tbody>
              {#each table as row, index (index)}
                <tr>
                  {#each row as cell, column (column)}<td>{cell}</td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </div>
    {/each}
  {/each}
</div>
<div class="key fine">
  {#each Object.entries(origins) as [letter, { name, source }] (letter)}
    <span><b>[{letter}]</b> {name}: {source}.</span>
  {/each}
</div>

<style>
  .columns,
  .key {
    right: 44px;
    left: 44px;
    line-height: 13px;
    white-space: normal;
  }

  .columns {
    top: 78px;
    bottom: 70px;
    columns: 2;
    column-gap: 20px;
    font-size: 11px;
  }

  .chapter {
    margin-bottom: 3px;
    border-bottom: 0.6px solid;
    font-size: 15px;
    line-height: 18px;
    break-after: avoid;
  }

  .rule {
    padding-bottom: 3px;
    break-inside: avoid;
  }

  table {
    width: 100%;
    margin: 2px 0;
  }

  td {
    padding: 0 4px 0 0;
    border-bottom: 0.5px solid #aaa;
  }

  tr:first-child td {
    border-color: #000;
    font-weight: 600;
    vertical-align: bottom;
  }

  .key {
    bottom: 36px;
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
    padding-top: 3px;
    border-top: 0.6px solid;
  }
</style>
