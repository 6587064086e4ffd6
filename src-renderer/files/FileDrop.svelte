<script lang="ts">
  import { checkUnreadFileSize } from '@houndmaster/rules/limits';
  import { ask } from '../app/backend.svelte';
  import { modal } from '../app/modal.svelte';
  import { notices } from '../app/notices.svelte';
  import { pictureTakers } from '../app/portraits.svelte';
  import { isTextField } from '../ui/typing';
  import { showPreview } from './previews';

  /** Files take turns, each once no dialog is open. */
  let waiting = $state.raw<(() => Promise<void>)[]>([readOpened]);
  let reading = $state(false);
  let hovering = $state<'file' | 'picture'>();

  $effect(() => {
    const [next, ...rest] = waiting;
    if (!next || reading || modal.current) return;
    [waiting, reading] = [rest, true];
    next()
      .catch(({ message }: Error) => notices.error(message))
      .finally(() => (reading = false));
  });

  window.houndmaster.listen((message) => {
    if ('action' in message && message.action === 'file.opened') queue([readOpened]);
  });

  function queue(readers: typeof waiting) {
    if (!readers.length) return;
    // The refusal of an earlier file would read as this one's.
    notices.dismiss();
    waiting = [...waiting, ...readers];
    if (modal.current) notices.tell('That file will be shown once this dialog is closed.');
  }

  async function readOpened() {
    const preview = await ask('file.readOpened');
    await showPreview(preview);
    if (preview !== null) waiting = [...waiting, readOpened];
  }

  const isPicture = ({ type }: File) => type.startsWith('image/');

  function take(files: File[]) {
    const [first] = files;
    if (first && files.every(isPicture)) {
      const taker = pictureTakers.at(-1);
      if (!taker)
        return notices.error('To give a dog a portrait, open its sheet and drop or paste the picture there.');
      return files.length > 1 ? notices.error('Drop one picture at a time.') : taker(first);
    }
    const readers = files.map((file) => async () => {
      checkUnreadFileSize(file.name, file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      await showPreview(await ask('file.read', { name: file.name, bytes }));
    });
    queue(readers);
  }

  function ondragover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hovering = event.dataTransfer.items[0]?.type.startsWith('image/') ? 'picture' : 'file';
  }

  function ondrop(event: DragEvent) {
    hovering = undefined;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  }

  /** A spreadsheet puts a picture of its cells on the clipboard too, so text comes before files. */
  function onpaste({ clipboardData, target, defaultPrevented }: ClipboardEvent) {
    if (!clipboardData || defaultPrevented) return;
    const text = clipboardData.getData('text/plain');
    const files = [...clipboardData.files];
    if (!text.trim() && files.some(isPicture) && pictureTakers.length) return take(files);
    if (modal.current || isTextField(target)) return;
    if (/\bTHAC[0O] ?\d/i.test(text) && !text.includes('\t'))
      return notices.tell('To make foes of stat lines, paste them into Add foes on the Encounter screen.');
    take(/\S\s*[\r\n]\s*\S|\t/.test(text) ? [new File([text], 'Pasted cells')] : files);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  {onpaste}
  ondragleave={({ relatedTarget }) => relatedTarget || (hovering = undefined)}
/>

{#if hovering}
  <div class="target" role="status">
    {#if hovering === 'picture'}
      <p class="serif">Drop a picture to make it a portrait</p>
      <p>It goes to the dog whose sheet is open, and you will crop it first.</p>
    {:else}
      <p class="serif">Drop a roster or a Houndmaster file here</p>
      <p>You will see what it holds before anything changes.</p>
    {/if}
  </div>
{/if}

<style>
  .target {
    position: fixed;
    inset: var(--gap-3);
    z-index: 20;
    display: grid;
    place-content: center;
    gap: var(--gap-2);
    border: 2px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--paper) 94%, transparent);
    text-align: center;
    pointer-events: none;
  }

  .serif {
    color: var(--accent);
    font-size: var(--text-title);
  }
</style>
