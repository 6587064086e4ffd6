<script lang="ts">
  import { usualBuild } from '@houndmaster/rules/kennel/looks';
  import { buildIds, buildNames, type Build } from '@houndmaster/rules/model/builds';
  import type { Id } from '@houndmaster/rules/model/fields';
  import { Refusal } from '@houndmaster/rules/refusal';
  import { onMount } from 'svelte';
  import { act, run, runAndTell } from '../../../app/backend.svelte';
  import { modal } from '../../../app/modal.svelte';
  import { notices } from '../../../app/notices.svelte';
  import { takePictures } from '../../../app/portraits.svelte';
  import { app, campaign } from '../../../app/state.svelte';
  import Dialog from '../../../parts/Dialog.svelte';
  import DogPicture from '../../../parts/DogPicture.svelte';
  import Likeness from '../../../ui/Likeness.svelte';
  import Cropper from './Cropper.svelte';
  import { croppedJpeg, readPicture, type Crop } from './read-picture';

  let { id, file }: { id: Id; file?: File } = $props();
  const dog = $derived(campaign.dogs.get(id));
  const usual = $derived(dog && usualBuild(dog, campaign.ruleset));

  let picture = $state.raw<HTMLCanvasElement>();
  let crop = $state.raw<Crop>({ left: 0, top: 0, side: 1 });
  let latest: File | undefined;

  async function take(file: File) {
    latest = file;
    notices.dismiss();
    try {
      const read = await readPicture(file);
      if (file !== latest) return;
      const side = Math.min(read.width, read.height);
      // A head is more often near the top of a tall picture.
      [picture, crop] = [read, { left: (read.width - side) / 2, top: (read.height - side) / 4, side }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.error(error.message);
    }
  }

  takePictures(take);
  onMount(() => void (file && take(file)));

  function pick() {
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      accept: '.png,.jpg,.jpeg,.webp',
    });
    input.onchange = () => input.files?.[0] && take(input.files[0]);
    input.click();
  }

  async function onsubmit() {
    const [mine, { opening }] = [modal.current, app];
    const portrait = picture && (await act('portrait.add', await croppedJpeg(picture, crop)));
    return (
      portrait && modal.current === mine && app.opening === opening && run('dog.setPicture', { id, portrait })
    );
  }

  async function useOutline(build: Build) {
    if (
      await (dog?.portrait ? runAndTell : run)('dog.setPicture', {
        id,
        build: build === usual ? null : build,
        portrait: null,
      })
    )
      modal.close();
  }
</script>

<Dialog
  title="The picture of {dog?.name ?? 'a dog'}"
  submit={picture && 'Use this portrait'}
  {onsubmit}
  width={46}
>
  {#if picture}
    {#key picture}<Cropper {picture} bind:crop />{/key}
    <p class="muted small">The card shows the square. The screens and the token show the circle.</p>
  {:else if dog}
    <div class="row wrap panel">
      <span class="now"><DogPicture {dog} /></span>
      <p class="grow">For a portrait, drop or paste a PNG, JPEG or WebP here.</p>
      {#if dog.portrait}<button type="button" onclick={() => run('dog.setPicture', { id, portrait: null })}>
          Remove the portrait
        </button>{/if}
      <button type="button" class="primary" onclick={pick}>Choose a picture…</button>
    </div>
    <h3>Or choose an outline{dog.portrait ? ', in place of the portrait' : ''}</h3>
    <div class="builds">
      {#each buildIds as build (build)}
        <button
          type="button"
          class="quiet"
          aria-pressed={!dog.portrait && build === (dog.build ?? usual)}
          onclick={() => useOutline(build)}
        >
          <span class="shape"><Likeness {build} /></span>
          <span class="small">{buildNames[build]}</span>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  .now,
  .shape {
    display: flex;
    font-size: 3rem;
  }

  .now {
    color: var(--accent);
  }

  p.grow {
    min-width: 10rem;
  }

  .builds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    gap: var(--gap-1);
  }

  .builds button {
    flex-direction: column;
    gap: 0;
    padding: var(--gap-1);
  }
</style>
